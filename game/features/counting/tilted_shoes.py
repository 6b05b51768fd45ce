"""What each move is worth as the count rises and falls.

A full shoe is tilted both ways along a system's tags, in whole cards, and solved exactly. A
parabola through the three shoes then gives each value at any count. The shoe is a full one because
a fixed way to play is worth the same, on average, from any random part of it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.features.counting.frequencies import HIT_OR_STAND, Asked, Question, hands_asked
from game.features.counting.systems import HI_LO, System
from game.model import Move
from game.model.cards import ACE, DECK
from game.model.rules import Rules
from game.odds.analysis import insurance_value
from game.odds.chart import Values, cells_of, members_of, off_the_top
from game.odds.draws import Floats, Ints, counts_of
from game.odds.position import unseen_after
from game.odds.results import Column, Row
from game.odds.solution import Solution

_TILT = 6  # each way, as a Hi-Lo true count


class _Point(NamedTuple):
    """The hands that are asked a question, in one tilted shoe."""

    density: float
    chance: float  # in a round
    values: Values


class Curves:
    """A question's chance and values, by *density*: the running count for each unseen deck."""

    def __init__(self, points: list[_Point]) -> None:
        self._moves = list(points[0].values)
        heights = [(each.chance, *map(each.values.get, self._moves)) for each in points]
        powers = np.vander([each.density for each in points])
        self._terms = np.linalg.solve(powers, np.array(heights))

    def at(self, densities: Floats) -> tuple[Floats, dict[Move, Floats]]:
        """The question's chance, and each move's value, at each of these densities."""
        chance, *values = (np.polyval(terms, densities) for terms in self._terms.T)
        return np.maximum(chance, 0), dict(zip(self._moves, values, strict=True))


def tag_deviation(system: System) -> float:
    """The standard deviation of one card's tag."""
    return float(np.std([system.tags[card.value - 1] for card in DECK]))


def curves_against(rules: Rules, system: System, up: int) -> tuple[Column, dict[Question, Curves]]:
    """The chart's column, and the curves of the questions that arise in it."""
    solution, chances = off_the_top(rules, up)
    members = list(members_of(solution))
    column = cells_of(members, chances)
    # Resplitting is slow to work out, so it adds in every shoe what it adds in the full one.
    splitting_once = replace(rules, max_hands=min(rules.max_hands, 2))
    points: defaultdict[Question, list[_Point]] = defaultdict(list)
    for shoe in _tilted_shoes(rules, system):
        tilted = Solution(splitting_once, up, shoe - counts_of((up,)))
        for question, point in _points(tilted, system, column, hands_asked(rules, tilted, column)):
            points[question].append(point)
    splits = _splits(members)
    for (row, _), found in points.items():
        if row in splits:
            more = splits[row] - found[0].values[Move.SPLIT]
            for point in found:
                point.values[Move.SPLIT] += more
    return column, {each: Curves(found) for each, found in points.items() if len(found) > 1}


def _splits(members: Iterable[tuple[Row, int, Values]]) -> dict[Row | None, float]:
    return {row: values[Move.SPLIT] for row, _, values in members if Move.SPLIT in values}


def _tilted_shoes(rules: Rules, system: System) -> list[Ints]:
    """The full shoe comes first."""
    full = np.array(unseen_after(rules))
    step = (np.array(system.tags) * system.scale * full / full.min()).astype(np.int64)
    hi_lo_points = 13 * system.scale * tag_deviation(system) * tag_deviation(HI_LO) / rules.decks
    steps = max(round(_TILT / hi_lo_points), 1)
    return [full + way * steps * step for way in (0, -1, 1)]


def _points(
    solution: Solution, system: System, column: Column, asked: Asked
) -> Iterator[tuple[Question, _Point]]:
    shoe, up, tags = solution.shoe, solution.up, np.array(system.tags)
    up_chance = float((shoe[up - 1] + 1) / (shoe.sum() + 1))
    if up == ACE and solution.rules.insurance:
        values = {Move.INSURE: float(insurance_value(shoe[-1] / shoe.sum())), Move.DECLINE: 0.0}
        yield (
            Question(None, Move.INSURE),
            _Point(-len(DECK) * shoe @ tags / shoe.sum(), up_chance, values),
        )
    densities = -len(DECK) * (solution.left @ tags) / solution.left.sum(axis=1)
    splits = _splits(members_of(solution))
    for question in dict.fromkeys((*asked.as_dealt, *asked.after_a_split)):
        row, move = question
        assert row is not None
        chances = [each[question] for each in asked if question in each and each[question].any()]
        if chances:
            # Hands as dealt give the values, since a split hand's count would lack its other card.
            hands = np.flatnonzero(chances[0])
            shares = chances[0][hands] / chances[0].sum()
            values = {
                each: splits[row]
                if each is Move.SPLIT
                else float(shares @ solution.values[each][hands])
                for each in (HIT_OR_STAND if move is Move.STAND else column[row].moves)
            }
            chance = float(np.sum(chances)) * up_chance
            yield question, _Point(float(shares @ densities[hands]), chance, values)
