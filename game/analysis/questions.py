"""What the analyst can be asked. The engine is loaded only where they are answered."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.deferred import deferred_imports
from game.model import Move
from game.model.rules import HoleCard, Rules
from game.odds.departures import Call, Strategy
from game.odds.position import Counts, Position, unseen_after
from game.odds.results import (
    TIE,
    Analysis,
    CellStudy,
    Chart,
    Edge,
    Situation,
    chart_move,
    ranking_for,
)
from game.odds.side_bets import CardCounts, side_bet_edge

with deferred_imports():  # they load numpy, which the window never does
    from game.odds import analysis as engine
    from game.odds import cells, edge, estimate, habits
    from game.odds import chart as charts

EDGE_STEPS = 3
_SECOND_BETS = (Move.DOUBLE, Move.SPLIT)


class Advice(NamedTuple):
    """What the coach knows about one position."""

    position: Position
    analysis: Analysis
    chart_move: Move
    values_with_a_peek: dict[Move, float] | None = None  # where a late blackjack takes second bets
    call: Call | None = None  # for someone whose strategy departs from the chart
    values_with_no_bonus: dict[Move, float] | None = None  # where a hit is best and 21 has bonuses

    @property
    def own_move(self) -> Move:
        """What the strategy that the player follows says."""
        return self.call.move if self.call else self.chart_move

    @property
    def advised(self) -> Move:
        """A counter is told the strategy's move, since the count is all that they can know."""
        return self.call.move if self.call else self.analysis.best

    @property
    def is_index_play(self) -> bool:
        """Whether the count calls for another move than the chart's."""
        return self.own_move is not self.chart_move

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

    def is_worse_for_a_bonus(self, move: Move) -> bool:
        """Whether this move would beat the best one, a hit, if no 21 paid a bonus."""
        values = self.values_with_no_bonus or {}
        return move in values and values[move] > values[Move.HIT]

    def is_mistake(self, move: Move) -> bool:
        """The best move is no mistake either, unless it goes against an index."""
        return move is not self.own_move and (
            self.cost(move) > 0 or self.turns_on_a_departure(move)
        )

    def turns_on_a_departure(self, move: Move) -> bool:
        """Whether an index play was due, or this move is one that was made too soon."""
        is_too_soon = self.call and move is self.call.departure and move is not self.own_move
        return self.is_index_play or bool(is_too_soon)


@lru_cache(maxsize=256)
def advise(position: Position, strategy: Strategy | None = None) -> Advice:
    """The value of each move, and what the chart and the player's own strategy say."""
    analysis, with_a_peek = engine.analyse(position), None
    takes_all = position.rules.hole_card is HoleCard.NONE
    may_come = 0 < analysis.dealer.get("natural", 0) < 1
    if takes_all and may_come and set(_SECOND_BETS) & set(position.moves):
        rules = replace(position.rules, hole_card=HoleCard.PEEK)
        with_a_peek = engine.analyse(position._replace(rules=rules)).values
    column = charts.column_of(position.rules, position.up)
    call = strategy.call(position, ranking_for(position, column)) if strategy else None
    has_bonus = position.rules.game.bonuses and analysis.best is Move.HIT
    no_bonus = _values_with_no_bonus(position) if has_bonus else None
    return Advice(position, analysis, chart_move(position, column), with_a_peek, call, no_bonus)


def _values_with_no_bonus(position: Position) -> dict[Move, float]:
    rules = replace(position.rules, game=position.rules.game._replace(bonuses=()))
    moves = tuple(move for move in position.moves if move is not Move.SPLIT)
    return engine.analyse(position._replace(rules=rules, moves=moves)).values


@lru_cache(maxsize=256 * EDGE_STEPS)
def edge_step(rules: Rules, unseen: Counts, step: int) -> Edge:
    """One of the `EDGE_STEPS` parts of `shoe_edge`, for a screen that shows its progress."""
    return edge.edge_of(rules, unseen, step, EDGE_STEPS)


def shoe_edge(rules: Rules, unseen: Counts) -> Edge:
    """The exact house edge of a round that is dealt from these cards."""
    parts = [edge_step(rules, unseen, step) for step in range(EDGE_STEPS)]
    return parts[0]._replace(value=sum(part.value for part in parts))


@lru_cache(maxsize=256)
def estimated_shoe_edge(rules: Rules, unseen: Counts) -> float:
    """Nearly `shoe_edge`, in a small part of the time."""
    return estimate.estimated_edge(rules, unseen)


@lru_cache(maxsize=64)
def side_edge(key: str, unseen: CardCounts) -> float:
    """The exact house edge of a side bet that is dealt from these cards."""
    return side_bet_edge(key, unseen)


def table_edge(rules: Rules) -> Edge:
    """The house edge from a full shoe."""
    return shoe_edge(rules, unseen_after(rules))


def chart(rules: Rules) -> Chart:
    return charts.chart_of(rules)


def study_cell(rules: Rules, situation: Situation) -> tuple[CellStudy, Advice]:
    """What lies behind a cell of the chart, and the advice on its likeliest hand."""
    found = cells.study(rules, situation)
    return found, advise(found.example)


@lru_cache(maxsize=8)
def costs_of_not_knowing(rules: Rules) -> dict[Situation, float]:
    """What each cell of the chart costs someone who guesses, as a share of a round's bet."""
    return habits.cost_of_not_knowing(rules)
