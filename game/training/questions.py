"""What the analyst can be asked. Each loads the engine only where it is answered."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.counting.methods import Method, Plays
from game.model import Move
from game.model.rule_keys import written
from game.model.rules import HoleCard, Rules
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

if TYPE_CHECKING:  # the plain game never loads these
    from game.counting.correlations import Correlations
    from game.counting.plays import Call, Indices

_SECOND_BETS = (Move.DOUBLE, Move.SPLIT)
_known_indices: "dict[tuple[Rules, str], Indices]" = {}


class Advice(NamedTuple):
    position: Position
    analysis: Analysis
    chart_move: Move
    values_with_a_peek: dict[Move, float] | None = None  # where a late blackjack takes second bets
    call: "Call | None" = None  # for someone who makes index plays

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

    def is_mistake(self, move: Move) -> bool:
        """The best move is no mistake either, unless an index play was due."""
        return move is not self.own_move and (self.cost(move) > 0 or self.is_index_play)


@lru_cache(maxsize=256)
def advise(position: Position, method: Method | None = None) -> Advice:
    from game.odds.analysis import analyse
    from game.odds.chart import column_of

    analysis, with_a_peek = analyse(position), None
    takes_all = position.rules.hole_card is HoleCard.NONE
    may_come = 0 < analysis.dealer.get("natural", 0) < 1
    if takes_all and may_come and set(_SECOND_BETS) & set(position.moves):
        rules = replace(position.rules, hole_card=HoleCard.PEEK)
        with_a_peek = analyse(position._replace(rules=rules)).values
    column = column_of(position.rules, position.up)
    call = None
    if method and method.plays is not Plays.NONE:
        from game.counting.plays import Playbook
        from game.counting.systems import SYSTEMS

        plays = indices(position.rules, method.system).chosen(method.plays)
        call = Playbook(SYSTEMS[method.system], plays).call(position, ranking_for(position, column))
    return Advice(position, analysis, chart_move(position, column), with_a_peek, call)


def indices(rules: Rules, system: str, folder: Path | None = None) -> "Indices":
    """Work them out once. They are kept in this process, and in the data `folder` if given."""
    from game.counting.systems import SYSTEMS
    from game.store.kept import Kept

    kept = Kept(folder, "indices", written(rules), SYSTEMS[system])
    on_file = kept.indices()
    if (found := on_file or _known_indices.get((rules, system))) is None:
        from game.counting.indices import work_out

        found = work_out(rules, SYSTEMS[system])
    if not on_file:
        kept.write(found)
    _known_indices[rules, system] = found
    return found


def correlations(rules: Rules, system: str) -> "Correlations":
    from game.counting.correlations import correlations_of
    from game.counting.systems import SYSTEMS

    return correlations_of(rules, SYSTEMS[system])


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
