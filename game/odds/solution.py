"""The best play of every hand against one up card, worked backwards from 21.

A value here counts a payoff only when the dealer has no natural, which makes it add up over the
next card without any conditioning. Dividing by `live` gives the value after a peek. Without
one, take off the opening bet for the times that the dealer has a natural. Under `hole-card=none`
a natural takes every stake, so it is one more way to lose, and `live` is 1.
"""

from itertools import pairwise

import numpy as np

from game.model import Move
from game.model.rules import HoleCard, Rules
from game.odds import dealer
from game.odds.draws import INVERSE_FALLING, Floats, Ints
from game.odds.hands import all_hands
from game.odds.position import VALUES


def live_chance(rules: Rules, up: int, left: Ints) -> Floats:
    """For each row of unseen cards, give the chance that every stake is played out."""
    takes_all = rules.hole_card is HoleCard.NONE
    return np.ones(len(left)) if takes_all else dealer.no_natural(up, left)


def surrender_value(rules: Rules, live: Floats) -> Floats:
    """Value a surrender. An early one also saves half the bet that a natural would take."""
    return 0.5 - live if rules.surrender.is_early else -live / 2


def final_return(rules: Rules, up: int, left: Ints, numbers: Ints) -> Floats:
    """Give what each of these hands returns, stake included, if it takes no more cards."""
    hands = all_hands(rules)
    points = np.where(hands.charlie[numbers], dealer.CHARLIE + 1, hands.points[numbers])
    return dealer.standing_return(rules, up, left, points)


class Solution:
    """Covers each hand that includes `held`, dealt from `shoe`, which still has those cards."""

    def __init__(self, rules: Rules, up: int, shoe: Ints, held: tuple[int, ...] = ()) -> None:
        self.rules, self.up, self.shoe = rules, up, shoe
        self.hands = hands = all_hands(rules)
        wanted = np.ones(len(hands.cards), bool)
        for value in VALUES:
            counts, least, most = hands.counts[:, value - 1], held.count(value), shoe[value - 1]
            if least or most * value < hands.hard[-1]:
                wanted &= (counts >= least) & (counts <= most)
        self.numbers = numbers = np.flatnonzero(wanted)
        # From a hand's number to its row here; one row past the end takes all the others.
        self.row = np.full(len(hands.cards) + 1, len(numbers))
        self.row[numbers] = np.arange(len(numbers))
        starts = np.flatnonzero(np.diff(hands.hard[numbers], prepend=-1, append=-1)).tolist()
        self.levels = [slice(*bounds) for bounds in pairwise(starts)]

        self.left = left = shoe - hands.counts[numbers]
        self.live = live = live_chance(rules, up, left)
        self.draw = draw = left * INVERSE_FALLING[left.sum(axis=1), 1][:, None]
        after = self.row[hands.plus[numbers]]
        stand = np.append(final_return(rules, up, left, numbers), 0)  # a bust returns nothing
        hit, best = np.where(hands.ended[numbers], -np.inf, 0), stand.copy()
        for level in reversed(self.levels):
            hit[level] += np.einsum("ij,ij->i", draw[level], best[after[level]])
            np.maximum(stand[level], hit[level], out=best[level])
        self.values = {
            Move.STAND: stand[:-1] - live,
            Move.HIT: hit - live,
            Move.DOUBLE: 2 * (np.einsum("ij,ij->i", draw, stand[after]) - live),
            Move.SURRENDER: surrender_value(rules, live),
        }

    def row_of(self, cards: tuple[int, ...]) -> int | None:
        """Find the hand's row, or None if the shoe cannot deal these cards."""
        row = int(self.row[self.hands.number[tuple(sorted(cards))]])
        return row if row < len(self.numbers) else None

    def values_at(self, row: int, moves: tuple[Move, ...]) -> dict[Move, float]:
        """Give the values of those moves that keep the hand in one piece."""
        return {move: float(self.values[move][row]) for move in moves if move in self.values}
