"""What each decision, and the shoe of each round, was worth."""

from sqlite3 import Connection
from typing import NamedTuple

from game.model import BlackjackError, Move, parse_cards
from game.model.shoe import Shoe
from game.store import records
from game.store.records import RoundRecord
from game.store.schema import Damaged


class Grade(NamedTuple):
    number: int  # of the move in its round, from 0
    move: Move
    best_move: Move
    value: float  # expected, in cents
    best_value: float
    mistake: bool  # it cost something, and was not the chart's move


class DealtRound(NamedTuple):
    id: int
    record: RoundRecord
    shoe: Shoe

    @property
    def fits_its_shoe(self) -> bool:
        try:
            self.record.replayed(self.shoe)
        except (Damaged, BlackjackError, IndexError):
            return False
        return True


def _with_shoes(connection: Connection, condition: str, most: int) -> tuple[DealtRound, ...]:
    """The newest rounds that meet an SQL condition, each with its whole shoe."""
    rows = connection.execute(
        f"""SELECT rounds.id, shoes.cards, seed, {records.ROUND_COLUMNS} FROM rounds
        JOIN shoes ON shoes.id = shoe JOIN rule_sets ON rule_sets.id = rule_set
        WHERE {condition} ORDER BY rounds.id DESC LIMIT {most:d}"""
    )
    shoes: dict[tuple[str, int], Shoe] = {}
    found = []
    for round_id, cards, seed, *rest in rows:
        if (cards, seed) not in shoes:
            shoes[cards, seed] = Shoe(parse_cards(cards), seed=int(seed))
        record = records.read_round(tuple(rest))
        found.append(DealtRound(round_id, record, shoes[cards, seed]))
    return tuple(found)


def shoe_of(connection: Connection, round_id: int) -> Shoe | None:
    found = _with_shoes(connection, f"rounds.id = {round_id:d}", 1)
    return next((each.shoe for each in found if each.fits_its_shoe), None)


def lacking(connection: Connection, column: str, most: int) -> tuple[DealtRound, ...]:
    return _with_shoes(connection, f"{column} IS NULL AND net IS NOT NULL", most)


def write_grades(connection: Connection, round_id: int, grades: tuple[Grade, ...]) -> None:
    rows = [(round_id, *grade) for grade in grades]
    connection.executemany("REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    # Summed here as well, so that a review reads one table.
    costs = [(grade.mistake, grade.best_value - grade.value) for grade in grades]
    connection.execute(
        """UPDATE rounds SET (decisions, best_moves, mistake_cost, chart_cost) = (?, ?, ?, ?)
        WHERE id = ?""",
        (
            len(grades),
            sum(not cost for _, cost in costs),
            sum(cost for mistake, cost in costs if mistake),
            sum(cost for mistake, cost in costs if not mistake),
            round_id,
        ),
    )


def write_edge(connection: Connection, round_id: int, edge: float) -> None:
    connection.execute("UPDATE rounds SET edge = ? WHERE id = ?", (edge, round_id))
