"""The strategy chart for a full shoe."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.model import Move
from game.model.hands import BEST_TOTAL, Total
from game.model.rules import Rules
from game.odds.draws import Floats, chance_in_order
from game.odds.edge import NATURAL, opening_values, without
from game.odds.position import unseen_after
from game.odds.results import TIE, UP_CARDS, Cell, Chart, Column, Row, ranked, total_row
from game.odds.solution import Solution
from game.odds.splits import split_value

Values = dict[Move, float]


def chart_of(rules: Rules) -> Chart:
    """Work out the best moves off the top of a full shoe, against every up card."""
    return {up: column_of(rules, up) for up in UP_CARDS}


@lru_cache(maxsize=100)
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
        if cell.moves[:2] == (Move.SPLIT, Move.HIT) and rules.double_after_split:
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
    shoe = without(np.array(unseen_after(rules)), up)
    solution = Solution(rules, up, shoe)
    hands, numbers = solution.hands, solution.numbers
    return solution, hands.orderings[numbers] * chance_in_order(shoe, hands.counts[numbers])


def members_of(solution: Solution) -> Iterator[tuple[Row, int, Values]]:
    """Yield each hand that a chart row speaks for: that row, its index and its moves' values."""
    rules, hands = solution.rules, solution.hands
    by_cards = rules.has_charlie
    two = 2 if by_cards else 0
    for row, cards, values in opening_values(solution, always_resplit=False):
        total = hands.totals[solution.numbers[row]]
        if cards == NATURAL:
            if not by_cards:
                yield total_row(total), row, {Move.STAND: values[Move.STAND]}
            elif rules.offers(Move.SPLIT):  # only a split hand is asked to play these cards
                yield total_row(total, two), row, values
        elif Move.SPLIT not in values:
            yield total_row(total, two), row, values
        else:
            yield Row("pair", cards[0], two), row, values
            if cards[0] in (1, 2, 10):  # no other two cards make this total
                yield total_row(total, two), row, solution.values_at(row, tuple(values))
    for row, number in enumerate(solution.numbers.tolist()):
        size, total = len(hands.cards[number]), hands.totals[number]
        if by_cards and size > 2 and not hands.charlie[number]:
            yield total_row(total, size), row, solution.values_at(row, (Move.HIT, Move.STAND))
        elif not by_cards and size == 3 and total == Total(BEST_TOTAL, soft=False):
            yield total_row(total), row, solution.values_at(row, (Move.STAND,))


def longer_hands(solution: Solution) -> Iterator[tuple[Row, int, Values]]:
    """Yield longer hands too: without a Charlie rule, a two-card row is used for them all."""
    hands = solution.hands
    if not solution.rules.has_charlie:
        for row, number in enumerate(solution.numbers.tolist()):
            if hands.size[number] > 2 and not hands.ended[number]:
                values = solution.values_at(row, (Move.HIT, Move.STAND))
                yield total_row(hands.totals[number]), row, values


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
