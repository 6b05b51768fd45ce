"""What the analyst can be asked. Each loads the engine only where it is answered."""

from functools import lru_cache
from typing import NamedTuple

from game.model import Move
from game.model.rules import Rules
from game.odds.position import Counts, Position, unseen_after
from game.odds.results import TIE, Analysis, Chart, Edge, chart_move, ranked


class Advice(NamedTuple):
    position: Position
    analysis: Analysis
    chart_move: Move

    def cost(self, move: Move) -> float:
        """Per unit of the hand's bet, against the best move."""
        values = self.analysis.values
        cost = values[self.analysis.best] - values[move]
        return cost if cost > TIE else 0.0

    @property
    def runner_up(self) -> Move:
        """The best move itself, if there is no other."""
        return ranked(self.analysis.values)[:2][-1]

    def is_mistake(self, move: Move) -> bool:
        return self.cost(move) > 0 and move is not self.chart_move


@lru_cache(maxsize=256)
def advise(position: Position) -> Advice:
    from game.odds.analysis import analyse
    from game.odds.chart import column_of

    column = column_of(position.rules, position.up)
    return Advice(position, analyse(position), chart_move(position, column))


@lru_cache(maxsize=256)
def shoe_edge(rules: Rules, unseen: Counts) -> Edge:
    from game.odds.edge import edge_of

    return edge_of(rules, unseen)


def table_edge(rules: Rules) -> Edge:
    return shoe_edge(rules, unseen_after(rules))


def chart(rules: Rules) -> Chart:
    from game.odds.chart import chart_of

    return chart_of(rules)
