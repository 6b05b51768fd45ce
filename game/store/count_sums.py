"""Totals over the rounds that were played by a count."""

from collections import Counter
from dataclasses import dataclass, field

from game.counting.methods import Counted
from game.model.money import Cents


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

    def add(self, other: "CountSums") -> None:
        self.rounds.update(other.rounds)
        self.net.update(other.net)
        self.on_plan += other.on_plan
        self.above_plan += other.above_plan
        self.below_plan += other.below_plan

    def add_round(self, counted: Counted, bet: Cents, net: Cents) -> None:
        key = counted.method.system, counted.before_the_deal
        self.rounds[key] += 1
        self.net[key] += net
        if (planned := counted.planned_bet) is not None:
            self.on_plan += bet == planned
            self.above_plan += bet > planned
            self.below_plan += bet < planned
