"""The value of a whole round."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from game.model import Move
from game.model.cards import ACE
from game.model.rules import Rules
from game.odds import dealer
from game.odds.analysis import insurance_value
from game.odds.draws import Ints, chance_in_order
from game.odds.position import VALUES, Counts, opening_moves
from game.odds.results import Edge
from game.odds.shortage import could_run_out, enough_cards
from game.odds.solution import Solution
from game.odds.splits import split_value

NATURAL = (ACE, 10)


def without(shoe: Ints, value: int) -> Ints:
    """Return the counts with one card of this value taken out."""
    rest = shoe.copy()
    rest[value - 1] -= 1
    return rest


@lru_cache(maxsize=160)
def _openings(rules: Rules, up: int) -> dict[tuple[int, ...], tuple[Move, ...]]:
    hands = combinations_with_replacement(VALUES, 2)
    return {hand: opening_moves(rules, hand, up) for hand in hands}


def opening_values(
    solution: Solution, *, always_resplit: bool
) -> Iterator[tuple[int, tuple[int, ...], dict[Move, float]]]:
    """Yield each two-card hand that the shoe can deal: its row, cards and moves' values."""
    for hand, moves in _openings(solution.rules, solution.up).items():
        row = solution.row_of(hand)
        if row is not None:
            values = solution.values_at(row, moves)
            if Move.SPLIT in moves:
                values[Move.SPLIT] = split_value(
                    solution, hand[0], solution.rules, always=always_resplit
                )
            yield row, hand, values


def edge_of(rules: Rules, unseen: Counts) -> Edge:
    """Work out the house edge of a round dealt from these cards, with best play."""
    shoe = enough_cards(rules, unseen, (), short=could_run_out(unseen, [0], 0))
    value = sum(
        shoe[up - 1] / shoe.sum() * _value_against(rules, up, without(shoe, up))
        for up in VALUES
        if shoe[up - 1]
    )
    return Edge(-float(value), could_run_out(unseen, [0] * rules.max_hands, 0))


def _value_against(rules: Rules, up: int, shoe: Ints) -> float:
    solution = Solution(rules, up, shoe)
    # Always resplitting is how published house edges are worked out.
    found, cards, values = zip(*opening_values(solution, always_resplit=True), strict=True)
    rows = np.array(found)
    numbers, no_natural = solution.numbers[rows], dealer.no_natural(up, solution.left[rows])
    insured = np.zeros(len(rows))
    if rules.insurance and up == ACE:
        insured = np.maximum(insurance_value(1 - no_natural), 0)
    if rules.asks_about_surrender(up):  # a hand that gives up then is not offered insurance
        for each, forgone in zip(values, insured, strict=True):
            each[Move.SURRENDER] -= forgone
    played = np.array([max(each.values()) for each in values]) - (1 - solution.live[rows])
    paid = no_natural * rules.blackjack.won / rules.blackjack.staked
    value = np.where([hand == NATURAL for hand in cards], paid, played) + insured
    hands = solution.hands
    return float(value @ (hands.orderings[numbers] * chance_in_order(shoe, hands.counts[numbers])))
