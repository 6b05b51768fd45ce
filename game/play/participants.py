"""Whoever takes a seat: a person at this screen, or a computer player."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.analysis.analyst import Analyst
from game.deferred import deferred_imports
from game.model import Move
from game.model.spots import Seat
from game.model.view import View

with deferred_imports():  # the plain game has no computer players
    from game.play import computers


class Participant(Protocol):
    def move(self, view: View) -> Move | None:
        """The move that is due at this seat, or None if the table must wait for input."""


class Person(NamedTuple):
    """Someone who moves by mouse or keys. A mode may seat several."""

    def move(self, view: View) -> None:
        return None


class Computer(NamedTuple):
    """Plays as its seat's rival does. The analyst finds any chart that is not printed."""

    analyst: Analyst | None = None

    def move(self, view: View) -> Move:
        return computers.move_for(view, self.analyst)


Seated = Callable[[Seat], Participant]


def usual_participant(seat: Seat, analyst: Analyst | None = None) -> Participant:
    """A person at the player's spots or a friend's, and a computer player at any other."""
    return Person() if seat.is_a_persons else Computer(analyst)
