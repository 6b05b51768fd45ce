"""Works out a table's index plays for a system, and what each is worth."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from game.features.counting.plays import QUESTIONS, WORTH_SPREAD, IndexPlay, Indices
from game.features.counting.systems import HI_LO, System
from game.features.counting.tilted_shoes import Curves, HandGroup, curves_against, tag_deviation
from game.model import Move
from game.model.cards import DECK
from game.model.rules import Rules
from game.odds.draws import Floats, Ints
from game.odds.hands import Flags
from game.odds.results import Column
from game.odds.ups import UP_CARDS

_LEAST_PENETRATION = 50  # a table that is dealt less deeply is taken to be dealt this far
_DEPTHS = 24
_FARTHEST = 12  # as a Hi-Lo true count; values beyond it are too far from the shoes that are solved
_RAREST = 0.001  # a play is left out if its counts come up in a smaller share of rounds


class _Moments(NamedTuple):
    """Depths in the shoe with running counts, as parallel arrays."""

    chance: Floats
    counts: Ints
    density: Floats
    bet: Floats


def work_out_indices(rules: Rules, system: System) -> Indices:
    """Find every index play of a table, and rank them by their worth. It takes seconds."""
    moments = _moments(rules, system)
    found: list[IndexPlay] = []
    for up in UP_CARDS:
        column, groups = curves_against(rules, system, up)
        for group, curves in groups.items():
            found += _plays_of(column, group, up, curves, moments)
    found = [_with_what_comes_first(play, found) for play in found]
    found.sort(key=lambda play: -play.worth)
    insurance = next((play for play in found if play.row is None), None)
    return Indices(insurance, tuple(play for play in found if play.row))


def _with_what_comes_first(play: IndexPlay, plays: list[IndexPlay]) -> IndexPlay:
    """Note another play of the cell that settles the hand before this one is reached."""
    count = play.index_count if play.usual is play.below else play.index_count - 1
    for other in plays:
        if play.row and (other.row, other.up) == (play.row, play.up) and not play.unless:
            is_earlier = QUESTIONS.index(other.question) < QUESTIONS.index(play.question)
            if is_earlier and other.move_at(count) is other.question:
                return play._replace(unless=other.question)
    return play


def _moments(rules: Rules, system: System) -> _Moments:
    """At each depth the running count is taken to follow a normal curve."""
    size, spread = len(rules.cards), tag_deviation(system)
    deepest = size * max(rules.penetration, _LEAST_PENETRATION) / 100
    drift, in_hi_lo = system.pivot / len(DECK), tag_deviation(HI_LO) / spread
    found = []
    for depth in range(_DEPTHS):
        seen = round(3 + min(deepest, size - 20) * (depth + 0.5) / _DEPTHS)
        mean, left = system.start(rules.decks) + drift * seen, size - seen
        deviation = spread * sqrt(seen * left / (size - 1))
        reach = ceil(4 * deviation * system.scale)
        for step in range(-reach, reach + 1):
            running = round(mean) + step / system.scale
            density = (running - system.pivot) * len(DECK) / left
            height = np.exp(-(((running - mean) / deviation) ** 2) / 2) / deviation
            hi_lo = (density + system.pivot) * in_hi_lo
            found.append((height, system.count_of(running, left), density, hi_lo))
    heights, counts, densities, hi_los = np.array(found).T
    near = abs(hi_los) <= _FARTHEST
    bets = np.clip(2 * hi_los[near], 1, WORTH_SPREAD)
    return _Moments(heights[near] / heights.sum(), counts[near].astype(int), densities[near], bets)


def _plays_of(
    column: Column, group: HandGroup, up: int, curves: Curves, moments: _Moments
) -> Iterator[IndexPlay]:
    chance, values = curves.at(moments.density)
    for move, others, is_charted in _questions(column, group):
        rivals = np.array([values[other] for other in others])
        lead = values[move] - rivals.max(axis=0)
        gain = -lead if is_charted else lead  # of leaving the chart
        index, departs = _best_index(moments, gain)
        worth = (moments.chance * moments.bet * chance * gain)[departs].sum()
        if moments.chance[departs].sum() >= _RAREST and worth > 0:
            nearest = np.argsort(abs(moments.counts - index), kind="stable")[:_DEPTHS]
            other = others[int(np.argmax(rivals[:, nearest] @ moments.chance[nearest]))]
            usual, departure = (move, other) if is_charted else (other, move)
            departs_above = departs[moments.counts.argmax()]
            above, below = (departure, usual) if departs_above else (usual, departure)
            first = column[group.row].moves[0] if group.row else move
            unless = None if first in (move, *others) else first
            yield IndexPlay(group.row, up, index, above, below, usual, float(worth), unless)


def _questions(column: Column, group: HandGroup) -> Iterator[tuple[Move, Sequence[Move], bool]]:
    """Each move that is asked about, what else the hand could do, and whether the chart does it."""
    if group.row is None:
        yield Move.INSURE, [Move.DECLINE], False
        return
    left = list(column[group.row].moves)
    for question in (move for move in QUESTIONS if move in left):
        is_charted = left[0] is question
        left.remove(question)
        is_its_totals = group.row.kind == "pair" and question in (Move.DOUBLE, Move.STAND)
        if left and group.is_drawing == (question is Move.STAND) and not is_its_totals:
            yield question, tuple(left), is_charted


def _best_index(moments: _Moments, gain: Floats) -> tuple[int, Flags]:
    """The count that best parts two moves, and for each moment whether it leaves the chart."""
    lowest = int(moments.counts.min())
    by_count = np.bincount(moments.counts - lowest, moments.chance * gain)
    below = np.cumsum(by_count)[:-1]  # what leaving the chart gains below each count but the lowest
    above = by_count.sum() - below
    if above.max() >= below.max():
        index = lowest + 1 + int(above.argmax())
        return index, moments.counts >= index
    index = lowest + 1 + int(below.argmax())
    return index, moments.counts < index
