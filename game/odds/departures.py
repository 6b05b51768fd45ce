"""A strategy that departs from the chart, such as a counter's index plays."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.model import Move
from game.odds.position import Position


class Call(NamedTuple):
    """What such a strategy does with a hand, and why."""

    move: Move
    reason: str  # a sentence
    condition: str  # what it went by, in short, such as "+2"
    departure: Move | None  # the move that it can make here in place of the chart's, if any


class Strategy(Protocol):
    """It goes to the analyst's process as part of a question, so it is a plain record."""

    def call(self, position: Position, ranking: Sequence[Move]) -> Call:
        """`ranking` is the moves of the hand's cell in the chart, best first."""

    def __hash__(self) -> int: ...
