"""What the window is asked to open, and the error for when it cannot."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.model import BlackjackError, Card


class CannotOpenWindow(BlackjackError):
    """This machine lacks something that the window needs."""


class Options(NamedTuple):
    table: str | None = None
    rules: Sequence[str] = ()
    seed: int | None = None
    cards: tuple[Card, ...] = ()
    scenario: Path | None = None
    narrate: bool = False
    data_dir: Path | None = None

    @property
    def is_practice(self) -> bool:
        """Whether the options rule out a fair game, so that nothing is saved."""
        return bool(self.rules or self.cards or self.scenario) or self.seed is not None
