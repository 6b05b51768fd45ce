"""Makes a player's move, and the one that the game makes for them."""

from typing import Protocol

from game.analysis.decisions import must_stand
from game.model import Move
from game.model.events import Events
from game.model.view import View


class Playable(Protocol):
    @property
    def view(self) -> View: ...
    def play(self, move: Move) -> Events: ...


def play_move(table: Playable, move: Move) -> Events:
    """Make a move, and then any stand that goes without asking. Raises IllegalMove."""
    return table.play(move) + stand_on_hard_21(table)


def stand_on_hard_21(table: Playable) -> Events:
    """A Charlie table lets hard 21 hit, but nobody needs to be asked."""
    events: Events = ()
    while must_stand(table.view):
        events += table.play(Move.STAND)
    return events
