"""One descriptor for each side bet. A side bet is settled on the first cards dealt."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.model.cards import Card
from game.model.money import DOLLAR, Cents

LEAST_SIDE_BET = DOLLAR
_RED = "DH"
_ACE_HIGH = [1, 12, 13]


class Combination(StrEnum):
    PERFECT_PAIR = "perfect-pair"
    COLOURED_PAIR = "coloured-pair"
    MIXED_PAIR = "mixed-pair"
    SUITED_TRIPS = "suited-trips"
    STRAIGHT_FLUSH = "straight-flush"
    TRIPS = "trips"
    STRAIGHT = "straight"
    FLUSH = "flush"


class SideBet(NamedTuple):
    key: str
    cards: int  # the spot's two, or those and the dealer's up card
    judge: Callable[[Sequence[Card]], Combination | None]  # takes the cards in any order
    pays: Mapping[Combination, int]  # to one, highest first

    def settle(self, stake: Cents, cards: Sequence[Card]) -> tuple[Combination | None, Cents]:
        """Return what a spot's two cards and the up card make, and the stake's gain or loss."""
        combination = self.judge(cards[: self.cards])
        return combination, stake * self.pays[combination] if combination else -stake


def _pair(cards: Sequence[Card]) -> Combination | None:
    first, second = cards
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Combination.PERFECT_PAIR
    is_one_colour = (first.suit in _RED) == (second.suit in _RED)
    return Combination.COLOURED_PAIR if is_one_colour else Combination.MIXED_PAIR


def _poker_hand(cards: Sequence[Card]) -> Combination | None:
    first, second, third = cards
    is_flush = first.suit == second.suit == third.suit
    low, middle, high = ranks = sorted((first.rank, second.rank, third.rank))
    if low == high:
        return Combination.SUITED_TRIPS if is_flush else Combination.TRIPS
    if low + 1 == middle == high - 1 or ranks == _ACE_HIGH:
        return Combination.STRAIGHT_FLUSH if is_flush else Combination.STRAIGHT
    return Combination.FLUSH if is_flush else None


_PAIRS = SideBet(
    "pairs",
    2,
    _pair,
    {Combination.PERFECT_PAIR: 25, Combination.COLOURED_PAIR: 12, Combination.MIXED_PAIR: 6},
)
_TWENTY_ONE_PLUS_THREE = SideBet(
    "21+3",
    3,
    _poker_hand,
    {
        Combination.SUITED_TRIPS: 100,
        Combination.STRAIGHT_FLUSH: 40,
        Combination.TRIPS: 30,
        Combination.STRAIGHT: 10,
        Combination.FLUSH: 5,
    },
)
SIDE_BETS = {bet.key: bet for bet in (_PAIRS, _TWENTY_ONE_PLUS_THREE)}
