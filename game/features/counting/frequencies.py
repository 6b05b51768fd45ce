"""How often someone who follows the chart really meets each question of each cell."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.features.counting.plays import QUESTIONS
from game.model import Move
from game.model.cards import ACE
from game.model.rules import CHARLIE_CARDS, Rules
from game.odds.draws import Floats
from game.odds.hands import all_hands
from game.odds.position import can_resplit, opening_moves, split_hand_moves
from game.odds.results import Column, Row, total_row
from game.odds.solution import Solution
from game.odds.ups import NATURAL

Cards = tuple[int, ...]  # a hand's two values, or none for a longer hand
HIT_OR_STAND = (Move.HIT, Move.STAND)


class Question(NamedTuple):
    """Whether the hands of a row make a move."""

    row: Row | None  # None for insurance
    move: Move


class Asked(NamedTuple):
    """For each question, the chance that each of a solution's hands is asked it."""

    as_dealt: dict[Question, Floats]
    after_a_split: dict[Question, Floats]


def hands_asked(rules: Rules, solution: Solution, column: Column) -> Asked:
    """Follow the chart from the deal, and then again from the first card of each split hand."""
    number = solution.hands.number
    start = np.zeros(len(solution.numbers) + 1)
    start[solution.row[number[()]]] = 1
    dealt = _follow(solution, column, start, partial(opening_moves, rules, up=solution.up))
    start = np.zeros_like(start)
    for (row, move), chances in dealt.items():
        is_split = row and move is Move.SPLIT and column[row].moves[0] is move
        if row and is_split and (row.total != ACE or rules.hit_split_aces):
            start[solution.row[number[row.total,]]] = 2 * chances.sum()
    return Asked(dealt, _follow(solution, column, start, partial(_moves_after_a_split, rules)))


def _moves_after_a_split(rules: Rules, cards: Cards) -> tuple[Move, ...]:
    """Of an ace and another card, it is the other that was split."""
    splits_again = cards[0] == cards[1] and can_resplit(rules, cards[0])
    return split_hand_moves(rules, max(cards), min(cards)) + (Move.SPLIT,) * splits_again


def _follow(
    solution: Solution, column: Column, start: Floats, moves_of: Callable[[Cards], Sequence[Move]]
) -> dict[Question, Floats]:
    hands, count = solution.hands, len(solution.numbers)
    hits = hands.size[solution.numbers] < 2
    asked: defaultdict[Question, list[int]] = defaultdict(list)
    for (total, cards), numbers in _hands_by_row(solution.rules).items():
        moves = moves_of(cards) if cards else HIT_OR_STAND
        row = Row("pair", cards[0], total.cards) if Move.SPLIT in moves else total
        if row in column and total in column:
            found = [at for at in solution.row[numbers].tolist() if at < count]
            ranking = [move for move in dict.fromkeys(column[row].moves) if move in moves]
            hits[found] = ranking[0] is Move.HIT
            for question in _questions(row, total, ranking):
                asked[question] += found
    chances, after = start.copy(), solution.row[hands.plus[solution.numbers]]
    for level in solution.levels:
        onward = (chances[level] * hits[level])[:, None] * solution.draw[level]
        chances += np.bincount(after[level].ravel(), onward.ravel(), count + 1)
    return {
        question: np.bincount(found, chances[found], count).astype(float)
        for question, found in asked.items()
        if found
    }


def _questions(row: Row, total: Row, ranking: Sequence[Move]) -> Iterator[Question]:
    """What a hand is asked, until the chart says yes. An unsplit pair goes on as its total."""
    for move in QUESTIONS if len(ranking) > 1 else ():
        if move in ranking:
            yield Question(row if move in (Move.SURRENDER, Move.SPLIT) else total, move)
        if move is ranking[0]:
            return


@lru_cache(maxsize=2)
def _hands_by_row(rules: Rules) -> dict[tuple[Row, Cards], list[int]]:
    """The numbers of the hands that await a move, by their row and, if there are two, cards."""
    hands = all_hands(rules)
    found: dict[tuple[Row, Cards], list[int]] = defaultdict(list)
    for number, (cards, total) in enumerate(zip(hands.cards, hands.totals, strict=True)):
        if len(cards) > 1 and cards != NATURAL and not hands.ended[number]:
            size = min(len(cards), CHARLIE_CARDS) if rules.has_charlie else 0
            found[total_row(total, size), cards if len(cards) == 2 else ()].append(number)
    return found
