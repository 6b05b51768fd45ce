"""Luck against skill: what a result was made of."""

from collections.abc import Callable
from functools import reduce
from itertools import accumulate
from math import erfc, sqrt
from sqlite3 import Connection
from typing import NamedTuple

from game.model import Move
from game.model.money import Cents, dollars, signed_dollars
from game.model.rules import Rules
from game.odds.results import Edge
from game.store import ledger
from game.store.ledger import Sums

_FEWEST_TO_JUDGE = 10  # rounds; fewer are too far from a bell curve
_SHARE_POINTS = 20
_FEWEST_IN_A_SHARE = 12  # decisions


def _variance(rules: Rules) -> float:
    """Of one round per unit bet, roughly: second stakes widen the swings."""
    return 1.3 if rules.offers(Move.DOUBLE) or rules.offers(Move.SPLIT) else 0.98


class Review(NamedTuple):
    """The three parts are signed as gains, and add up to `net`."""

    stretches: tuple[Sums, ...]
    total: Sums
    has_edges: bool  # false while a table's edge that must stand in is not known

    @classmethod
    def read(
        cls, connection: Connection, game: int | None, edges: dict[int, Edge | None]
    ) -> "Review":
        variances = {number: _variance(r) for number, r in ledger.rule_sets(connection).items()}
        known = {number: edge.value for number, edge in edges.items() if edge}
        stretches = tuple(ledger.stretches(connection, game, known, variances))
        return cls(stretches, reduce(Sums.plus, stretches, Sums()), len(known) == len(edges))

    @property
    def house_edge(self) -> Cents:
        return -round(self.total.edge_cost)

    @property
    def mistakes(self) -> Cents:
        return -round(self.total.mistake_cost)

    @property
    def luck(self) -> Cents:
        return self.total.net - self.house_edge - self.mistakes

    @property
    def headline(self) -> str:
        net = self.total.net
        result = f"{'Up' if net > 0 else 'Down'} {dollars(abs(net))}" if net else "Even"
        edge, mistakes, luck = map(signed_dollars, (self.house_edge, self.mistakes, self.luck))
        return f"{result}: house edge {edge}, mistakes {mistakes}, luck {luck}"

    @property
    def luck_sentence(self) -> str:
        if self.total.rounds < _FEWEST_TO_JUDGE:
            return "That is too few rounds to call the luck unusual."
        spread = abs(self.luck) / sqrt(self.total.variance or 1)
        kind = "good" if self.luck > 0 else "bad"
        if spread < 1:
            return "That luck is ordinary: swings this size happen all the time."
        word = "a little" if spread < 1.65 else "unusually" if spread < 2.6 else "remarkably"
        one_in = 1 / max(erfc(spread / sqrt(2)) / 2, 1e-6)
        odds = f"about 1 in {one_in:.0f}" if one_in < 1000 else "fewer than 1 in 1,000"
        lucky = "lucky" if self.luck > 0 else "unlucky"
        return f"You were {word} {lucky}: {odds} such runs has luck this {kind}."

    @property
    def notes(self) -> list[str]:
        total, notes = self.total, [self.luck_sentence]
        if total.decisions:
            share = total.best_moves * 100 // total.decisions
            counts = f"{total.best_moves:,} of {total.decisions:,}"
            notes.append(f"Your move was the best one in {counts} decisions ({share}%).")
        if chart_cost := round(total.chart_cost):
            notes.append(
                f"Following the chart when the cards left favoured another move cost "
                f"{dollars(chart_cost)}. That is no mistake, so it counts as luck."
            )
        if self.house_edge > 0:
            notes.append("The house edge is a gain here: the shoes you bet on favoured you.")
        if total.ungraded:
            notes.append(f"The moves of {total.ungraded:,} of these rounds are not graded yet.")
        elif total.without_edge:
            rounds = f"{total.without_edge:,} of these rounds"
            notes.append(f"For {rounds}, the table’s edge stands in until the shoe’s is known.")
        return notes

    def running(
        self, amount: Callable[[Sums], float], start: Cents
    ) -> tuple[tuple[int, float], ...]:
        """Rounds played and a running total, for a graph."""
        so_far = accumulate(self.stretches, Sums.plus, initial=Sums())
        return tuple((sums.rounds, start + amount(sums)) for sums in so_far)

    def best_move_shares(self) -> tuple[tuple[int, float], ...]:
        """Rounds played, and the percentage of best moves since the point before."""
        enough = max(self.total.decisions // _SHARE_POINTS, _FEWEST_IN_A_SHARE)
        points, played, group = [], 0, Sums()
        for sums in self.stretches:
            played, group = played + sums.rounds, group.plus(sums)
            if group.decisions >= enough:
                points.append((played, 100 * group.best_moves / group.decisions))
                group = Sums()
        return tuple(points)


def expected(sums: Sums) -> float:
    """What these bets and moves were to be expected to win."""
    return -sums.edge_cost - sums.mistake_cost


def lacking_edges(connection: Connection, game: int | None) -> dict[int, Rules]:
    """The rule sets whose table's edge must stand in."""
    rules = ledger.rule_sets(connection)
    return {number: rules[number] for number in ledger.rule_sets_lacking_edges(connection, game)}
