"""The game in a window: the only package that imports pygame."""

import gc
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.model import BlackjackError, Card

# Its greeting would land in the narration.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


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
        return bool(self.rules or self.cards or self.scenario) or self.seed is not None


def open_window(options: Options) -> None:
    gc.disable()  # importing makes no garbage, and looking for it delays the first frame
    try:
        _require_pygame_ce()
        from game.window.launch import launch
    finally:
        gc.freeze()
        gc.enable()
    launch(options)


def _require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise CannotOpenWindow(
            "the window needs pygame-ce, but the original pygame has overwritten it. Run: "
            "python -m pip uninstall pygame pygame-ce, then: python -m pip install pygame-ce"
        )
