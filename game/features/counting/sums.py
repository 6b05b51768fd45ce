"""Totals over the rounds that were played by a count."""

from collections import Counter
from dataclasses import dataclass, field

from game.features.counting.bet_checks import cost_off_plan
from game.features.counting.methods import CountNote
from game.features.history.sums import MILLION, Sums
from game.model.money import Cents


@dataclass(slots=True)
class CountSums:
    """`rounds` and `net` are of those played, by the system's key and the count before the deal."""

    rounds: Counter[tuple[str, int]] = field(default_factory=Counter)
    net: Counter[tuple[str, int]] = field(default_factory=Counter)
    on_plan: int = 0
    above_plan: int = 0
    below_plan: int = 0
    cost_above: float = 0  # of the bets above the plan, in cents; below zero they gained
    cost_below: float = 0
    index_plays: int = 0  # that were due, or were made too soon
    right_index_plays: int = 0

    @property
    def planned(self) -> int:
        return self.on_plan + self.above_plan + self.below_plan

    @classmethod
    def of(cls, sums: Sums) -> "CountSums":
        """Pick the counter's rounds out of a review's totals."""
        found = cls(index_plays=sums.departures, right_index_plays=sums.right_departures)
        for (note, bet), rounds in sums.noted_rounds.items():
            if isinstance(note, CountNote):
                if bet:
                    key = note.method.system.key, note.before_the_deal
                    found.rounds[key] += rounds
                    found.net[key] += sums.noted_net[note, bet]
                if note.planned_bet is not None:
                    edges = sums.noted_edges[note, bet] / MILLION
                    found._add_bets(bet, note.planned_bet, rounds, edges)
        return found

    def _add_bets(self, bet: Cents, planned: Cents, rounds: int, edges: float) -> None:
        if bet > planned:
            self.above_plan += rounds
            self.cost_above += cost_off_plan(bet, planned, edges)
        elif bet < planned:
            self.below_plan += rounds
            self.cost_below += cost_off_plan(bet, planned, edges)
        else:
            self.on_plan += rounds
