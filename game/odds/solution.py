"""The best play of every hand against one up card, worked backwards from 21.

A value here counts a payoff only when the dealer has no natural, which makes it add up over the
next card without any conditioning. Dividing by `live` gives the value after a peek. Without
one, take off the opening bet for the times that the dealer has a natural. Under `hole-card=none`
a natural takes every stake, so it is one more way to lose, and `live` is 1.
"""

from copy import copy
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.model import Move
from game.model.rules import HoleCard, Rules
from game.odds import dealer
from game.odds.bonuses import Pays, average_pays, suited_hands
from game.odds.draws import INVERSE_FALLING, Floats, Ints
from game.odds.hands import all_hands, doubles_later
from game.odds.ups import VALUES


class Holding(NamedTuple):
    """What a hand's worth depends on besides its cards."""

    money: int  # 1 for a bet, and 0 for a token
    doubles_later: bool  # after a hit
    pays: Pays

    @classmethod
    def of(
        cls, rules: Rules, *, token: bool = False, split: bool = False, pays: Pays = ()
    ) -> "Holding":
        """With no `pays`, no card's suit is known."""
        may_double = rules.game.doubles_any_hand and (rules.double_after_split or not split)
        return cls(int(not token), may_double, pays or average_pays(rules))


def live_chance(rules: Rules, up: int, left: Ints) -> Floats:
    """For each row of unseen cards, give the chance that every stake is played out."""
    takes_all = rules.hole_card is HoleCard.NONE
    return np.ones(len(left)) if takes_all else dealer.no_natural(up, left)


def surrender_value(rules: Rules, live: Floats) -> Floats:
    """Value a surrender. An early one also saves half the bet that a natural would take."""
    return 0.5 - live if rules.surrender.is_early else -live / 2


def final_chances(rules: Rules, up: int, left: Ints, numbers: Ints) -> tuple[Floats, Floats]:
    """Give the chances that each of these hands wins, and pushes, if it takes no more cards."""
    hands = all_hands(rules)
    points = np.where(hands.won[numbers], dealer.WON, hands.points[numbers])
    return dealer.standing_chances(rules, up, left, points)


class Solution:
    """Covers each hand that includes `held`, dealt from `shoe`, which still has those cards.

    Its values are those of an unsplit hand with money on it. `for_a` gives any other's.
    """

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
        self.live = live_chance(rules, up, left)
        self.draw = left * INVERSE_FALLING[left.sum(axis=1), 1][:, None]
        self.after = self.row[hands.plus[numbers]]
        self.win, self.push = final_chances(rules, up, left, numbers)
        self._holding = Holding.of(rules)
        self._play(self._holding)

    def for_a(self, holding: Holding) -> "Solution":
        """Play the same hands again. That is quick, since the dealer's chances are known."""
        if holding == self._holding:
            return self
        other = copy(self)
        other._holding = holding
        other._play(holding)
        return other

    def _play(self, holding: Holding) -> None:
        """Within this, amounts are what comes back, so that a bust is worth nothing."""
        rules, hands, numbers, live = self.rules, self.hands, self.numbers, self.live
        self.money = money = holding.money
        pays = hands.pays.copy()
        pays[[hands.number[cards] for cards in suited_hands(rules.game)]] = holding.pays
        self.pays = pays[numbers]
        kept = self.win + self.push
        stand = self.win * self.pays + money * kept

        doubled = 2 * self.win + (money + 1) * kept
        self.is_rescued = (doubled < live) & ~hands.ended[numbers] & rules.has_rescue
        double = self.after_a_card(np.where(self.is_rescued, live, doubled)) - live
        if rules.game.free_doubles:
            with_a_token = self.after_a_card(2 * self.win + money * kept)
            double = np.where(hands.doubles_free[numbers], with_a_token, double)

        self.may_double = doubles_later(rules)[numbers] & holding.doubles_later
        best = np.append(np.where(self.may_double, np.maximum(stand, double), stand), 0)
        hit = np.where(hands.ended[numbers], -np.inf, 0)
        for level in reversed(self.levels):
            hit[level] += np.einsum("ij,ij->i", self.draw[level], best[self.after[level]])
            np.maximum(best[level], hit[level], out=best[level])
        staked = money * live
        self.values = {
            Move.STAND: stand - staked,
            Move.HIT: hit - staked,
            Move.DOUBLE: double - staked,
            Move.SURRENDER: surrender_value(rules, live),
        }
        self._once_doubled = {Move.STAND: doubled - 2 * live, Move.SURRENDER: -live}

    def after_a_card(self, amounts: Floats) -> Floats:
        """Average an amount for each hand over the next card. A bust has none."""
        average: Floats = np.einsum("ij,ij->i", self.draw, np.append(amounts, 0)[self.after])
        return average

    def row_of(self, cards: tuple[int, ...]) -> int | None:
        """Find the hand's row, or None if the shoe cannot deal these cards."""
        row = int(self.row[self.hands.number[tuple(sorted(cards))]])
        return row if row < len(self.numbers) else None

    def values_at(self, row: int, moves: tuple[Move, ...]) -> dict[Move, float]:
        """Give the values of those moves that keep the hand in one piece."""
        return {move: float(self.values[move][row]) for move in moves if move in self.values}

    def values_once_doubled(self, row: int) -> dict[Move, float]:
        """Give the values of standing and of a rescue, for a hand that has had its last card."""
        return {move: float(values[row]) for move, values in self._once_doubled.items()}
