"""Luck against skill: what a result was made of."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from math import erfc, sqrt
from typing import NamedTuple

from game.features.coach.figures_text import percent
from game.features.history.sums import Sums
from game.model import Move
from game.model.money import Cents, dollars, signed_dollars
from game.model.rules import Rules
from game.odds.side_bets import full_shoe_edge

WITHOUT_CONTESTS = "Tournaments, the Tour and days’ deals are left out: they have their own chips."
_FEWEST_TO_JUDGE = 10  # rounds; fewer are too far from a bell curve
_SIDE_BET_VARIANCE = 15.7  # for each unit staked; both pay tables give about this
_SHARE_POINTS = 20
_FEWEST_IN_A_SHARE = 12  # decisions


def round_variance(rules: Rules) -> float:
    """A round's rough variance for each unit bet. Second stakes widen the swings."""
    return 1.3 if rules.offers(Move.DOUBLE) or rules.offers(Move.SPLIT) else 0.98


class Review(NamedTuple):
    """The parts are signed as gains, and add up to `net`."""

    stretches: Sequence[Sums]
    total: Sums
    table_edges: Mapping[Rules, float]  # they stand in until a round's own edge is known

    @classmethod
    def of(cls, stretches: Sequence[Sums], table_edges: Mapping[Rules, float]) -> "Review":
        """Review consecutive stretches of rounds. One that was all sat out is in no graph."""
        return cls([sums for sums in stretches if sums.rounds], Sums.of(stretches), table_edges)

    @property
    def unknown_edges(self) -> list[Rules]:
        """The rules whose table's edge is needed, and has yet to be worked out."""
        return [rules for rules in self.total.bets_without_edge if rules not in self.table_edges]

    @property
    def has_edges(self) -> bool:
        return not self.unknown_edges

    def _edge_cost(self, sums: Sums) -> float:
        """What the rounds were expected to cost someone who makes no mistakes."""
        bets = sums.bets_without_edge
        estimated = sum(bets[rules] * self.table_edges.get(rules, 0) for rules in bets)
        return sums.edge_cost + estimated + sums.chart_cost

    def _side_cost(self, sums: Sums) -> float:
        """A full shoe's edge stands in until a round's own is known."""
        stakes = sums.side_stakes_without_cost
        return sums.side_cost + sum(stake * full_shoe_edge(*bet) for bet, stake in stakes.items())

    def expected(self, sums: Sums) -> float:
        """What these bets and moves were to be expected to win."""
        return -self._edge_cost(sums) - self._side_cost(sums) - sums.mistake_cost

    @property
    def house_edge(self) -> Cents:
        return -round(self._edge_cost(self.total))

    @property
    def is_mostly_set(self) -> bool:
        """Whether most rounds' first cards were set, so that they decide the edge."""
        return 2 * self.total.set_rounds > self.total.rounds

    @property
    def edge_name(self) -> str:
        return "Starting hands" if self.is_mostly_set else "House edge"

    @property
    def side_bet_edge(self) -> Cents:
        return -round(self._side_cost(self.total))

    @property
    def mistakes(self) -> Cents:
        return -round(self.total.mistake_cost)

    @property
    def luck(self) -> Cents:
        """What the edges and the mistakes leave unexplained."""
        return self.total.net - self.house_edge - self.side_bet_edge - self.mistakes

    @property
    def headline(self) -> str:
        """The result and its parts, in one line."""
        net = self.total.net
        result = f"{'Up' if net > 0 else 'Down'} {dollars(abs(net))}" if net else "Even"
        edge, mistakes, luck = map(signed_dollars, (self.house_edge, self.mistakes, self.luck))
        if self.total.side_bets:
            edge += f", side bets’ edge {signed_dollars(self.side_bet_edge)}"
        return f"{result}: {self.edge_name.lower()} {edge}, mistakes {mistakes}, luck {luck}"

    @property
    def luck_sentence(self) -> str:
        """A sentence on how unusual the luck was."""
        if self.total.rounds < _FEWEST_TO_JUDGE:
            return "That is too few rounds to call the luck unusual."
        variance = sum(
            bets * round_variance(rules) for rules, bets in self.total.squared_bets.items()
        )
        variance += _SIDE_BET_VARIANCE * self.total.squared_side_stakes
        spread = abs(self.luck) / sqrt(variance or 1)
        if spread < 1:
            return "That luck is ordinary: swings this size happen all the time."
        degree = "a little" if spread < 1.65 else "unusually" if spread < 2.6 else "remarkably"
        one_in = 1 / max(erfc(spread / sqrt(2)) / 2, 1e-6)
        odds = f"about 1 in {one_in:.0f}" if one_in < 1000 else "fewer than 1 in 1,000"
        if self.luck > 0:
            return f"You were {degree} lucky: {odds} such runs has luck this good."
        return f"You were {degree} unlucky: {odds} such runs has luck this bad."

    @property
    def notes(self) -> list[str]:
        """The sentences that go under the headline."""
        total, notes = self.total, self.remarks
        if total.decisions:
            share = percent(total.right_moves / total.decisions)
            counts = f"{total.right_moves:,} of {total.decisions:,}"
            notes.insert(1, f"Your move was right in {counts} decisions ({share}).")
        return notes

    @property
    def remarks(self) -> list[str]:
        """The notes without the share of right moves, for a screen that draws it."""
        total, notes = self.total, [self.luck_sentence]
        chart_cost = round(total.chart_cost)
        if chart_cost:
            strategy = "your strategy" if total.noted_rounds else "the chart"
            notes.append(
                f"Following {strategy} when the cards left favoured another move cost "
                f"{dollars(chart_cost)}. That is no mistake, so it counts in the "
                f"{self.edge_name.lower()}."
            )
        if self.house_edge > 0 and not self.is_mostly_set:
            notes.append("The house edge is a gain here: the shoes favoured you.")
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
        played = accumulate((sums.rounds for sums in self.stretches), initial=0)
        totals = accumulate(map(amount, self.stretches), initial=float(start))
        return tuple(zip(played, totals, strict=True))

    def right_move_shares(self) -> tuple[tuple[int, float], ...]:
        """Rounds played, and the percentage of right moves since the point before."""
        enough = max(self.total.decisions // _SHARE_POINTS, _FEWEST_IN_A_SHARE)
        points, played, decisions, right_moves, to_come = [], 0, 0, 0, self.total.decisions
        for sums in self.stretches:
            played += sums.rounds
            decisions += sums.decisions
            right_moves += sums.right_moves
            to_come -= sums.decisions
            # Too few for a point of their own join the last one, so the line reaches the end.
            is_last = played == self.total.rounds
            if decisions >= enough and (to_come >= enough or is_last):
                points.append((played, 100 * right_moves / decisions))
                decisions = right_moves = 0
        return tuple(points)
