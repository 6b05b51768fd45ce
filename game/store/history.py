"""Questions about finished rounds. `game` is one game's id, or None for all time."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.model.shoe import Shoe
from game.store.database import Database
from game.store.loading import Loaded, load_game, tally_of
from game.store.records import PastRound, Place
from game.store.rounds import Rounds
from game.store.rows import GameRow, RoundRow
from game.store.tally import Tally

_ROWS_AT_ONCE = 500
_ROWS_AT_AN_END = 20


class PastShoe(NamedTuple):
    shoe: Shoe
    is_secret: bool  # another window may still be dealing from it


class History:
    """Finished rounds as records. A bad one is left out."""

    def __init__(self, database: Database, rounds: Rounds) -> None:
        self._database = database
        self._rounds = rounds

    def round(self, round_id: int) -> PastRound | None:
        row = self._rounds.with_id(round_id)
        return self._rounds.past(row) if row else None

    def shoe_of(self, past: PastRound) -> PastShoe | None:
        """The shoe that the round was dealt from, if it still plays out from there."""
        row = self._rounds.with_id(past.id)
        dealt = self._rounds.dealt(row) if row else None
        if dealt is None or dealt.shoe is None:
            return None
        return PastShoe(dealt.shoe, self._database.is_left_to_others)

    def oldest_first(self, game: int | None = None) -> Iterator[PastRound]:
        return self._finished(self._rounds.batches(game, _ROWS_AT_ONCE))

    def first_round(self, game: int) -> PastRound | None:
        return next(self._finished(self._rounds.batches(game, _ROWS_AT_AN_END)), None)

    def last_round(self, game: int) -> PastRound | None:
        batches = self._rounds.batches(game, _ROWS_AT_AN_END, newest_first=True)
        return next(self._finished(batches), None)

    def _finished(self, batches: Iterator[list[RoundRow]]) -> Iterator[PastRound]:
        return filter(None, map(self._rounds.past, chain.from_iterable(batches)))

    def tally(self, game: int | None) -> Tally:
        """Add up one game, or all at the tables, where a record is the best of any game.

        The counts of one game alone are checked against its rounds.
        """
        which = "mode IS NULL" if game is None else f"id = {game:d}"
        total = Tally(0)
        for row in self._database.select(GameRow, f"games WHERE {which}"):
            total.add(tally_of(self._database, self._rounds, row, check=game is not None))
        return total

    def current_game(self, table: str) -> Loaded:
        """The game that a table would go on with. Nothing is written."""
        return load_game(self._database, self._rounds, Place(table))
