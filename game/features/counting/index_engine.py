"""Works out a table's index plays for a system, and what each is worth."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from game.features.counting.frequencies import Question
from game.features.counting.indices import Indices, Worths, has_published_indices
from game.features.counting.plays import QUESTIONS, WORTH_SPREAD, IndexPlay, Playbook
from game.features.counting.systems import HI_LO, System
from game.features.counting.tilted_shoes import Curves, curves_against, tag_deviation
from game.model import Move
from game.model.cards import DECK
from game.model.rules import Rules
from game.odds.draws import Floats, Ints
from game.odds.hands import Flags
from game.odds.position import Position
from game.odds.results import Column, Row, ranking_for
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
    moments, plays, worths = _moments(rules, system), list[IndexPlay](), {}
    for up in UP_CARDS:
        column, curves = curves_against(rules, system, up)
        found = dict(filter(None, (_play_for(column, q, up, curves[q], moments) for q in curves)))
        playbook = Playbook(system, list(found))
        for play in found:
            worths[play.key] = found[play]
            pair = _pair_that_follows(play, rules, column, playbook)
            plays.append(_with_what_comes_first(play, playbook.plays)._replace(pair=pair))
    plays.sort(key=lambda play: -play.worth)
    insurance = next((play for play in plays if play.row is None), None)
    others = tuple(play for play in plays if play.row)
    return Indices(insurance, others, worths, has_published_indices(rules, system))


def _pair_that_follows(play: IndexPlay, rules: Rules, column: Column, playbook: Playbook) -> int:
    """The value of the pair whose move turns on this play of its total, or 0."""
    row = play.row
    if not row or row.kind != "hard" or row.total % 2 or row.cards > 2:
        return 0
    value = row.total // 2
    if Row("pair", value, row.cards) not in column:
        return 0
    position = Position.described(rules, (value, value), play.up)
    is_its_own = play.question is Move.SURRENDER  # a pair has its own index for that
    follows = not is_its_own and playbook.turns_on(play, position, ranking_for(position, column))
    return value if follows else 0


def _with_what_comes_first(play: IndexPlay, plays: Sequence[IndexPlay]) -> IndexPlay:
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


def _play_for(
    column: Column, question: Question, up: int, curves: Curves, moments: _Moments
) -> tuple[IndexPlay, Worths] | None:
    """The play that answers a question by the count, unless the count hardly ever matters."""
    (row, move), (chance, values) = question, curves.at(moments.density)
    ranking = column[row].moves if row else (Move.DECLINE, Move.INSURE)
    earlier = QUESTIONS[: QUESTIONS.index(move)] if row else ()
    left = [each for each in ranking if each not in earlier]
    others, is_charted = [each for each in left if each is not move], left[0] is move
    if not others:
        return None
    rivals = np.array([values[other] for other in others])
    lead = values[move] - rivals.max(axis=0)
    gain = -lead if is_charted else lead  # of leaving the chart
    index, departs = _best_index(moments, gain)
    departs_above = bool(departs[moments.counts.argmax()])
    below, above = _each_side(moments, moments.chance * moments.bet * chance * gain)
    worths = Worths(int(moments.counts.min()) + 1, (above if departs_above else below).tolist())
    if moments.chance[departs].sum() < _RAREST or worths.at(index) <= 0:
        return None
    nearest = np.argsort(abs(moments.counts - index), kind="stable")[:_DEPTHS]
    other = others[int(np.argmax(rivals[:, nearest] @ moments.chance[nearest]))]
    usual, departure = (move, other) if is_charted else (other, move)
    sides = (departure, usual) if departs_above else (usual, departure)
    unless = ranking[0] if ranking[0] in earlier else None
    return IndexPlay(row, up, index, *sides, usual, worths.at(index), unless), worths


def _each_side(moments: _Moments, amounts: Floats) -> tuple[Floats, Floats]:
    """Add these up below each count but the lowest, and from it up."""
    by_count = np.bincount(moments.counts - moments.counts.min(), amounts)
    below = np.cumsum(by_count, dtype=float)[:-1]
    return below, by_count.sum() - below


def _best_index(moments: _Moments, gain: Floats) -> tuple[int, Flags]:
    """The count that best parts two moves, and for each moment whether it leaves the chart."""
    lowest = int(moments.counts.min())
    below, above = _each_side(moments, moments.chance * gain)
    if above.max() >= below.max():
        index = lowest + 1 + int(above.argmax())
        return index, moments.counts >= index
    index = lowest + 1 + int(below.argmax())
    return index, moments.counts < index
