"""The strategy chart for a full shoe."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.model import Move
from game.model.hands import BEST_TOTAL, Total
from game.model.rules import Rules
from game.odds.draws import Floats, chance_in_order, counts_of
from game.odds.edge import opening_values
from game.odds.position import can_resplit, splits_free, unseen_after
from game.odds.results import (
    DOUBLED,
    TIE,
    TOKEN,
    Cell,
    Chart,
    Column,
    Row,
    most_cards_charted,
    ranked,
    total_row,
)
from game.odds.solution import Holding, Solution
from game.odds.splits import split_value
from game.odds.ups import NATURAL, ups_of, values_shown

Values = dict[Move, float]


def chart_of(rules: Rules) -> Chart:
    """Work out the best moves off the top of a full shoe, against every up."""
    return {up: column_of(rules, up) for up in ups_of(rules)}


@lru_cache(maxsize=200)
def column_of(rules: Rules, up: int) -> Column:
    """Work out the chart's cells against one up card."""
    solution, chances = off_the_top(rules, up)
    members = list(members_of(solution))
    column = cells_of(members, chances)
    for row, _, values in longer_hands(solution):
        cell = column.get(row)
        if cell and not cell.cards_matter:
            is_better = max(values.values()) > values[cell.move_among(values)] + TIE
            column[row] = cell._replace(cards_matter=is_better)
    for row, cell in column.items():
        if cell.moves[:2] == (Move.SPLIT, Move.HIT) and rules.double_after_split and not row.part:
            plain = split_value(solution, row.total, replace(rules, double_after_split=False))
            (values,) = (values for each, _, values in members if each == row)
            column[row] = cell._replace(needs_double_after_split=plain < values[Move.HIT])
    return column


def cells_of(members: Iterable[tuple[Row, int, Values]], chances: Floats) -> Column:
    """Rank each row's moves by their average over its hands."""
    by_row: defaultdict[Row, list[tuple[float, Values]]] = defaultdict(list)
    for row, index, values in members:
        by_row[row].append((chances[index], values))
    return {row: _cell(hands) for row, hands in by_row.items()}


def off_the_top(rules: Rules, up: int) -> tuple[Solution, Floats]:
    """Solve a full shoe, and give for each hand the chance that its cards are the first dealt."""
    shoe = np.array(unseen_after(rules)) - counts_of(values_shown(up))
    solution = Solution(rules, up, shoe)
    hands, numbers = solution.hands, solution.numbers
    return solution, hands.orderings[numbers] * chance_in_order(shoe, hands.counts[numbers])


def members_of(solution: Solution) -> Iterator[tuple[Row, int, Values]]:
    """Yield each hand that a chart row speaks for: that row, its index and its moves' values."""
    for part, played in _parts(solution):
        for row, index, values in _members(played):
            yield row._replace(part=part), index, values
    hands = solution.hands
    for index, number in enumerate(solution.numbers.tolist() if solution.rules.has_rescue else ()):
        if hands.size[number] == 3 and not hands.ended[number]:
            row = total_row(hands.totals[number], part=DOUBLED)
            yield row, index, solution.values_once_doubled(index)


def _parts(solution: Solution) -> Iterator[tuple[str, Solution]]:
    rules = solution.rules
    yield "", solution
    if rules.has_free_splits:
        yield TOKEN, solution.for_a(Holding.of(rules, token=True, split=True))


def _members(solution: Solution) -> Iterator[tuple[Row, int, Values]]:
    rules, hands = solution.rules, solution.hands
    most = most_cards_charted(rules)
    two = min(2, most)
    for row, cards, values in _two_card_hands(solution):
        number = solution.numbers[row]
        total = hands.totals[number]
        if cards == NATURAL:
            if not most:
                yield total_row(total), row, {Move.STAND: values[Move.STAND]}
            elif rules.offers(Move.SPLIT) and not hands.ended[number]:  # so after a split
                yield total_row(total, two), row, values
        elif Move.SPLIT not in values:
            yield total_row(total, two), row, values
        else:
            yield Row("pair", cards[0], two), row, values
            if cards[0] in (1, 2, 10):  # no other two cards make this total
                yield total_row(total, two), row, solution.values_at(row, tuple(values))
    for row, number in enumerate(solution.numbers.tolist()):
        size, total = len(hands.cards[number]), hands.totals[number]
        if most and size > 2 and not hands.ended[number]:
            yield total_row(total, min(size, most)), row, _after_a_hit(solution, row)
        elif not most and size == 3 and total == Total(BEST_TOTAL, soft=False):
            yield total_row(total), row, solution.values_at(row, (Move.STAND,))


def _two_card_hands(solution: Solution) -> Iterator[tuple[int, tuple[int, ...], Values]]:
    """A hand with a token comes from a split, and so has fewer moves."""
    rules = solution.rules
    for row, cards, values in opening_values(solution, always_resplit=False):
        is_open = {
            Move.SURRENDER: False,
            Move.DOUBLE: rules.double_after_split,
            Move.SPLIT: splits_free(rules, cards[0]) and can_resplit(rules, cards[0]),
        }
        yield row, cards, {m: values[m] for m in values if solution.money or is_open.get(m, True)}


def _after_a_hit(solution: Solution, row: int) -> Values:
    more = (Move.DOUBLE,) if solution.may_double[row] else ()
    return solution.values_at(row, (Move.HIT, Move.STAND, *more))


def longer_hands(solution: Solution) -> Iterator[tuple[Row, int, Values]]:
    """Yield longer hands too, where a chart uses a two-card row for them all."""
    hands = solution.hands
    for part, played in () if most_cards_charted(solution.rules) else _parts(solution):
        for row, number in enumerate(solution.numbers.tolist()):
            if hands.size[number] > 2 and not hands.ended[number]:
                yield total_row(hands.totals[number], part=part), row, _after_a_hit(played, row)


def _cell(members: list[tuple[float, Values]]) -> Cell:
    weight = sum(chance for chance, _ in members)
    _, any_values = members[0]
    averages = {
        move: sum(chance * values[move] for chance, values in members) / weight
        for move in any_values
    }
    moves = ranked(averages)
    cards_matter = any(max(values.values()) > values[moves[0]] + TIE for _, values in members)
    return Cell(moves, cards_matter)
