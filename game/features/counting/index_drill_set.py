"""One set of the drill of index plays: each hand comes with a count that is near its index."""

from functools import partial
from math import sqrt

from game.analysis.analyst import Analyst, NoAnswer
from game.analysis.questions import Advice, advise
from game.features.coach import remarks
from game.features.coach.remarks import Remark
from game.features.counting.count_text import count_name, signed
from game.features.counting.index_hands import IndexDrill
from game.features.counting.practice_shoes import shoe_at
from game.features.drills.drill_set import DrillPlan, DrillSet
from game.features.drills.hands import CardValues, DrillHand, cards_for
from game.features.drills.schedule import Schedule
from game.model import Move
from game.model.rules import Rules
from game.odds.results import Situation

_FROM_THE_INDEX = (-2, -1, -1, 0, 0, 1)
_LEAST_WORTH = 1e-7  # the player's own index may gain nothing, and must still come up


def index_plan(rules: Rules, drill: IndexDrill) -> DrillPlan:
    """Plan a set in which the valuable plays come up most."""
    weights = {
        situation: sqrt(max(play.worth, _LEAST_WORTH)) for situation, play in drill.plays.items()
    }
    return DrillPlan(
        "Index plays", rules, drill.hands, weights, make_set=partial(IndexDrillSet, drill)
    )


class IndexDrillSet(DrillSet):
    """A set in which each hand is dealt at a count."""

    def __init__(
        self, indices: IndexDrill, plan: DrillPlan, schedule: Schedule, analyst: Analyst, limit: int
    ) -> None:
        self._indices = indices
        self._system = indices.method.system
        super().__init__(plan, schedule, analyst, limit)

    @property
    def given(self) -> str:
        count = self._system.count(self.position.unseen)
        return f"{count_name(self._system).capitalize()} {signed(count)}"

    def _dealt(self, situation: Situation, values: CardValues) -> DrillHand:
        rules, source, play = self.plan.rules, self._source, self._indices.plays[situation]
        first, shown = cards_for(rules, values, situation.up, source)
        count = play.index_count + source.choice(_FROM_THE_INDEX)
        shoe = shoe_at(rules, self._system, count, first, shown, source)
        return DrillHand.from_shoe(rules, shoe, len(values), about_insurance=play.row is None)

    def _advice(self) -> Advice | NoAnswer:
        return self._analyst.ask(advise, self.position, self._indices.method, urgent=True)

    def _judged(self, advice: Advice, answer: Move | None) -> tuple[bool, Remark]:
        """Only the strategy's move is right here, whatever the exact cards would favour."""
        return answer is advice.own_move, remarks.by_the_index(advice, answer, remarks.EXAMPLE_BET)

    @property
    def question(self) -> str:
        if self.position.is_about_insurance:
            return f"{self.given}, with these cards seen. Do you take insurance?"
        return f"{self.given}, with these cards seen. What is your move?"
