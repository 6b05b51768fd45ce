"""What each decision, and the shoe of each round, was worth."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from game.model import Move
from game.model.moves import INSURANCE_ANSWERS
from game.model.rules import Rules
from game.stepwise import Steps
from game.store import decoding
from game.store.database import Database, State
from game.store.decoding import BadRow
from game.store.layers import Columns, Row
from game.store.records import DealtRound
from game.store.rounds import COLUMNS, NOT_PASSED_OVER, Rounds

GRADE_COLUMNS = "edge, side_cost, decisions, best_moves, mistake_cost, chart_cost"
_UNGRADED = (None,) * 6
_MOST_KEPT_IN_MEMORY = 1000  # rounds; past this, those of a file that cannot be written must wait
_ROUNDS_A_STEP = 5000


class Grade(NamedTuple):
    number: int  # of the move in its round, from 0
    move: Move
    best_move: Move
    value: float  # expected, in cents
    best_value: float
    mistake: bool  # as `Advice.is_mistake` says, by the strategy that the round was played by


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


class Grades:
    def __init__(self, database: Database, rounds: Rounds) -> None:
        self.on_change: Callable[[int], None] = lambda round_id: None
        self._database = database
        self._rounds = rounds

    def ungraded_rounds(self, most: int) -> tuple[DealtRound, ...]:
        """The newest finished rounds whose decisions are not graded."""
        return self._without("decisions", most)

    def rounds_without_edge(self, most: int) -> tuple[DealtRound, ...]:
        return self._without("edge", most)

    def _without(self, column: str, most: int) -> tuple[DealtRound, ...]:
        database, source = self._database, "rounds"
        if database.state is not State.SAVING:
            in_memory = database.query("SELECT count(*) FROM main.rounds")[0][0]
            source = "rounds" if in_memory < _MOST_KEPT_IN_MEMORY else "main.rounds"
        query = f"""SELECT {COLUMNS} FROM {source} WHERE {column} IS NULL AND net IS NOT NULL
            AND {NOT_PASSED_OVER} ORDER BY id DESC LIMIT {most:d}"""
        while rows := database.query(query):
            if found := tuple(filter(None, map(self._rounds.dealt, rows))):
                return found
        return ()

    def pass_over(self, round_id: int) -> None:
        """Do not offer this round for grading again before the next start."""
        self._rounds.pass_over(round_id)

    def write_grades(self, graded: Mapping[int, tuple[Grade, ...]]) -> None:
        rows: list[tuple[str, Columns]] = []
        for round_id, grades in graded.items():
            # Summed here as well, so that a review reads one table.
            costs = [(grade.mistake, grade.best_value - grade.value) for grade in grades]
            for row in self._amended(
                round_id,
                decisions=len(grades),
                best_moves=sum(not cost for _, cost in costs),
                mistake_cost=sum(cost for mistake, cost in costs if mistake),
                chart_cost=sum(cost for mistake, cost in costs if not mistake),
            ):
                rows.append(("rounds", row))
                rows += [("decisions", {"round": row["id"], **each._asdict()}) for each in grades]
        self._database.write(rows)

    def write_edges(self, edges: Mapping[int, RoundEdge]) -> None:
        amended = (self._amended(number, **edge._asdict()) for number, edge in edges.items())
        self._database.write(("rounds", row) for rows in amended for row in rows)

    def _amended(self, round_id: int, **changes: object) -> list[Columns]:
        """The round's whole row with these changes, or no row if the round has been lost."""
        round_id = self._database.ids.current(round_id)
        self.on_change(round_id)
        names = f"{COLUMNS}, {GRADE_COLUMNS}".split(", ")
        rows = self._rounds.select("id = ?", (round_id,), GRADE_COLUMNS)
        return [dict(zip(names, row, strict=True)) | changes for row in rows]

    def read(self, round_id: int, columns: Row) -> tuple[Any, ...]:
        """Check a round's GRADE_COLUMNS. Bad ones are cleared, to be worked out again."""
        edge, side_cost, decisions, best_moves, mistake_cost, chart_cost = columns
        is_sound = side_cost is None or _are_costs(side_cost, 0.0)
        if (
            is_sound
            and (edge is None or (type(edge) is float and abs(edge) < 10))
            and (
                decisions is None
                or (
                    type(decisions) is type(best_moves) is int
                    and _are_costs(mistake_cost, chart_cost)
                )
            )
        ):
            return columns
        cleared = dict.fromkeys(GRADE_COLUMNS.split(", "))
        self._database.write(("rounds", row) for row in self._amended(round_id, **cleared))
        return _UNGRADED

    def mistakes_in(self, round_ids: Collection[int]) -> list[StoredMistake]:
        if not round_ids:
            return []
        query = f"""SELECT round, number, move, best_move, value, best_value FROM decisions
            WHERE round IN ({", ".join("?" * len(round_ids))}) AND +mistake"""
        found = []
        for row in self._database.query(query, tuple(round_ids)):
            with suppress(BadRow):
                found.append(_read_mistake(row))
        return found

    def latest_mistakes(
        self, under: Callable[[Rules], bool], most: int
    ) -> Steps[list[StoredMistake]]:
        """The newest mistakes made under certain rules, insurance aside."""
        database, rule_sets = self._database, []
        for number, text in database.query("SELECT id, rules FROM rule_sets"):
            with suppress(BadRow):
                if under(decoding.read_rules(text)):
                    rule_sets.append(str(number))
        found: list[StoredMistake] = []
        query = f"""SELECT id, mistake_cost > 0 AND rule_set IN ({", ".join(rule_sets)}) FROM rounds
            WHERE id < ? ORDER BY id DESC LIMIT {_ROUNDS_A_STEP}"""
        before = 2**63 - 1
        while rule_sets and len(found) < most and (rows := database.query(query, (before,))):
            mistakes = self.mistakes_in([number for number, counts in rows if counts][: 2 * most])
            moved = (m for m in mistakes if not {m.move, m.best_move} <= set(INSURANCE_ANSWERS))
            found += sorted(moved, reverse=True)
            before = rows[-1][0]
            yield 0.0
        return found[:most]


def _are_costs(one: object, other: object) -> bool:
    return type(one) is float and type(other) is float and abs(one) + abs(other) < 1e30


def _read_mistake(row: Row) -> StoredMistake:
    round_id, number, move, best_move, value, best_value = row
    if not _are_costs(value, best_value):
        raise BadRow
    moves = decoding.read_move(move), decoding.read_move(best_move)
    return StoredMistake(round_id, decoding.whole(number)[0], *moves, value, best_value)
