"""Totals over the rounds that were played by a count."""

from collections import Counter
from dataclasses import dataclass, field

from game.features.counting.methods import CountNote
from game.features.history.sums import Sums


@dataclass(slots=True)
class CountSums:
    """`rounds` and `net` are by the system's key and the count before the deal."""

    rounds: Counter[tuple[str, int]] = field(default_factory=Counter)
    net: Counter[tuple[str, int]] = field(default_factory=Counter)
    on_plan: int = 0
    above_plan: int = 0
    below_plan: int = 0

    @property
    def planned(self) -> int:
        return self.on_plan + self.above_plan + self.below_plan

    @classmethod
    def of(cls, sums: Sums) -> "CountSums":
        """Pick the counter's rounds out of a review's totals."""
        found = cls()
        for (note, bet), rounds in sums.noted_rounds.items():
            if isinstance(note, CountNote):
                key = note.method.system, note.before_the_deal
                found.rounds[key] += rounds
                found.net[key] += sums.noted_net[note, bet]
                if note.planned_bet is not None:
                    found.on_plan += rounds * (bet == note.planned_bet)
                    found.above_plan += rounds * (bet > note.planned_bet)
                    found.below_plan += rounds * (bet < note.planned_bet)
        return found
