"""The sums that a review is made from.

`game` is one game's id, or None for all time at the tables: a mode's chips are no bankroll.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from typing import NamedTuple

from game.model.money import Cents
from game.model.rules import Rules
from game.model.spots import players
from game.stepwise import Steps
from game.store.database import Database
from game.store.grades import GRADE_COLUMNS, Grades, StoredMistake
from game.store.history import History
from game.store.layers import Row
from game.store.records import Note, RoundRecord
from game.store.rounds import WIDTH, Rounds

COSTLIEST = 5  # mistakes that are kept
_MOST_STRETCHES = 512
_ROWS_A_STEP = 512
_COST_OF_A_QUERY = 3  # in rows
_SPOTS_CORRELATE = 0.38  # a covariance of about 0.5 over a variance of about 1.3


@dataclass(slots=True)
class SideSums:
    """Totals over the player's side bets."""

    count: int = 0
    net: Cents = 0
    cost: float = 0
    squared_stakes: int = 0
    stakes_without_cost: Counter[tuple[str, int]] = field(default_factory=Counter)  # by key, decks

    def add(self, other: "SideSums") -> None:
        self.count += other.count
        self.net += other.net
        self.cost += other.cost
        self.squared_stakes += other.squared_stakes
        self.stakes_without_cost.update(other.stakes_without_cost)

    def add_round(self, record: RoundRecord, cost: float | None) -> None:
        self.net += record.side_net
        self.cost += cost or 0
        for key, stake in record.side_bets:
            self.count += 1
            self.squared_stakes += stake * stake
            if cost is None:
                self.stakes_without_cost[key, record.rules.decks] += stake


@dataclass(slots=True)
class Sums:
    """Totals over some rounds. Costs are in cents."""

    rounds: int = 0
    net: Cents = 0
    wins: int = 0
    losses: int = 0
    edge_cost: float = 0
    mistake_cost: float = 0
    chart_cost: float = 0
    decisions: int = 0
    right_moves: int = 0  # those that were no mistake
    hints: int = 0
    ungraded: int = 0
    without_edge: int = 0
    bets_without_edge: Counter[Rules] = field(default_factory=Counter)
    squared_bets: Counter[Rules] = field(default_factory=Counter)
    side: SideSums = field(default_factory=SideSums)
    # The rounds that have a note, and their net, by the note and the round's bet.
    noted_rounds: Counter[tuple[Note, Cents]] = field(default_factory=Counter)
    noted_net: Counter[tuple[Note, Cents]] = field(default_factory=Counter)
    costliest: list[StoredMistake] = field(default_factory=list)
    set_rounds: int = 0  # those whose first cards were set

    def add(self, other: "Sums") -> None:
        self.rounds += other.rounds
        self.set_rounds += other.set_rounds
        self.net += other.net
        self.wins += other.wins
        self.losses += other.losses
        self.edge_cost += other.edge_cost
        self.mistake_cost += other.mistake_cost
        self.chart_cost += other.chart_cost
        self.decisions += other.decisions
        self.right_moves += other.right_moves
        self.hints += other.hints
        self.ungraded += other.ungraded
        self.without_edge += other.without_edge
        self.bets_without_edge.update(other.bets_without_edge)
        self.squared_bets.update(other.squared_bets)
        self.side.add(other.side)
        self.noted_rounds.update(other.noted_rounds)
        self.noted_net.update(other.noted_net)
        self.costliest = _costliest([*self.costliest, *other.costliest])


def _costliest(mistakes: list[StoredMistake]) -> list[StoredMistake]:
    """A missed index play is a mistake even where, with those very cards, it cost nothing."""
    costly = (each for each in mistakes if each.best_value > each.value)
    return nlargest(COSTLIEST, costly, key=lambda each: each.best_value - each.value)


def _squared(record: RoundRecord) -> int:
    """What stands for the bet squared in a round's variance. Spots share a dealer, but no more."""
    apart = sum(spot.bet**2 for spot in players(record.spots))
    return round(apart + _SPOTS_CORRELATE * (record.bet**2 - apart))


class _Stretch(NamedTuple):
    first: int
    last: int
    length: int


class Ledger:
    def __init__(
        self, database: Database, rounds: Rounds, history: History, grades: Grades
    ) -> None:
        self._database = database
        self._rounds = rounds
        self._history = history
        self._grades = grades
        self._known: dict[int | None, dict[_Stretch, Sums]] = {}
        self._changes = 0
        grades.on_change = self._forget

    def _forget(self, round_id: int) -> None:
        self._changes += 1
        for known in self._known.values():
            for stretch in [each for each in known if each.first <= round_id <= each.last]:
                del known[stretch]

    def stretches(self, game: int | None) -> Steps[list[Sums]]:
        """The sums of consecutive stretches of rounds, of equal length but for the last."""
        ids = (yield from self._history.round_list(game)).ids
        # A power of two, so that a stretch that is known stays one as rounds are added.
        length = 1 << (len(ids) // _MOST_STRETCHES).bit_length()
        earlier, known = self._known.get(game, {}), dict[_Stretch, Sums]()
        parts = (ids[start : start + length] for start in range(0, len(ids), length))
        stretches = [_Stretch(part[0], part[-1], len(part)) for part in parts]
        known.update({each: earlier[each] for each in stretches if each in earlier})
        self._known[game], found, unrested = known, [], 0
        for number, stretch in enumerate(stretches):
            if (sums := known.get(stretch)) is None:
                sums, start, changes = Sums(), number * length, self._changes
                for first in range(start, start + stretch.length, _ROWS_A_STEP):
                    if unrested >= _ROWS_A_STEP:
                        unrested = 0
                        yield first / len(ids)
                    part = ids[first : min(first + _ROWS_A_STEP, start + stretch.length)]
                    self._add_to(sums, game, part[0], part[-1])
                    unrested += len(part) + _COST_OF_A_QUERY
                if changes == self._changes:  # or a grade may have come between two steps
                    known[stretch] = sums
            found.append(sums)
        return [sums for sums in found if sums.rounds]

    def _add_to(self, sums: Sums, game: int | None, first: int, last: int) -> None:
        condition = "id BETWEEN ? AND ?" + ("" if game is None else f" AND game = {game:d}")
        rows = self._rounds.select(condition, (first, last), GRADE_COLUMNS)
        for part in self._by_game(rows, with_modes=game is not None).values():
            sums.add(part)

    def by_game(self) -> dict[int, Sums]:
        """The sums of every game at a table, in one pass."""
        totals: defaultdict[int, Sums] = defaultdict(Sums)
        after, condition = -(2**63), f"id > ? ORDER BY id LIMIT {_ROWS_A_STEP}"
        while rows := self._rounds.select(condition, (after,), GRADE_COLUMNS):
            for game, sums in self._by_game(rows, with_modes=False).items():
                totals[game].add(sums)
            after = rows[-1][0]
        return totals

    def _by_game(self, rows: Sequence[Row], *, with_modes: bool) -> dict[int, Sums]:
        groups: defaultdict[tuple[object, object], list[Row]] = defaultdict(list)
        for row in rows:
            groups[row[1:3]].append(row)  # by game and rule set
        totals: defaultdict[int, Sums] = defaultdict(Sums)
        for (game, rule_set), group in groups.items():
            sums = self._under_one_rule_set(group)
            if sums and (with_modes or self._rounds.origin(game, rule_set).mode is None):
                totals[group[0][1]].add(sums)
        return totals

    def _under_one_rule_set(self, rows: list[Row]) -> Sums | None:
        sums, rules, bets_without_edge, squared_bets, with_mistakes = Sums(), None, 0, 0, set()
        for row in rows:
            record = self._rounds.record(row)
            if record is None or record.net is None:
                continue
            rules, bet = record.rules, record.bet
            edge, side_cost, decisions, _, mistake_cost, chart_cost = self._grades.read(
                row[0], row[WIDTH:]
            )
            sums.rounds += 1
            sums.set_rounds += record.is_set
            sums.net += record.net
            if record.net > 0:
                sums.wins += 1
            elif record.net < 0:
                sums.losses += 1
            squared_bets += bet * bet if len(record.spots) == 1 else _squared(record)
            if rules.side_bets:
                sums.side.add_round(record, side_cost)
            if record.note:
                sums.noted_rounds[record.note, bet] += 1
                sums.noted_net[record.note, bet] += record.net
            if edge is None:
                sums.without_edge += 1
                bets_without_edge += bet
            else:
                sums.edge_cost += bet * edge
            if decisions is None:
                sums.ungraded += 1
                continue
            sums.decisions += decisions
            sums.hints += len(record.hinted)
            sums.mistake_cost += mistake_cost
            sums.chart_cost += chart_cost
            if mistake_cost or record.strategy:  # a missed index play may have cost nothing
                with_mistakes.add(row[0])
        if rules is None:
            return None
        sums.squared_bets[rules] = squared_bets
        if bets_without_edge:
            sums.bets_without_edge[rules] = bets_without_edge
        mistakes = self._grades.mistakes_in(with_mistakes)
        sums.right_moves = max(sums.decisions - len(mistakes), 0)
        sums.costliest = _costliest(mistakes)
        return sums
