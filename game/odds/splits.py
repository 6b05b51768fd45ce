"""The value of a split, with each hand played as the same cards would be unsplit ("CDZ").

Under a fixed strategy, the order in which hands take their cards changes no chance. So one hand is
followed, with more and more cards of the pair's value taken out for its siblings; "this sibling did
not draw a pair card" is then expanded by inclusion and exclusion.
"""

from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from game.model import Move
from game.model.rules import Rules
from game.odds.draws import Floats, chance_in_order
from game.odds.position import VALUES, can_resplit, split_hand_moves
from game.odds.results import TIE, ranked
from game.odds.solution import Solution, final_return, live_chance


def split_value(
    solution: Solution,
    pair: int,
    rules: Rules,
    hands: int = 1,
    waiting: int = 0,
    *,
    always: bool = False,
) -> float:
    """Value a split on the solution's scale, at the better of always and never resplitting.

    Within a split it also bears the cost, to the `waiting` hands, of using up one of the splits.
    """
    spare = rules.max_hands - hands - 1 if can_resplit(rules, pair) else 0
    plans = [(waiting + 2, 0), (waiting + 2, spare), (waiting, 0), (waiting, spare + 1)]
    terms = [_terms(*plan) for plan in plans]
    depth = max(taken for plan in terms for taken, _, _ in plan) + 1
    one_hand = _one_hand(solution, pair, rules, depth)
    never, resplitting, *kept = (
        sum(times * one_hand[taken, kind] for taken, kind, times in plan) for plan in terms
    )
    return float((resplitting if always else max(never, resplitting)) - max(kept))


_ANY, _PAIRED = 0, 1  # a hand's second card


@cache
def _terms(open_hands: int, spare: int) -> list[tuple[int, int, int]]:
    """The value of all hands, as (pair cards taken by siblings, second card, how many times)."""

    def expand(taken: int, unpaired: int, kind: int, times: int) -> Iterator[tuple[int, int, int]]:
        for more in range(unpaired + 1):
            yield taken + more, kind, times * (-1) ** more * comb(unpaired, more)

    def deal(waiting: int, splits: int, unpaired: int) -> Iterator[tuple[int, int, int]]:
        if waiting and splits < spare:
            yield from deal(waiting + 1, splits + 1, unpaired)
            yield from deal(waiting - 1, splits, unpaired + 1)
            return
        if waiting:
            yield from expand(splits, unpaired, _ANY, waiting)
        yield from expand(splits, unpaired - 1, _ANY, unpaired)
        yield from expand(splits, unpaired - 1, _PAIRED, -unpaired)

    return list(deal(open_hands, 0, 0))


def _one_hand(solution: Solution, pair: int, rules: Rules, depth: int) -> Floats:
    """[taken, second card]: a hand's value, times the chance of `taken` more pair cards."""
    paid_on, staked_on = _paths(solution, pair, rules)
    rows = np.flatnonzero((paid_on + staked_on)[:, _ANY])
    one = np.eye(10, dtype=np.int64)[pair - 1]
    unseen = solution.shoe - 2 * one
    numbers = solution.numbers[rows]
    drawn = solution.hands.counts[numbers] - one + np.arange(depth)[:, None, None] * one
    drawn = drawn.reshape(-1, 10)
    chance = chance_in_order(unseen, drawn).reshape(depth, -1, 1)
    left = np.maximum(unseen - drawn, 0)  # where that bites, the chance is 0
    returned = final_return(rules, solution.up, left, np.tile(numbers, depth)).reshape(chance.shape)
    live = live_chance(rules, solution.up, left).reshape(chance.shape)
    value: Floats = (chance * (returned * paid_on[rows] - live * staked_on[rows])).sum(axis=1)
    return value


def _paths(solution: Solution, pair: int, rules: Rules) -> tuple[Floats, Floats]:
    """[row, second card]: the stakes that end on each hand, summed over the orders that reach it;
    and the stakes put on each two-card hand."""
    count = len(solution.numbers)
    hits = solution.values[Move.HIT] > solution.values[Move.STAND] + TIE
    reached, doubled = np.zeros((count + 1, 2)), np.zeros((count + 1, 2))
    for second in VALUES:
        row = solution.row_of((pair, second))
        if row is not None:
            ended = solution.hands.ended[solution.numbers[row]]
            moves = (Move.STAND,) if ended else split_hand_moves(rules, pair, second)
            move = ranked(solution.values_at(row, moves))[0]
            hits[row] = move is Move.HIT
            (doubled if move is Move.DOUBLE else reached)[row] = 1, second == pair
    staked_on = (reached + 2 * doubled)[:-1]
    before = solution.row[solution.hands.minus[solution.numbers]]
    going_on = np.zeros((count + 1, 2))
    for level in solution.levels:
        reached[level] += going_on.take(before[level].T, axis=0).sum(axis=0)
        going_on[level] = reached[level] * hits[level, None]
    return (reached - going_on)[:-1] + 2 * doubled.take(before.T, axis=0).sum(axis=0), staked_on
