"""The totals that a review is made from."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any

from game.model.money import Cents
from game.model.rules import Rules
from game.model.spots import players
from game.store.decoding import read_move
from game.store.grades import StoredMistake
from game.store.records import Note, ReadNote, RoundRecord
from game.store.rows import RoundRow

MILLION = 10**6
_COSTLIEST = 5  # mistakes that are kept
_SPOTS_CORRELATE = 0.38  # a covariance of about 0.5 over a variance of about 1.3


@dataclass(slots=True)
class Sums:
    """Totals over some rounds. Costs are in cents, and side bets are the player's."""

    rounds: int = 0
    net: Cents = 0
    wins: int = 0
    losses: int = 0
    set_rounds: int = 0  # those whose first cards were set
    edge_cost: float = 0
    mistake_cost: float = 0
    chart_cost: float = 0
    decisions: int = 0
    right_moves: int = 0  # those that were no mistake
    departures: int = 0  # decisions where one from the chart was due, or was made too soon
    right_departures: int = 0
    hints: int = 0
    ungraded: int = 0
    without_edge: int = 0
    side_bets: int = 0
    side_net: Cents = 0
    side_cost: float = 0
    squared_side_stakes: int = 0
    # By the side bet's key and the rules.
    side_stakes_without_cost: Counter[tuple[str, Rules]] = field(default_factory=Counter)
    bets_without_edge: Counter[Rules] = field(default_factory=Counter)
    squared_bets: Counter[Rules] = field(default_factory=Counter)
    # The rounds that have a note, their net and their known house edges, by the note and the
    # round's bet. Only these take in the rounds that were sat out.
    noted_rounds: Counter[tuple[Note, Cents]] = field(default_factory=Counter)
    noted_net: Counter[tuple[Note, Cents]] = field(default_factory=Counter)
    noted_edges: Counter[tuple[Note, Cents]] = field(default_factory=Counter)  # in millionths
    costliest: list[StoredMistake] = field(default_factory=list)

    @classmethod
    def of(cls, parts: Iterable["Sums"]) -> "Sums":
        """Add up the sums of different rounds."""
        total, parts = cls(), list(parts)
        for name in _NUMBERS:
            setattr(total, name, sum([getattr(part, name) for part in parts]))
        for name in _COUNTERS:
            for counter in filter(None, (getattr(part, name) for part in parts)):
                getattr(total, name).update(counter)
        total.keep_costliest(mistake for part in parts for mistake in part.costliest)
        return total

    def keep_costliest(self, mistakes: Iterable[StoredMistake]) -> None:
        """Keep the worst few. A missed index play that cost nothing is not among them."""
        costly = [each for each in mistakes if each.cost > 0]
        self.costliest = sorted(costly, key=lambda each: each.cost, reverse=True)[:_COSTLIEST]

    def add_rounds(self, rules: Rules, rounds: list[tuple[RoundRow, RoundRecord]]) -> None:
        """Take in sound, finished rounds under these rules, but for which moves were right."""
        for row, record in rounds:
            if record.note:
                self.noted_rounds[record.note, row.bet] += 1
                self.noted_net[record.note, row.bet] += row.net or 0
                self.noted_edges[record.note, row.bet] += round((row.edge or 0) * MILLION)
        rounds = [(row, record) for row, record in rounds if row.bet]
        for row, record in rounds:
            self._add_round(row, record)
        self.squared_bets[rules] += sum(_squared_bet(row.bet, record) for row, record in rounds)
        if self.without_edge:
            self.bets_without_edge[rules] += sum(row.bet for row, _ in rounds if row.edge is None)

    def _add_round(self, row: RoundRow, record: RoundRecord) -> None:
        self.rounds += 1
        self.net += row.net
        self.wins += row.net > 0
        self.losses += row.net < 0
        self.set_rounds += record.is_set
        if record.rules.side_bets:
            self.side_net += record.side_net
            self.side_cost += row.side_cost or 0
            for key, stake in record.side_bets:
                self.side_bets += 1
                self.squared_side_stakes += stake**2
                if row.side_cost is None:
                    self.side_stakes_without_cost[key, record.rules] += stake
        if row.edge is None:
            self.without_edge += 1
        else:
            self.edge_cost += row.bet * row.edge
        if row.decisions is None:
            self.ungraded += 1
        else:
            self.decisions += row.decisions
            self.departures += row.departures or 0
            self.right_departures += row.right_departures or 0
            self.hints += len(record.hinted)
            self.mistake_cost += row.mistake_cost
            self.chart_cost += row.chart_cost

    def written(self) -> dict[str, Any]:
        """The sums of rounds under one set of rules, in a form that JSON can hold."""
        return {
            "numbers": {name: getattr(self, name) for name in _NUMBERS if getattr(self, name)},
            "squared_bets": self.squared_bets.total(),
            "bets_without_edge": self.bets_without_edge.total(),
            "side_stakes": [
                (key, stake) for (key, _), stake in self.side_stakes_without_cost.items()
            ],
            "notes": [
                (
                    note.written(),
                    bet,
                    rounds,
                    self.noted_net[note, bet],
                    self.noted_edges[note, bet],
                )
                for (note, bet), rounds in self.noted_rounds.items()
            ],
            "costliest": self.costliest,
        }

    @classmethod
    def read(cls, written: dict[str, Any], rules: Rules, read_note: ReadNote) -> "Sums":
        """The sums that `written` gave."""
        sums = cls(**written["numbers"])
        sums.squared_bets[rules] = written["squared_bets"]
        if sums.without_edge:
            sums.bets_without_edge[rules] = written["bets_without_edge"]
        for key, stake in written["side_stakes"]:
            sums.side_stakes_without_cost[key, rules] = stake
        for text, bet, rounds, net, edges in written["notes"]:
            note = read_note(text)
            if note:
                sums.noted_rounds[note, bet] = rounds
                sums.noted_net[note, bet] = net
                sums.noted_edges[note, bet] = edges
        sums.costliest = [
            StoredMistake(round_id, number, read_move(move), read_move(best), value, best_value)
            for round_id, number, move, best, value, best_value in written["costliest"]
        ]
        return sums


def _squared_bet(bet: Cents, record: RoundRecord) -> int:
    """What stands for the bet squared in a round's variance. Spots share a dealer, but no more."""
    if len(record.spots) == 1:
        return bet**2
    apart = sum(spot.bet**2 for spot in players(record.spots))
    return round(apart + _SPOTS_CORRELATE * (bet**2 - apart))


_NUMBERS = [each.name for each in fields(Sums) if each.default == 0]
_COUNTERS = [each.name for each in fields(Sums) if each.default_factory is Counter]
