"""What the analyst can be asked. Each loads the engine only where it is answered."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.model import Move
from game.model.rules import HoleCard, Rules
from game.odds.position import Counts, Position, unseen_after
from game.odds.results import TIE, Analysis, CellStudy, Chart, Edge, Situation, chart_move
from game.odds.side_bets import CardCounts, side_bet_edge

_SECOND_BETS = (Move.DOUBLE, Move.SPLIT)


class Advice(NamedTuple):
    position: Position
    analysis: Analysis
    chart_move: Move
    values_with_a_peek: dict[Move, float] | None = None  # where a late blackjack takes second bets

    def cost(self, move: Move) -> float:
        """What the move costs against the best one, for each unit of the hand's bet."""
        values = self.analysis.values
        cost = values[self.analysis.best] - values[move]
        return cost if cost > TIE else 0.0

    def is_worse_for_lack_of_a_peek(self, move: Move) -> bool:
        """Whether a second bet would beat the best move, if the dealer peeked."""
        values, best = self.values_with_a_peek, self.analysis.best
        if not values or move not in _SECOND_BETS or best in _SECOND_BETS:
            return False
        return values[move] > values[best]

    def is_mistake(self, move: Move) -> bool:
        return self.cost(move) > 0 and move is not self.chart_move


@lru_cache(maxsize=256)
def advise(position: Position) -> Advice:
    from game.odds.analysis import analyse
    from game.odds.chart import column_of

    analysis, with_a_peek = analyse(position), None
    takes_all = position.rules.hole_card is HoleCard.NONE
    may_come = 0 < analysis.dealer.get("natural", 0) < 1
    if takes_all and may_come and set(_SECOND_BETS) & set(position.moves):
        rules = replace(position.rules, hole_card=HoleCard.PEEK)
        with_a_peek = analyse(position._replace(rules=rules)).values
    column = column_of(position.rules, position.up)
    return Advice(position, analysis, chart_move(position, column), with_a_peek)


@lru_cache(maxsize=256)
def shoe_edge(rules: Rules, unseen: Counts) -> Edge:
    from game.odds.edge import edge_of

    return edge_of(rules, unseen)


@lru_cache(maxsize=256)
def estimated_shoe_edge(rules: Rules, unseen: Counts) -> float:
    from game.odds.estimate import estimated_edge

    return estimated_edge(rules, unseen)


@lru_cache(maxsize=64)
def side_edge(key: str, unseen: CardCounts) -> float:
    return side_bet_edge(key, unseen)


def table_edge(rules: Rules) -> Edge:
    return shoe_edge(rules, unseen_after(rules))


def chart(rules: Rules) -> Chart:
    from game.odds.chart import chart_of

    return chart_of(rules)


def study_cell(rules: Rules, situation: Situation) -> tuple[CellStudy, Advice]:
    """What lies behind a cell of the chart, and the advice on its likeliest hand."""
    from game.odds.cells import study

    found = study(rules, situation)
    return found, advise(found.example)


@lru_cache(maxsize=8)
def costs_of_not_knowing(rules: Rules) -> dict[Situation, float]:
    from game.odds.habits import cost_of_not_knowing

    return cost_of_not_knowing(rules)
