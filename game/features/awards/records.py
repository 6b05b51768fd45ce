"""The saved counts that awards are measured by, and the rounds that add to them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.store.records import PastRound
from game.store.rounds import NOT_PASSED_OVER, WIDTH
from game.store.store import Store


class GradedRound(NamedTuple):
    """A round as the awards take it in."""

    id: int
    past: PastRound | None  # None if it is bad, or was never finished
    mistakes: Mapping[int, bool]  # for each move that was a choice, by its number
    is_open: bool  # at a table that the player has left


class AwardRecords:
    """The queries about awards."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._rounds = store.rounds

    def counts(self) -> dict[str, int]:
        """The saved counts by their names, without any that is damaged."""
        rows = self._database.query("SELECT name, value FROM counts")
        return {n: v for n, v in rows if type(n) is str and type(v) is int and v >= 0}

    def write_counts(self, counts: Mapping[str, int]) -> None:
        self._database.write(("counts", {"name": n, "value": v}) for n, v in counts.items())

    def graded_after(self, round_id: int, most: int) -> list[GradedRound]:
        """The next rounds in the order dealt, up to one that is still being played or graded."""
        ungraded = f"decisions IS NULL AND {NOT_PASSED_OVER}"
        rows = self._rounds.after(round_id, most + 1, ungraded)  # one more, to tell the newest
        found = []
        for row in rows[:most]:
            past, is_ungraded = self._rounds.past(row), bool(row[WIDTH])
            is_open = is_ungraded and not past and row[0] not in self._rounds.bad
            if (is_ungraded and past) or (is_open and row is rows[-1]):
                break
            query = "SELECT number, mistake FROM decisions WHERE round = ?"
            mistakes = {number: bool(m) for number, m in self._database.query(query, (row[0],))}
            found.append(GradedRound(row[0], past, mistakes, is_open))
        return found
