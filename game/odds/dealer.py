"""The dealer's chances, for many states of the shoe at once.

Every way the dealer can finish without busting is listed once, as the counts of the cards drawn and
the number of orders they can come in. Its chance is then a product of falling factorials.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from game.model.hands import BEST_TOTAL, best_total
from game.model.rule_keys import HOUSE
from game.model.rules import DEALER_STANDS_ON, Charlie, Rules
from game.odds.draws import FALLING, INVERSE_FALLING, Floats, Ints
from game.odds.position import VALUES, completing_value

CHARLIE = BEST_TOTAL + 1  # as a score, it beats every total
SCORES = range(DEALER_STANDS_ON, CHARLIE + 1)

# Few combinations occur within each group of values, so each is multiplied out only once.
_GROUPS = (slice(0, 2), slice(2, 5), slice(5, 10))
_DIGITS = 512 ** np.arange(5)
_CELLS_AT_ONCE = 15_000  # keeps the working set in the processor's cache


class _Endings(NamedTuple):
    """The dealer's ways to finish, by rising score. A natural is not among them."""

    drawn: Ints  # [value, ending]
    size: Ints
    orderings: Floats
    score: Ints


def _endings(rules: Rules, up: int) -> _Endings:
    return _list_endings(rules.hits_soft_17, rules.charlie is Charlie.BOTH, up)


@cache
def _list_endings(hits_soft_17: bool, charlie: bool, up: int) -> _Endings:
    rules = replace(
        HOUSE, hits_soft_17=hits_soft_17, charlie=Charlie.BOTH if charlie else Charlie.NO
    )
    endings = []
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        following: Counter[tuple[int, ...]] = Counter()
        for drawn, orderings in drawing.items():
            hard, cards = up + sum(drawn), 1 + len(drawn)
            total = best_total(hard, up == 1 or 1 in drawn)
            if rules.dealer_hits(cards, total):
                for value in VALUES[: BEST_TOTAL - hard]:
                    following[tuple(sorted((*drawn, value)))] += orderings
            elif drawn != (completing_value(up),):
                score = CHARLIE if rules.dealer_has_charlie(cards, total) else total.points
                endings.append((score, orderings, *(drawn.count(value) for value in VALUES)))
        drawing = following
    table = np.array(sorted(endings)).T
    return _Endings(table[2:].copy(), table[2:].sum(axis=0), table[1].astype(float), table[0])


def no_natural(up: int, left: Ints) -> Floats:
    """For each row of unseen cards, give the chance that the dealer has no natural."""
    value = completing_value(up)
    if value is None:
        return np.ones(len(left))
    natural: Floats = left[:, value - 1] / np.maximum(left.sum(axis=1), 1)
    return 1 - natural


def score_chances(rules: Rules, up: int, left: Ints) -> Floats:
    """For each row of unseen cards, give the chance of each of SCORES."""
    endings = _endings(rules, up)
    ways = FALLING[left[:, :, None], endings.drawn].prod(axis=1) * endings.orderings
    chances = ways * INVERSE_FALLING[left.sum(axis=1)[:, None], endings.size]
    by_score: Floats = chances @ (endings.score[:, None] == np.array(SCORES))
    return by_score


def standing_return(rules: Rules, up: int, left: Ints, points: Ints) -> Floats:
    """For each row, give what standing on `points` returns on average: 2 a win and 1 a push."""
    endings = _endings(rules, up)
    possible = (endings.drawn <= left.max(axis=0, initial=0)[:, None]).all(axis=0)
    drawn, score = endings.drawn[:, possible], endings.score[possible]

    sizes = left.sum(axis=1)
    fewest = sizes.min(initial=sizes.max(initial=0))
    by_size = INVERSE_FALLING[fewest : sizes.max(initial=0) + 1][:, endings.size[possible]]
    by_size *= endings.orderings[possible]
    (first_ways, first_index), *middle, (last_ways, last_index) = (
        (np.ascontiguousarray(by_size), sizes - fewest),
        *(_group_ways(left[:, group], drawn[group]) for group in _GROUPS),
    )

    result = 2 * no_natural(up, left)
    standings = np.maximum(points, DEALER_STANDS_ON - 1)
    for standing in range(DEALER_STANDS_ON - 1, BEST_TOTAL + 1):
        rows = np.flatnonzero(standings == standing)
        start = int(score.searchsorted(standing))  # lower scores lose, just as a bust does
        if not len(rows) or start == len(score):
            continue
        costs = first_ways[:, start:] * np.where(score[start:] > standing, 2.0, 1.0)
        at_once = _CELLS_AT_ONCE // costs.shape[1]
        for some in (rows[at : at + at_once] for at in range(0, len(rows), at_once)):
            product = costs[first_index[some]]
            for ways, index in middle:
                product *= ways[index[some], start:]
            result[some] -= np.vecdot(product, last_ways[last_index[some], start:])
    return result


def _group_ways(left: Ints, drawn: Ints) -> tuple[Floats, Ints]:
    """The ways to draw each ending's cards of these values: a table, and each row's line in it."""
    digits = _DIGITS[: len(drawn)]
    _, samples, index = np.unique(left @ digits, return_index=True, return_inverse=True)
    _, kinds, kind = np.unique(digits @ drawn, return_index=True, return_inverse=True)
    ways = FALLING[left[samples, :, None], drawn[:, kinds]].prod(axis=1)
    return ways.take(kind, axis=1), index
