"""What each move is worth as the count rises and falls.

A full shoe is tilted both ways along a system's tags, in whole cards, and solved exactly. A
parabola through the three shoes then gives each value at any count. The shoe is a full one because
a fixed way to play is worth the same, on average, from any random part of it.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.features.counting.systems import HI_LO, System
from game.model import Move
from game.model.cards import ACE, DECK
from game.model.rules import CHARLIE_CARDS, Rules
from game.odds.analysis import insurance_value
from game.odds.chart import Values, cells_of, members_of, off_the_top
from game.odds.draws import Floats, Ints, counts_of
from game.odds.hands import all_hands
from game.odds.position import opening_moves, unseen_after
from game.odds.results import Column, Row, total_row
from game.odds.solution import Solution
from game.odds.ups import NATURAL

_TILT = 6  # each way, as a Hi-Lo true count
_HIT_OR_STAND = (Move.HIT, Move.STAND)


class HandGroup(NamedTuple):
    """The hands of a cell that are asked the same questions."""

    row: Row | None  # None for insurance
    is_drawing: bool  # the chart has them hit or stand; otherwise they are its two-card hands


class _Point(NamedTuple):
    """A group's hands in one tilted shoe."""

    density: float
    chance: float  # in a round
    values: Values


class Curves:
    """A group's chance and values, by *density*: the running count for each unseen deck."""

    def __init__(self, points: list[_Point]) -> None:
        self._moves = list(points[0].values)
        heights = [(each.chance, *map(each.values.get, self._moves)) for each in points]
        powers = np.vander([each.density for each in points])
        self._terms = np.linalg.solve(powers, np.array(heights))

    def at(self, densities: Floats) -> tuple[Floats, dict[Move, Floats]]:
        """The group's chance, and each move's value, at each of these densities."""
        chance, *values = (np.polyval(terms, densities) for terms in self._terms.T)
        return np.maximum(chance, 0), dict(zip(self._moves, values, strict=True))


def tag_deviation(system: System) -> float:
    """The standard deviation of one card's tag."""
    return float(np.std([system.tags[card.value - 1] for card in DECK]))


def curves_against(rules: Rules, system: System, up: int) -> tuple[Column, dict[HandGroup, Curves]]:
    """The chart's column, and the curves of the hands in it."""
    solution, chances = off_the_top(rules, up)
    members = list(members_of(solution))
    column = cells_of(members, chances)
    # Resplitting is slow to work out, so it adds in every shoe what it adds in the full one.
    splitting_once = replace(rules, max_hands=min(rules.max_hands, 2))
    points: defaultdict[HandGroup, list[_Point]] = defaultdict(list)
    for shoe in _tilted_shoes(rules, system):
        tilted = Solution(splitting_once, up, shoe - counts_of((up,)))
        for group, point in _points(tilted, system, column):
            points[group].append(point)
    for row, _, values in members:
        found = points.get(HandGroup(row, False))
        if found and Move.SPLIT in values:
            more = values[Move.SPLIT] - found[0].values[Move.SPLIT]
            for point in found:
                point.values[Move.SPLIT] += more
    return column, {group: Curves(found) for group, found in points.items() if len(found) > 1}


def _tilted_shoes(rules: Rules, system: System) -> list[Ints]:
    """The full shoe comes first."""
    full = np.array(unseen_after(rules))
    step = (np.array(system.tags) * system.scale * full / full.min()).astype(np.int64)
    hi_lo_points = 13 * system.scale * tag_deviation(system) * tag_deviation(HI_LO) / rules.decks
    steps = max(round(_TILT / hi_lo_points), 1)
    return [full + way * steps * step for way in (0, -1, 1)]


def _points(
    solution: Solution, system: System, column: Column
) -> Iterator[tuple[HandGroup, _Point]]:
    shoe, up, tags = solution.shoe, solution.up, np.array(system.tags)
    up_chance = float((shoe[up - 1] + 1) / (shoe.sum() + 1))
    if up == ACE and solution.rules.insurance:
        values = {Move.INSURE: float(insurance_value(shoe[-1] / shoe.sum())), Move.DECLINE: 0.0}
        yield (
            HandGroup(None, False),
            _Point(-len(DECK) * shoe @ tags / shoe.sum(), up_chance, values),
        )
    densities = -len(DECK) * (solution.left @ tags) / solution.left.sum(axis=1)
    chances, groups = _chances_under_the_chart(solution, column)
    splits: dict[Row, float] = {}
    for row, at, values in members_of(solution):
        if len(values) > len(_HIT_OR_STAND) and row in column:
            groups.setdefault(HandGroup(row, False), []).append(at)
            splits[row] = values.get(Move.SPLIT, 0)
    for group, hands in groups.items():
        assert group.row is not None
        chance = float(chances[hands].sum())
        if chance:
            shares = chances[hands] / chance
            moves = _HIT_OR_STAND if group.is_drawing else column[group.row].moves
            values = {
                move: splits[group.row]
                if move is Move.SPLIT
                else float(shares @ solution.values[move][hands])
                for move in moves
            }
            yield group, _Point(float(shares @ densities[hands]), chance * up_chance, values)


def _chances_under_the_chart(
    solution: Solution, column: Column
) -> tuple[Floats, dict[HandGroup, list[int]]]:
    """The chance of coming to hold each hand, and the hands that the chart has hit or stand."""
    hands, count = solution.hands, len(solution.numbers)
    hits = hands.size[solution.numbers] < 2
    drawing: dict[HandGroup, list[int]] = {}
    for (row, cards), numbers in _hands_by_row(solution.rules).items():
        moves = opening_moves(solution.rules, cards, solution.up) if cards else _HIT_OR_STAND
        cell = column.get(Row("pair", cards[0], row.cards) if Move.SPLIT in moves else row)
        move = cell.move_among(moves) if cell and row in column else None
        if move in _HIT_OR_STAND:
            found = [at for at in solution.row[numbers].tolist() if at < count]
            hits[found] = move is Move.HIT
            drawing.setdefault(HandGroup(row, True), []).extend(found)
    chances, after = np.zeros(count + 1), solution.row[hands.plus[solution.numbers]]
    chances[0] = 1  # of holding no cards
    for level in solution.levels:
        onward = (chances[level] * hits[level])[:, None] * solution.draw[level]
        chances += np.bincount(after[level].ravel(), onward.ravel(), count + 1)
    return chances[:-1], drawing


@lru_cache(maxsize=2)
def _hands_by_row(rules: Rules) -> dict[tuple[Row, tuple[int, ...]], list[int]]:
    """The numbers of the hands that await a move, by their row and, if there are two, cards."""
    hands = all_hands(rules)
    found: dict[tuple[Row, tuple[int, ...]], list[int]] = defaultdict(list)
    for number, (cards, total) in enumerate(zip(hands.cards, hands.totals, strict=True)):
        if len(cards) > 1 and cards != NATURAL and not hands.ended[number]:
            size = min(len(cards), CHARLIE_CARDS) if rules.has_charlie else 0
            found[total_row(total, size), cards if len(cards) == 2 else ()].append(number)
    return found
