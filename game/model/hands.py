"""Hands and their totals."""

from collections.abc import Iterable
from functools import cache, reduce
from typing import NamedTuple

from game.model.cards import ACE, Card
from game.model.money import Cents

BEST_TOTAL = 21


class Total(NamedTuple):
    points: int
    soft: bool  # an ace is counting 11

    @property
    def bust(self) -> bool:
        return self.points > BEST_TOTAL

    def __str__(self) -> str:
        return f"soft {self.points}" if self.soft else str(self.points)


NO_CARDS = Total(0, soft=False)


def total_of(cards: Iterable[Card]) -> Total:
    """Add up the cards, with one ace counting 11 if that does not bust them."""
    return reduce(total_after, cards, NO_CARDS)


@cache  # there are few totals and few cards
def total_after(total: Total, card: Card) -> Total:
    """Return what a total becomes with one more card."""
    points_with_low_aces = total.points - 10 if total.soft else total.points
    return best_total(points_with_low_aces + card.value, total.soft or card.rank == ACE)


@cache
def best_total(points_with_low_aces: int, has_ace: bool) -> Total:
    """Return the total, with one ace counting 11 if that does not bust it."""
    if has_ace and points_with_low_aces + 10 <= BEST_TOTAL:
        return Total(points_with_low_aces + 10, True)
    return Total(points_with_low_aces, False)


def is_natural(cards: tuple[Card, ...]) -> bool:
    """Say whether these are just two cards that make 21."""
    if len(cards) != 2:
        return False
    first, second = cards[0].rank, cards[1].rank
    return (first == ACE and second >= 10) or (second == ACE and first >= 10)


def may_be_natural(up: int) -> bool:
    """Say whether a first card of this value could make a natural."""
    return up in (ACE, 10)


class Hand(NamedTuple):
    """One of a spot's hands."""

    cards: tuple[Card, ...]
    stake: Cents  # real money
    split: bool = False
    surrendered: bool = False
    doubled: bool = False
    free: Cents = 0  # tokens, which win as money does and lose nothing

    @property
    def total(self) -> Total:
        return total_of(self.cards)

    @property
    def natural(self) -> bool:
        """Whether this is a blackjack, which a split hand never is."""
        return not self.split and is_natural(self.cards)

    @property
    def split_ace(self) -> bool:
        """Whether the hand comes from splitting aces."""
        return self.split and self.cards[0].rank == ACE
