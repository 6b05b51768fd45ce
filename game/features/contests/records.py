"""The saved results of contests, and the rounds that they come from."""

import re
from collections.abc import Container
from contextlib import suppress
from typing import NamedTuple

from game.model.money import Cents
from game.store.decoding import BadRow, whole
from game.store.records import DealtRound
from game.store.rows import AS_PLAYED
from game.store.store import Store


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
        """The share of right moves, which is all of them where there was no choice."""
        return self.right_moves / self.decisions if self.decisions else 1


class ContestRecords:
    """The queries about contests."""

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
        self._database.write([("results", result._asdict())])

    def attempts(self) -> dict[int, str]:
        """The key of each game that was not at a table, by the game's id, oldest first."""
        query = "SELECT id, table_name FROM games WHERE mode IS NOT NULL ORDER BY id"
        return dict(self._database.query(query))

    def rounds_of(self, game: int, leave_out: Container[int] = ()) -> tuple[DealtRound, ...]:
        """A game's finished rounds in the order played, but for those with certain ids."""
        finished = self._rounds.select("game = ? AND net IS NOT NULL ORDER BY id", game)
        rows = (row for row in finished if row.id not in leave_out)
        return tuple(filter(None, map(self._rounds.dealt, rows)))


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
