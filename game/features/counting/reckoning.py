"""How a running count becomes a true count: the decks left as judged, and the rounding."""

from collections.abc import Callable
from enum import StrEnum
from math import floor, trunc
from typing import NamedTuple

from game.model.cards import DECK


class DecksLeft(StrEnum):
    """How finely the decks that are left are judged."""

    EXACT = "exact"
    HALF = "half"
    WHOLE = "whole"


class Rounding(StrEnum):
    """How a true count is made a whole number."""

    DOWN = "down"
    TRUNCATE = "truncate"  # toward zero
    NEAREST = "nearest"


def _nearest(number: float) -> int:
    """A half goes up, so that every whole number stands for an equal stretch."""
    return floor(number + 0.5)


_CARDS_A_STEP = {DecksLeft.EXACT: 1, DecksLeft.HALF: len(DECK) // 2, DecksLeft.WHOLE: len(DECK)}
_ROUNDERS: dict[Rounding, Callable[[float], int]] = {
    Rounding.DOWN: floor,
    Rounding.TRUNCATE: trunc,
    Rounding.NEAREST: _nearest,
}


class Reckoning(NamedTuple):
    """A way to work a true count out. Its `repr` names cached results."""

    decks_left: DecksLeft = DecksLeft.EXACT
    rounding: Rounding = Rounding.DOWN

    def cards_left(self, unseen_cards: int) -> int:
        """The cards that are judged to be left: the nearest step, and never none."""
        step = _CARDS_A_STEP[self.decks_left]
        return max(_nearest(unseen_cards / step), 1) * step

    def unrounded(self, running: float, unseen_cards: int) -> float:
        """The running count for each deck that is judged to be left."""
        return running * len(DECK) / self.cards_left(unseen_cards)

    @property
    def rounder(self) -> Callable[[float], int]:
        """The function that makes a count whole."""
        return _ROUNDERS[self.rounding]
