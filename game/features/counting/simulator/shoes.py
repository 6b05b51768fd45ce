"""Many shuffled shoes side by side, with the count before each card."""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from game.features.counting.systems import FARTHEST_COUNT, System
from game.model.cards import DECK
from game.model.hands import BEST_TOTAL
from game.model.rules import DEALER_STANDS_ON, Rules
from game.model.shoe import Shoe
from game.odds.lookups import CARD, shuffles

Small = NDArray[np.int32]
COUNTS = 2 * FARTHEST_COUNT + 1
_CARD_BITS = 4
_RUNNING_COUNTS = 1024  # room for every running count, in half points too
_AT_ONCE = 128  # shoes, so that turning them over stays in the processor's cache


class Shoes:
    """`entries[place, shoe]` holds a card's value, and above that a *stamp* of the cards before it.

    A stamp adds up a weight for each card, which tells both how many are gone and their running
    count. So one look-up gives the count, and a hole card is left out by taking off its weight.
    """

    def __init__(self, rules: Rules, system: System) -> None:
        self._values = [card.value for card in rules.cards]
        self.size = size = len(self._values)
        full = Shoe(rules.cards)
        self.last_start = max(n for n in range(size) if not full.at(n).needs_shuffle(rules))
        self._places = self.last_start + _most_cards_in_a_round(rules) + 1
        tags = (np.array((0, *system.tags)) * system.scale).astype(np.int32)
        self.weights = (_RUNNING_COUNTS + tags) << _CARD_BITS
        self._first_stamp = _RUNNING_COUNTS // 2 << _CARD_BITS
        self._counts = self._count_table(rules, system)

    def _count_table(self, rules: Rules, system: System) -> NDArray[np.uint8]:
        scaled = np.arange(_RUNNING_COUNTS) - _RUNNING_COUNTS // 2
        running = system.start(rules.decks) + scaled / system.scale
        counts = np.broadcast_to(running, (self.size + 1, _RUNNING_COUNTS))
        if system.is_balanced:
            left = [system.reckoning.cards_left(self.size - gone) for gone in range(self.size + 1)]
            true = counts * len(DECK) / np.array(left)[:, None]
            counts = np.vectorize(system.reckoning.rounder)(true)
        in_range = np.clip(counts, -FARTHEST_COUNT, FARTHEST_COUNT)
        return np.asarray(in_range + FARTHEST_COUNT).astype(np.uint8).ravel()

    def counts(self, stamps: Small) -> NDArray[np.uint8]:
        """Each count, numbered from the lowest."""
        return self._counts.take(stamps >> _CARD_BITS)

    def have_run_out(self, entries: Small) -> NDArray[np.bool_]:
        return entries >= (self.size + 1) * _RUNNING_COUNTS << _CARD_BITS

    def after_a_refill(self, entries: Small, first_entries: Small) -> Small:
        """With the discards back in the shoe, only the round's own cards have been seen."""
        return entries - (first_entries & ~CARD) + self._first_stamp

    def shuffled(self, source: np.random.BitGenerator, count: int) -> NDArray[np.uint8]:
        """So many shoes, each a row of values."""
        return shuffles(self._values, source, count)

    def entries(self, cards: NDArray[np.uint8]) -> Small:
        """A shoe that runs out goes on with its discards, whose order is as random as any."""
        by_place = np.empty((self.size, len(cards)), np.uint8)
        for first in range(0, len(cards), _AT_ONCE):
            by_place[:, first : first + _AT_ONCE] = cards[first : first + _AT_ONCE].T
        entries = np.empty((self._places, len(cards)), np.int32)
        stamps = np.full(len(cards), self._first_stamp, np.int32)
        for place, entry in enumerate(entries):
            values = by_place[place % self.size]
            np.add(stamps, values, out=entry)
            stamps += self.weights.take(values)
        return entries


def _most_cards_in_a_round(rules: Rules) -> int:
    """No hand takes more than one card past its limit, and the smallest cards get there last."""
    points = rules.max_hands * BEST_TOTAL + DEALER_STANDS_ON - 1
    sums = accumulate(sorted(card.value for card in rules.cards))
    return sum(total <= points for total in sums) + rules.max_hands + 1
