"""The saved counts that awards are measured by, and the rounds that add to them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.store.records import PastRound
from game.store.store import Store


class GradedRound(NamedTuple):
    id: int
    past: PastRound | None  # None if it is bad, or was never finished
    mistakes: Mapping[int, bool]  # for each move that was a choice, by its number
    is_open: bool  # at a table that the player has left


class AwardRecords:
    """The queries about awards."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._rounds = store.rounds
        self._grades = store.grades

    def counts(self) -> dict[str, int]:
        """Every count whose row is sound, by its name."""
        query = """SELECT name, value FROM counts
            WHERE typeof(name) = 'text' AND typeof(value) = 'integer' AND value >= 0"""
        return dict(self._database.query(query))

    def write_counts(self, counts: Mapping[str, int]) -> None:
        """Save some counts, and leave the others as they are."""
        rows = ({"name": name, "value": value} for name, value in counts.items())
        self._database.write(("counts", row) for row in rows)

    def graded_after(self, round_id: int, most: int) -> list[GradedRound]:
        """The next rounds in the order dealt, up to one that is still being played or graded."""
        rows = self._rounds.after(round_id, most + 1)  # one more, to tell the newest round
        found = []
        for row in rows[:most]:
            past = self._rounds.past(row)
            is_ungraded = row.decisions is None and not self._grades.is_passed_over(row.id)
            is_open = is_ungraded and not past and row.bet != 0 and row.id not in self._rounds.bad
            if (is_ungraded and past) or (is_open and row is rows[-1]):
                break
            found.append(GradedRound(row.id, past, self._mistakes_in(row.id), is_open))
        return found

    def _mistakes_in(self, round_id: int) -> dict[int, bool]:
        query = "SELECT number, mistake FROM decisions WHERE round = ?"
        rows = self._database.query(query, (round_id,))
        return {number: bool(mistake) for number, mistake in rows}
