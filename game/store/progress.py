"""The results of matches and days' deals, and the counts that awards are measured by."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.model.money import Cents
from game.store.database import Database
from game.store.decoding import BadRow, whole
from game.store.records import DAY_PREFIX, MATCH_PREFIX, DealtRound, PastRound
from game.store.rounds import NOT_PASSED_OVER, WIDTH, Rounds

_IS_A_CONTEST = f"(table_name GLOB '{MATCH_PREFIX}*' OR table_name GLOB '{DAY_PREFIX}*')"


class Result(NamedTuple):
    game: int
    contest: str  # its key
    stars: int
    right_moves: int
    decisions: int
    given_up: Cents  # by mistakes, on average
    net: Cents
    best_net: Cents  # what best play would have made with the same cards
    marks: str  # for each round, + if every move in it was right, or else -

    @property
    def accuracy(self) -> float:
        return self.right_moves / self.decisions if self.decisions else 1


class GradedRound(NamedTuple):
    id: int
    past: PastRound | None  # None if it is bad, or was never finished
    mistakes: Mapping[int, bool]  # for each move that was a choice, by its number
    is_open: bool  # at a table that the player has left


class Progress:
    def __init__(self, database: Database, rounds: Rounds) -> None:
        self._database = database
        self._rounds = rounds

    def results(self) -> list[Result]:
        """Every result whose row is sound, oldest first.

        A stand-in game has a negative id, and was played after the one that it stood in for.
        """
        found = []
        for row in self._database.query("SELECT * FROM results ORDER BY game < 0, abs(game)"):
            with suppress(BadRow):
                found.append(_checked(Result(*row)))
        return found

    def write_result(self, result: Result) -> None:
        game = self._database.ids.current(result.game)
        self._database.write([("results", result._replace(game=game)._asdict())])

    def attempts(self) -> dict[int, str]:
        """The key of each game of a contest, by the game's id, oldest first."""
        query = f"SELECT id, table_name FROM games WHERE {_IS_A_CONTEST} ORDER BY id"
        return dict(self._database.query(query))

    def rounds_of(self, game: int, skip: int = 0) -> tuple[DealtRound, ...]:
        condition = "game = ? AND net IS NOT NULL ORDER BY id LIMIT -1 OFFSET ?"
        rows = self._rounds.select(condition, (game, skip))
        return tuple(filter(None, map(self._rounds.dealt, rows)))

    def counts(self) -> dict[str, int]:
        rows = self._database.query("SELECT name, value FROM counts")
        return {n: v for n, v in rows if type(n) is str and type(v) is int and v >= 0}

    def write_counts(self, counts: Mapping[str, int]) -> None:
        self._database.write(("counts", {"name": n, "value": v}) for n, v in counts.items())

    def graded_after(self, round_id: int, most: int) -> list[GradedRound]:
        """The next rounds in the order dealt, up to one that is still being played or graded."""
        ungraded = f"decisions IS NULL AND {NOT_PASSED_OVER}"
        condition = f"id > ? ORDER BY id LIMIT {most + 1:d}"  # one more, to tell the newest round
        rows = self._rounds.select(condition, (round_id,), ungraded)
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


def _checked(result: Result) -> Result:
    whole(result.stars, result.right_moves, result.decisions, result.given_up)
    are_amounts = type(result.net) is type(result.best_net) is int
    are_texts = isinstance(result.contest, str) and isinstance(result.marks, str)
    if not (are_amounts and are_texts and re.fullmatch("[+-]{1,99}", result.marks)):
        raise BadRow
    if result.stars > 3 or result.right_moves > result.decisions:
        raise BadRow
    is_faultless = result.right_moves == result.decisions
    if is_faultless == ("-" in result.marks) or (is_faultless and result.given_up):
        raise BadRow
    return result
