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
from game.odds.bonuses import Pays
from game.odds.draws import Floats, chance_in_order
from game.odds.position import can_resplit, split_hand_moves, splits_free
from game.odds.results import TIE, ranked
from game.odds.solution import Holding, Solution, final_chances, live_chance
from game.odds.ups import VALUES


def split_value(
    solution: Solution,
    pair: int,
    rules: Rules,
    hands: int = 1,
    waiting: int = 0,
    *,
    always: bool = False,
    pays: Pays = (),
) -> float:
    """Value a split on the solution's scale, at the better of always and never resplitting.

    Within a split it also bears the cost, to the `waiting` hands, of using up one of the splits.
    """
    spare = max(rules.max_hands - hands - 1, 0) if can_resplit(rules, pair) else 0
    plans = [(waiting + 2, 0), (waiting + 2, spare), (waiting, 0), (waiting, spare + 1)]
    terms = [_terms(*plan) for plan in plans]
    depth = max(taken for plan in terms for taken, _, _ in plan) + 1
    is_free = splits_free(rules, pair)
    # After a free split only the first hand can have money on it.
    tokens = [True, False] if is_free and solution.money else [is_free]
    holdings = [Holding.of(rules, token=token, split=True, pays=pays) for token in tokens]
    one_hand, *first_hands = _one_hand(list(map(solution.for_a, holdings)), pair, rules, depth)
    never, resplitting, *kept = (
        sum(times * one_hand[taken, kind] for taken, kind, times in plan) for plan in terms
    )
    for first_hand in first_hands:
        more = first_hand - one_hand
        never += more[0, _ANY]
        resplitting += (more[:spare, _ANY] - more[:spare, _PAIRED]).sum() + more[spare, _ANY]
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


def _one_hand(solutions: list[Solution], pair: int, rules: Rules, depth: int) -> list[Floats]:
    """For each holding, [taken, second card]: a hand's value, times the chance of `taken` more
    pair cards."""
    paths, solution = [_paths(each, pair, rules) for each in solutions], solutions[0]
    rows = np.flatnonzero(np.any([each[..., _ANY] for each in paths], axis=(0, 1)))
    one = np.eye(10, dtype=np.int64)[pair - 1]
    unseen = solution.shoe - 2 * one
    numbers = solution.numbers[rows]
    drawn = solution.hands.counts[numbers] - one + np.arange(depth)[:, None, None] * one
    drawn = drawn.reshape(-1, 10)
    left = np.maximum(unseen - drawn, 0)  # where that bites, the chance is 0
    win, push = final_chances(rules, solution.up, left, np.tile(numbers, depth))
    chances = np.stack([win, push, live_chance(rules, solution.up, left)])
    chances = (chances * chance_in_order(unseen, drawn)).reshape(3, depth, -1)
    return [(chances @ each[:, rows]).sum(axis=0) for each in paths]


def _paths(solution: Solution, pair: int, rules: Rules) -> Floats:
    """[what it is paid for, row, second card]: an amount, summed over the orders that reach it.

    The three amounts come back for a win, for a push, and whenever the round is played out.
    """
    count, values, money = len(solution.numbers), solution.values, solution.money
    best_of_the_others = np.maximum(values[Move.HIT], values[Move.STAND])
    doubles = solution.may_double & (values[Move.DOUBLE] > best_of_the_others + TIE)
    hits = (values[Move.HIT] > values[Move.STAND] + TIE) & ~doubles
    reached = np.zeros((count + 1, 2))
    for second in VALUES:
        row = solution.row_of((pair, second))
        if row is not None:
            ended = solution.hands.ended[solution.numbers[row]]
            moves = (Move.STAND,) if ended else split_hand_moves(rules, pair, second)
            move = ranked(solution.values_at(row, moves))[0]
            hits[row], doubles[row] = move is Move.HIT, move is Move.DOUBLE
            reached[row] = 1, second == pair
    dealt = reached[:-1].copy()
    before = solution.row[solution.hands.minus[solution.numbers]]
    going_on = np.zeros((count + 1, 2))
    for level in solution.levels:
        reached[level] += going_on.take(before[level].T, axis=0).sum(axis=0)
        going_on[level] = reached[level] * hits[level, None]

    def with_a_card(hands: Floats) -> Floats:
        if not hands.any():
            return hands
        return np.asarray(np.append(hands, [[0, 0]], axis=0).take(before.T, axis=0).sum(axis=0))

    doubling = reached[:-1] * doubles[:, None]
    stood = (reached - going_on)[:-1] - doubling
    paying = doubling * ~solution.hands.doubles_free[solution.numbers, None]
    paid, free = with_a_card(paying), with_a_card(doubling - paying)
    rescued = paid * solution.is_rescued[:, None]
    kept = money * (stood + free) + (money + 1) * (paid - rescued)
    won = stood * solution.pays[:, None] + 2 * (free + paid - rescued)
    return np.stack([won + kept, kept, rescued - paying - money * dealt])
