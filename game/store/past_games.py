"""The list of games that have been played, newest first."""

from typing import NamedTuple

from game.store.database import Database
from game.store.loading import tally_of
from game.store.records import PastRound
from game.store.rounds import Rounds
from game.store.tally import TALLY_COLUMNS

_PLAYED = "FROM games WHERE wins + losses + pushes > 0"
_ROUNDS_TRIED = 20  # at each end of a game, in case some are bad


class PastGame(NamedTuple):
    id: int
    rounds: int
    first: PastRound | None  # None if none of its rounds can be read
    last: PastRound | None


class PastGames:
    def __init__(self, database: Database, rounds: Rounds) -> None:
        self._database = database
        self._rounds = rounds

    def count(self) -> int:
        return int(self._database.query(f"SELECT count(*) {_PLAYED}")[0][0])

    def newest_first(self, skip: int, most: int) -> list[PastGame]:
        query = f"SELECT id, {TALLY_COLUMNS} {_PLAYED} ORDER BY id DESC LIMIT ? OFFSET ?"
        return [
            PastGame(
                game,
                tally_of(self._rounds, game, counts).rounds,
                self._end(game, "ASC"),
                self.last_round(game),
            )
            for game, *counts in self._database.query(query, (most, skip))
        ]

    def last_round(self, game: int) -> PastRound | None:
        return self._end(game, "DESC")

    def _end(self, game: int, order: str) -> PastRound | None:
        rows = self._rounds.select(f"game = ? ORDER BY id {order} LIMIT {_ROUNDS_TRIED}", (game,))
        return next(filter(None, map(self._rounds.past, rows)), None)
