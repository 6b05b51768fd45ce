"""How a counter has bet and counted, from the sums of the saved rounds."""

from collections import Counter
from typing import NamedTuple

from game.features.coach.figures_text import percent
from game.features.counting.answers import Accuracy
from game.features.counting.count_text import count_name, signed
from game.features.counting.sums import CountSums
from game.features.counting.systems import SYSTEMS, System
from game.features.counting.tallies import as_reported
from game.model.money import Cents, dollars
from game.text.plurals import counted


class CountReview(NamedTuple):
    """The figures and sentences of the review's Counting tab."""

    sums: CountSums
    answers: Accuracy
    shoes_left: Accuracy

    @property
    def is_empty(self) -> bool:
        return not (self.sums.rounds or self.sums.planned or self.answers.asked)

    @property
    def bets(self) -> tuple[str, str]:
        """The share of bets that were the plan's, and a sentence about them."""
        sums = self.sums
        if not sums.planned:
            return "–", "No round was played with a betting plan."
        words = [f"{sums.on_plan:,} of {counted(sums.planned, 'bet', 'bets')} matched your plan."]
        if sums.above_plan:
            words.append(
                f"Too high: {sums.above_plan:,}, which {_cost(sums.cost_above, 'gained')}."
            )
        if sums.below_plan:
            words.append(f"Too low: {sums.below_plan:,}, which {_cost(sums.cost_below, 'saved')}.")
        too_soon = self.shoes_left.asked - self.shoes_left.right
        if too_soon:
            words.append(f"You left {counted(too_soon, 'good shoe', 'good shoes')}.")
        return percent(sums.on_plan / sums.planned), " ".join(words)

    @property
    def index_plays(self) -> tuple[str, str]:
        """The share of index plays that were right, and a sentence about them."""
        met, right = self.sums.index_plays, self.sums.right_index_plays
        if not met:
            return "–", "No index play has been graded yet."
        words = f"You got {right:,} of {counted(met, 'index play', 'index plays')} right."
        words += f" {met - right:,} missed, or made too soon." if right < met else ""
        return percent(right / met), words

    @property
    def quiz(self) -> tuple[str, str]:
        """The share of the quiz's answers that were right, and a sentence about them."""
        asked, right, miss = self.answers.asked, self.answers.right, self.answers.usual_miss
        if not asked:
            return "–", "Turn the quiz on to measure your counting."
        words = f"You got {right:,} of {counted(asked, 'quiz question', 'quiz questions')} right."
        words += f" A miss was off by {round(miss, 1):g}, on average." if right < asked else ""
        return percent(right / asked), words

    @property
    def _system(self) -> System:
        """Counts of two systems mean different things, so only the most played is shown."""
        played = Counter[str]()
        for (system, _), rounds in self.sums.rounds.items():
            played[system] += rounds
        return SYSTEMS[played.most_common(1)[0][0]]

    @property
    def count_name(self) -> str:
        return f"{self._system.name} {count_name(self._system)} before the deal"

    @property
    def by_count(self) -> dict[str, tuple[int, Cents]]:
        """The rounds and their net at each count, from the lowest met to the highest."""
        if not self.sums.rounds:
            return {}
        system, rounds, nets = self._system, Counter[int](), Counter[int]()
        for (key, exact), played in self.sums.rounds.items():
            if key == system.key:
                count = as_reported(exact, system)
                rounds[count] += played
                nets[count] += self.sums.net[key, exact]
        span = range(min(rounds), max(rounds) + 1)
        return {signed(count): (rounds[count], nets[count]) for count in span}


def _cost(cents: float, did_well: str) -> str:
    """What some bets were expected to cost, luck aside."""
    amount = dollars(round(abs(cents)))
    return f"{'cost' if cents >= 0 else did_well} {amount}, luck aside"
