"""How a round from a full shoe may come out for each seat, whatever the bets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.features.tournaments.odds.deals import (
    AMPLE,
    MOST_STAKES,
    Deals,
    Ints,
    Means,
    Nets,
    SeatPlay,
)
from game.model.money import Cents
from game.model.rules import Rules
from game.model.spots import PLACES

BATCH = 40_000  # deals
_MEANS = [Means(stakes, has_rest) for stakes in range(MOST_STAKES) for has_rest in (False, True)]


class Outcomes:
    """Deals that come out alike for every seat are kept once, with a weight."""

    def __init__(self, rules: Rules, seats: int, count: int, seed: Sequence[int]) -> None:
        deals = Deals(rules, [card.value for card in rules.cards], seats, count, seed)
        # By deal, seat, means, and the two parts of a net.
        nets = np.stack([_with_any_means(deals, seat) for seat in range(seats)], axis=1)
        as_bytes = nets.reshape(count, -1).view(f"V{nets[0].size}")
        _, firsts, times = np.unique(as_bytes, return_index=True, return_counts=True)
        self._nets = np.moveaxis(nets[firsts], 0, -1).astype(np.int64, order="C")
        self.weights = times / count

    def stacks(self, seat: int, chips: Cents, bet: Cents) -> Ints:
        """What a seat ends with in each kind of deal."""
        means = Means.of(bet, chips - bet)
        nets = Nets(*self._nets[seat, 2 * means.stakes + means.has_rest])
        return chips + nets.in_cents(bet, chips - bet)


def _with_any_means(deals: Deals, seat: int) -> NDArray[np.int8]:
    """Only a deal that took more stakes than a seat has needs playing again."""
    ample = SeatPlay(deals, seat, AMPLE)
    usual = np.array(ample.from_the_deal(deals.rows), np.int8).T
    nets = np.repeat(usual[:, None], len(_MEANS) + 1, axis=1)
    for number, means in enumerate(_MEANS):
        rows = np.flatnonzero(ample.spent > means.stakes)
        if len(rows):
            again = SeatPlay(deals, seat, means).from_the_deal(rows)
            nets[rows, number] = np.column_stack([part[rows] for part in again])
    return nets


@lru_cache(maxsize=1)
def usual_outcomes(rules: Rules) -> Outcomes:
    """The same deals every time, for a full table, so that a question always has one answer."""
    return Outcomes(rules, len(PLACES), BATCH, [0])


def batches(rules: Rules, seats: int, count: int, seed: int) -> Iterator[tuple[float, Outcomes]]:
    """So many deals a batch at a time, each with its share of them all."""
    for number, first in enumerate(range(0, count, BATCH)):
        size = min(BATCH, count - first)
        yield size / count, Outcomes(rules, seats, size, [abs(seed), seed < 0, number])
