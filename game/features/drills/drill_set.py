"""One set of a drill: a hand at a time, each answered and graded."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import SystemRandom
from statistics import median
from typing import NamedTuple

from game.analysis.analyst import Analyst, NoAnswer
from game.analysis.questions import Advice, advise
from game.features.coach import remarks
from game.features.coach.remarks import Remark
from game.features.drills.hands import CardValues, Drill, DrillHand, pick_a_hand
from game.features.drills.schedule import KNOWN_AFTER_A_MISS, Schedule, interest
from game.model import Move
from game.model.rules import Rules
from game.model.view import View
from game.odds.position import Position
from game.odds.results import DOUBLED, TOKEN, Situation
from game.text.plurals import counted

SET_LENGTH = 20
_GIVEN = {"": "", TOKEN: "On a free token", DOUBLED: "You have doubled"}
_MOST_REPEATS = KNOWN_AFTER_A_MISS  # of a situation in one set


class DrillPlan(NamedTuple):
    """What a set asks about."""

    name: str
    rules: Rules
    drill: Drill
    weights: Mapping[Situation, float] | None = None  # how likely each is to come up
    focus: Sequence[Situation] = ()  # one of these is every other hand
    # For a set that is not about the chart: what deals and judges it, in place of `DrillSet`.
    make_set: "Callable[[DrillPlan, Schedule, Analyst, int], DrillSet] | None" = None

    @property
    def length(self) -> int:
        """A drill of very few situations stops when each can have become known."""
        return min(SET_LENGTH, _MOST_REPEATS * len(self.drill))


class Verdict(NamedTuple):
    """One hand of a set, with the player's answer and how it was judged."""

    situation: Situation
    view: View
    answer: Move | None  # None if the time ran out
    seconds: float
    is_right: bool
    remark: Remark

    @property
    def best(self) -> Move:
        return self.remark.advice.advised

    @property
    def words(self) -> str:
        if self.answer is None:
            return "Time is up"
        best = remarks.move_word(self.remark.advice.position, self.best)
        return "Right" if self.is_right else f"Better to {best}"


class DrillSet:
    """A set of hands, dealt one by one. `limit` is the seconds allowed for each, or 0."""

    def __init__(
        self, plan: DrillPlan, schedule: Schedule, analyst: Analyst, limit: int = 0
    ) -> None:
        self.plan = plan
        self.schedule = schedule
        self.limit = limit
        self.verdicts: list[Verdict] = []
        self._analyst = analyst
        self._source = SystemRandom()
        self._weights = plan.weights or {each: interest(each) for each in plan.drill}
        self.deal()

    @property
    def position(self) -> Position:
        return Position.of(self.hand.view)

    @property
    def number(self) -> int:
        """The number of the hand on the table. The first is 1."""
        return len(self.verdicts) + (self.verdict is None)

    @property
    def is_over(self) -> bool:
        return len(self.verdicts) == self.plan.length

    @property
    def right(self) -> int:
        """How many hands have been answered rightly."""
        return sum(each.is_right for each in self.verdicts)

    @property
    def score(self) -> str:
        return f"{self.right} of {len(self.verdicts)}"

    @property
    def usual_seconds(self) -> float:
        """The median, which one interruption does not move."""
        return median(each.seconds for each in self.verdicts)

    @property
    def missed(self) -> list[Verdict]:
        """The last miss of each situation."""
        return list({each.situation: each for each in self.verdicts if not each.is_right}.values())

    def times_missed(self, situation: Situation) -> int:
        return sum(each.situation == situation and not each.is_right for each in self.verdicts)

    def plan_for_the_missed(self) -> DrillPlan:
        drill = {each.situation: [each.remark.advice.position.hand] for each in self.missed}
        return DrillPlan(
            "The hands you missed", self.plan.rules, drill, make_set=self.plan.make_set
        )

    def deal(self) -> None:
        """Deal the hand that the schedule picks next."""
        plan, asked = self.plan, Counter(each.situation for each in self.verdicts)
        weights = {  # a stubborn miss must not fill the set
            each: weight
            for each, weight in self._weights.items()
            if asked[each] < _MOST_REPEATS or each in plan.focus
        }
        on_focus = len(self.verdicts) % 2 == 0
        turn = {each: weights[each] for each in weights if (each in plan.focus) == on_focus}
        self._situation = situation = self.schedule.pick(turn or weights, self._source)
        values = pick_a_hand(plan.rules, plan.drill[situation], self._source)
        self.hand = self._dealt(situation, values)
        self.answer: Move | None = None
        self.verdict: Verdict | None = None
        self.seconds = 0.0
        self._was_known = not self.schedule.answers_to_go(situation)

    def _dealt(self, situation: Situation, values: CardValues) -> DrillHand:
        return DrillHand.deal(
            self.plan.rules, values, situation.up, self._source, situation.row.part
        )

    @property
    def given(self) -> str:
        """What the player is told besides the cards."""
        return _GIVEN[self._situation.row.part]

    @property
    def question(self) -> str:
        return "What is the best move?"

    @property
    def is_asking(self) -> bool:
        """Whether the hand still waits for an answer."""
        return self.answer is None and not (self.limit and self.seconds >= self.limit)

    def think(self, seconds: float) -> None:
        """Let time pass while the player can see the hand."""
        if self.is_asking:
            self.seconds = min(self.seconds + seconds, self.limit or self.seconds + seconds)

    def choose(self, move: Move) -> None:
        if self.is_asking:
            self.answer = move

    def _advice(self) -> Advice | NoAnswer:
        return self._analyst.ask(advise, self.position, urgent=True)

    def grade(self) -> Verdict | None:
        """Give the verdict, once, as soon as there is both an answer and the coach's advice."""
        if self.verdict:
            return None
        advice = self._advice()  # sent for while the player thinks, so that it is ready
        if not advice or self.is_asking:
            return None
        is_right, remark = self._judged(advice, self.answer)
        self.schedule.record(self._situation, right=is_right)
        self.verdict = Verdict(
            self._situation, self.hand.view, self.answer, self.seconds, is_right, remark
        )
        self.verdicts.append(self.verdict)
        return self.verdict

    def _judged(self, advice: Advice, answer: Move | None) -> tuple[bool, Remark]:
        is_right = answer is not None and not advice.is_mistake(answer)
        return is_right, remarks.in_a_drill(advice, answer)

    def hint(self) -> str:
        """The question, until it is graded."""
        if self.verdict:
            return ""
        advice = self._advice()
        return self.question if self.is_asking or advice else advice.value

    def standing(self) -> str:
        """How near the hand that has been graded is to being known."""
        if not (self.verdict and self.verdict.is_right):
            return "This hand comes back until you know it"
        to_go = self.schedule.answers_to_go(self._situation)
        if to_go:
            return f"Known after {counted(to_go, 'more right answer', 'more right answers')}"
        return "" if self._was_known else "This hand now counts as known"
