"""The saved results of days' deals, and the rounds that they come from."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.features.daily.points import points_for
from game.model.money import Cents
from game.store.decoding import BadRow, whole
from game.store.records import DealtRound
from game.store.rows import AS_PLAYED
from game.store.store import Store

_UNUSED_COLUMNS = {"stars": 0, "net": 0, "best_net": 0}


class Result(NamedTuple):
    """How one try at a day's deal was played."""

    game: int
    contest: str  # the deal's key
    right_moves: int
    decisions: int
    given_up: Cents  # by mistakes, on average
    marks: str  # for each hand, + if every move in it was right, or else -

    @property
    def points(self) -> int:
        return points_for(self.marks, self.given_up)


class DayRecords:
    """The queries about days' deals."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._rounds = store.rounds

    def results(self) -> list[Result]:
        """Every result whose row is sound, oldest first."""
        found = []
        for result in self._database.select(Result, f"results ORDER BY {AS_PLAYED}"):
            with suppress(BadRow):
                found.append(_checked(result))
        return found

    def write_result(self, result: Result) -> None:
        """Save a result in place of any other of its game."""
        self._database.write([("results", result._asdict() | _UNUSED_COLUMNS)])

    def tries(self) -> dict[int, str]:
        """The key of each game at a day's deal, by the game's id, oldest first."""
        query = "SELECT id, table_name FROM games WHERE mode = 'day' ORDER BY id"
        return dict(self._database.query(query))

    def rounds_of(self, game: int) -> tuple[DealtRound, ...]:
        """A game's finished rounds in the order played, without any that is damaged."""
        rows = self._rounds.select("game = ? AND net IS NOT NULL ORDER BY id", game)
        return tuple(filter(None, map(self._rounds.dealt, rows)))


def _checked(result: Result) -> Result:
    whole(result.right_moves, result.decisions, result.given_up)
    are_texts = isinstance(result.contest, str) and isinstance(result.marks, str)
    if not (are_texts and re.fullmatch("[+-]{1,10}", result.marks)):
        raise BadRow
    if result.right_moves > result.decisions:
        raise BadRow
    is_faultless = result.right_moves == result.decisions
    if is_faultless == ("-" in result.marks) or (is_faultless and result.given_up):
        raise BadRow
    return result
