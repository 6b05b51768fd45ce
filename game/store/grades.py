"""What each decision, and the shoe of each round, was worth."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.model import Move
from game.store.database import Database, State
from game.store.decoding import BadRow, are_costs, has_sound_grades, read_move, whole
from game.store.layers import Columns
from game.store.records import DealtRound
from game.store.rounds import Rounds
from game.store.rows import GRADE_COLUMNS, RoundRow

_MOST_KEPT_IN_MEMORY = 1000  # rounds; past this, those of a file that cannot be written must wait
_SAT_OUT = "bet = 0 AND game NOT IN (SELECT id FROM games WHERE mode IS NOT NULL)"  # at a table


class Grade(NamedTuple):
    number: int  # of the move in its round, from 0
    move: Move
    best_move: Move
    value: float  # expected, in cents
    best_value: float
    mistake: bool  # as `Advice.is_mistake` says, by the strategy that the round was played by
    departure: bool = False  # as `Advice.turns_on_a_departure` says


class RoundEdge(NamedTuple):
    edge: float  # for each unit of the opening bets
    side_cost: float | None = None  # what the side bets were expected to cost, in cents


class StoredMistake(NamedTuple):
    round: int
    number: int
    move: Move
    best_move: Move
    value: float
    best_value: float

    @property
    def cost(self) -> float:
        return self.best_value - self.value


class Grades:
    """The grades, and the rounds that still lack them."""

    def __init__(self, database: Database, rounds: Rounds) -> None:
        self._database = database
        self._rounds = rounds

    def ungraded_rounds(self, most: int) -> tuple[DealtRound, ...]:
        """The newest finished rounds whose decisions are not graded."""
        return self._without("decisions", most)

    def rounds_without_edge(self, most: int) -> tuple[DealtRound, ...]:
        """The newest finished rounds whose own house edge is not known, sat out or not."""
        return self._without("edge", most)

    def _without(self, column: str, most: int) -> tuple[DealtRound, ...]:
        database, table = self._database, "rounds"
        if database.state is not State.SAVING:
            in_memory = database.value("SELECT count(*) FROM main.rounds")
            table = "rounds" if in_memory < _MOST_KEPT_IN_MEMORY else "main.rounds"
        lacking = f"""{table} WHERE {column} IS NULL AND (net IS NOT NULL OR {_SAT_OUT})
            AND id NOT IN passed_over ORDER BY id DESC LIMIT ?"""
        while True:
            rows = database.select(RoundRow, lacking, most)
            found = tuple(filter(None, map(self._rounds.dealt, rows)))
            if found or not rows:
                return found
            for bad in rows:
                self.pass_over(bad.id)

    def pass_over(self, round_id: int) -> None:
        """Do not offer this round for grading again before the next start."""
        self._database.query("REPLACE INTO passed_over VALUES (?)", (round_id,))

    def is_passed_over(self, round_id: int) -> bool:
        return bool(self._database.value("SELECT ? IN passed_over", round_id))

    def write_grades(self, graded: Mapping[int, tuple[Grade, ...]]) -> None:
        """Save the grades of some rounds, by their ids. Each round's row gets their sums."""
        rows: list[tuple[str, Columns]] = []
        for round_id, grades in graded.items():
            row = self._rounds.with_id(round_id)
            if row is None:
                continue
            row = row._replace(
                decisions=len(grades),
                best_moves=sum(each.best_value == each.value for each in grades),
                mistake_cost=sum(each.best_value - each.value for each in grades if each.mistake),
                chart_cost=sum(each.best_value - each.value for each in grades if not each.mistake),
                departures=sum(each.departure for each in grades),
                right_departures=sum(each.departure and not each.mistake for each in grades),
            )
            rows.append(("rounds", row._asdict()))
            rows += [("decisions", {"round": row.id, **each._asdict()}) for each in grades]
        self._database.write(rows)

    def write_edges(self, edges: Mapping[int, RoundEdge]) -> None:
        """Save the edges of some rounds, by their ids."""
        found = ((self._rounds.with_id(round_id), edge) for round_id, edge in edges.items())
        self._database.write(
            ("rounds", row._asdict() | edge._asdict()) for row, edge in found if row
        )

    def mended(self, row: RoundRow) -> RoundRow:
        """The round with its grades cleared if they are bad, so that they are worked out again."""
        if not has_sound_grades(row):
            row = row._replace(**dict.fromkeys(GRADE_COLUMNS))
            self._database.write([("rounds", row._asdict())])
        return row

    def mistakes_in(self, round_ids: Iterable[int]) -> list[StoredMistake]:
        """The mistakes of some rounds. One whose row is bad is left out."""
        # The plus keeps SQLite from going through the index of all mistakes.
        source = f"decisions WHERE round IN ({', '.join(map(str, round_ids))}) AND +mistake"
        found = []
        for row in self._database.select(StoredMistake, source):
            with suppress(BadRow):
                whole(row.number)
                move, best_move = read_move(row.move), read_move(row.best_move)
                if are_costs(row.value, row.best_value):
                    found.append(row._replace(move=move, best_move=best_move))
        return found
