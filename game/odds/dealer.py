"""The dealer's chances, for many states of the shoe at once.

Every way the dealer can finish without busting is listed once, as the counts of the cards drawn and
the number of orders they can come in. Its chance is then a product of falling factorials.
"""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from game.model.hands import BEST_TOTAL, Total, best_total
from game.model.outcomes import PUSHES, WINS, showdown
from game.model.rule_keys import HOUSE
from game.model.rules import CHARLIE_CARDS, DEALER_STANDS_ON, Charlie, Rules
from game.model.variants import CLASSIC
from game.odds.draws import FALLING, INVERSE_FALLING, Floats, Ints
from game.odds.ups import VALUES, completing_value, values_shown

CHARLIE = 99  # the score of a dealer's five cards
WON = 100  # the points of a player's hand that has won at once
STANDINGS = range(DEALER_STANDS_ON - 1, BEST_TOTAL + 1)  # the first is any total below the dealer's
PUSH, LOSS = 0, 1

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
    groups: tuple[tuple[Ints, Ints], ...]  # the combinations in each, and which each ending has


@lru_cache(maxsize=32)
def _for_the_dealer(rules: Rules) -> Rules:
    """Keep only the rules that the dealer goes by, so that tables share what is worked out."""
    game = CLASSIC._replace(
        dealer_pushes_on=rules.game.dealer_pushes_on, ties_lose=rules.game.ties_lose
    )
    charlie = Charlie.BOTH if rules.charlie is Charlie.BOTH else Charlie.NO
    return replace(HOUSE, hits_soft_17=rules.hits_soft_17, charlie=charlie, game=game)


def scores(rules: Rules) -> list[int]:
    """List how a dealer who has no natural can finish, other than with a bust."""
    pushing = [rules.game.dealer_pushes_on] if rules.game.dealer_pushes_on else []
    return [*range(DEALER_STANDS_ON, BEST_TOTAL + 1), *pushing, CHARLIE]


def score_of(rules: Rules, cards: int, total: Total) -> int | None:
    """Give the score of a dealer who has finished, or None for a bust."""
    if total.bust and not rules.game.dealer_pushes(total):
        return None
    return CHARLIE if rules.dealer_has_charlie(cards, total) else total.points


def result_against(rules: Rules, points: int, score: int) -> int | None:
    """Ask the model whether standing on `points` is a PUSH or a LOSS. None is a win."""
    theirs = (CHARLIE_CARDS, BEST_TOTAL) if score == CHARLIE else (2, score)
    outcome = showdown(rules, points, theirs[0], Total(theirs[1], soft=False))
    return None if outcome in WINS else PUSH if outcome in PUSHES else LOSS


@cache
def _endings(rules: Rules, up: int) -> _Endings:
    shown, endings = values_shown(up), []
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        following: Counter[tuple[int, ...]] = Counter()
        for drawn, orderings in drawing.items():
            cards = shown + drawn
            total = best_total(sum(cards), 1 in cards)
            if rules.dealer_hits(len(cards), total):
                for value in VALUES:
                    following[tuple(sorted((*drawn, value)))] += orderings
                continue
            score = score_of(rules, len(cards), total)
            if score and drawn != (completing_value(up),):
                endings.append((score, orderings, *(drawn.count(value) for value in VALUES)))
        drawing = following
    table = np.array(sorted(endings)).T
    counts = table[2:].copy()
    groups = tuple(_distinct(counts[group].T) for group in _GROUPS)
    return _Endings(counts, counts.sum(axis=0), table[1].astype(float), table[0], groups)


@cache
def _runs(rules: Rules, points: int) -> list[tuple[int, int, int]]:
    """The scores that `points` does not beat: each run's result, lowest score and highest."""
    possible = [each for each in scores(rules) if each != CHARLIE or rules.charlie is Charlie.BOTH]
    by_result = groupby(possible, lambda score: result_against(rules, points, score))
    runs = ((result, list(run)) for result, run in by_result)
    return [(result, run[0], run[-1]) for result, run in runs if result is not None]


def no_natural(up: int, left: Ints) -> Floats:
    """For each row of unseen cards, give the chance that the dealer has no natural."""
    value = completing_value(up)
    if value is None:
        return np.ones(len(left))
    natural: Floats = left[:, value - 1] / np.maximum(left.sum(axis=1), 1)
    return 1 - natural


def score_chances(rules: Rules, up: int, left: Ints) -> Floats:
    """For each row of unseen cards, give the chance of each of the `scores`."""
    endings = _endings(_for_the_dealer(rules), up)
    ways = FALLING[left[:, :, None], endings.drawn].prod(axis=1) * endings.orderings
    chances = ways * INVERSE_FALLING[left.sum(axis=1)[:, None], endings.size]
    by_score: Floats = chances @ (endings.score[:, None] == np.array(scores(rules)))
    return by_score


def standing_chances(rules: Rules, up: int, left: Ints, points: Ints) -> tuple[Floats, Floats]:
    """For each row, give the chances that standing on `points` wins, and that it pushes."""
    rules = _for_the_dealer(rules)
    endings = _endings(rules, up)
    possible = (endings.drawn <= left.max(axis=0, initial=0)[:, None]).all(axis=0)
    score = endings.score[possible]

    sizes = left.sum(axis=1)
    fewest = sizes.min(initial=sizes.max(initial=0))
    by_size = INVERSE_FALLING[fewest : sizes.max(initial=0) + 1][:, endings.size[possible]]
    by_size *= endings.orderings[possible]
    factors = (
        (np.ascontiguousarray(by_size), sizes - fewest),
        *(
            _group_ways(left[:, group], combinations, kind[possible])
            for group, (combinations, kind) in zip(_GROUPS, endings.groups, strict=True)
        ),
    )

    chances = np.zeros((2, len(left)))  # of a PUSH and of a LOSS
    standings = np.maximum(points, STANDINGS.start)
    for standing in STANDINGS:
        rows, runs = np.flatnonzero(standings == standing), _runs(rules, standing)
        start = int(score.searchsorted(runs[0][1]))  # lower scores lose, just as a bust does
        if not len(rows) or start == len(score):
            continue
        parts = [slice(*score[start:].searchsorted([low, high + 1])) for _, low, high in runs]
        (first, firsts), *middle, (last, lasts) = ((w[:, start:], i[rows]) for w, i in factors)
        sums, at_once = np.empty((len(runs), len(rows))), _CELLS_AT_ONCE // first.shape[1]
        for some in (slice(at, at + at_once) for at in range(0, len(rows), at_once)):
            product = first[firsts[some]]
            for ways, index in middle:
                product *= ways[index[some]]
            for part, out in zip(parts, sums, strict=True):
                np.vecdot(product[:, part], last[lasts[some], part], out=out[some])
        for (result, _, _), chance in zip(runs, sums, strict=True):
            chances[result, rows] += chance
    return no_natural(up, left) - chances.sum(axis=0), chances[PUSH]


def _group_ways(left: Ints, combinations: Ints, kind: Ints) -> tuple[Floats, Ints]:
    """The ways to draw each ending's cards of these values: a table, and each row's line in it."""
    samples, index = _distinct(left)
    return FALLING[samples[:, :, None], combinations.T].prod(axis=1).take(kind, axis=1), index


def _distinct(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows, and which of them each row is."""
    as_numbers = counts @ _DIGITS[: counts.shape[1]]
    _, first, which = np.unique(as_numbers, return_index=True, return_inverse=True)
    return counts[first], which
