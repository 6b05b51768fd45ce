"""Somewhere to play: a table, a tournament, a day's deal."""

from dataclasses import dataclass
from typing import ClassVar

from game.model.rules import Rules
from game.play.rooms import Room
from game.store.records import Place
from game.store.store import Store


@dataclass(frozen=True, kw_only=True)
class Venue:
    """A table. A feature's mode has a subclass, which its `ModeKind` finds by the key."""

    mode: ClassVar[str | None] = None  # the name of its `ModeKind`
    money: ClassVar[str] = "BANKROLL"  # what the player's money is called here
    where: ClassVar[str] = ""  # how news of its saved game names it
    keeps_its_felt: ClassVar[bool] = False  # whichever the player has chosen

    key: str  # its games are saved under this
    title: str
    short_name: str
    room: Room
    rules: Rules  # that a new game starts with

    @property
    def place(self) -> Place:
        return Place(self.key, self.mode, self.where)

    def outcome(self, store: Store, game: int) -> str:
        """How a past game here ended, if its money does not say."""
        return ""

    def refusal(self, store: Store) -> str | None:
        """Why it cannot be played just now."""
        return None
