"""Questions about finished rounds. `game` is one game's id, or None for all time."""

from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.model.money import Cents
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.stepwise import Steps
from game.store.database import Database
from game.store.loading import load_game, tally_of
from game.store.records import PastRound, Place
from game.store.rounds import Rounds
from game.store.tally import TALLY_COLUMNS, Tally

_IDS_A_STEP = 8000
_ROWS_AT_ONCE = 500


class PastShoe(NamedTuple):
    shoe: Shoe
    is_secret: bool  # another window may still be dealing from it


class RoundList:
    """The finished rounds as they stood when it was read. It holds only their ids."""

    def __init__(self, history: "History", ids: "array[int]") -> None:
        self._history = history
        self.ids = ids  # oldest first

    def __len__(self) -> int:
        return len(self.ids)

    def newest_first(self, skip: int, most: int) -> list[PastRound]:
        """A round that turns out to be bad leaves the list, and an older one moves up."""
        found: list[PastRound] = []
        place = len(self.ids) - 1 - skip
        while place >= 0 and len(found) < most:
            if past := self._history.round(self.ids[place]):
                found.append(past)
            else:
                del self.ids[place]
            place -= 1
        return found


class History:
    def __init__(self, database: Database, rounds: Rounds) -> None:
        self._database = database
        self._rounds = rounds

    def round(self, round_id: int) -> PastRound | None:
        rows = self._rounds.select("id = ?", (self._database.ids.current(round_id),))
        return self._rounds.past(rows[0]) if rows else None

    def shoe_of(self, past: PastRound) -> PastShoe | None:
        """The shoe that the round was dealt from, if it still plays out from there."""
        rows = self._rounds.select("id = ?", (self._database.ids.current(past.id),))
        dealt = self._rounds.dealt(rows[0]) if rows else None
        if dealt is None or dealt.shoe is None:
            return None
        return PastShoe(dealt.shoe, self._database.is_left_to_others)

    def has_rounds(self, game: int | None) -> bool:
        of_the_game = "" if game is None else f"AND game = {game:d}"
        return bool(self._rounds.select(f"net IS NOT NULL {of_the_game} LIMIT 1"))

    def oldest_first(self, game: int | None = None) -> Iterator[PastRound]:
        after, of_the_game = -(2**63), "" if game is None else f"AND game = {game:d}"
        condition = f"id > ? {of_the_game} ORDER BY id LIMIT {_ROWS_AT_ONCE}"
        while rows := self._rounds.select(condition, (after,)):
            yield from filter(None, map(self._rounds.past, rows))
            after = rows[-1][0]

    def round_list(self, game: int | None) -> Steps[RoundList]:
        ids, after, bad = array("q"), -(2**63), self._rounds.bad
        query = f"""SELECT id, net FROM rounds WHERE id > :after
            {"" if game is None else "AND game = :game"} ORDER BY id LIMIT {_IDS_A_STEP}"""
        while rows := self._database.query(query, {"after": after, "game": game}):
            # A round without a result is read, in case it is bad and not open.
            ids.extend(
                [n for n, net in rows if n not in bad and (net is not None or self.round(n))]
            )
            after = rows[-1][0]
            if len(rows) == _IDS_A_STEP:
                yield 0.0
        return RoundList(self, ids)

    def tally(self, game: int | None) -> Tally:
        """Add up one game, or all at the tables. A record is the best of any game."""
        values: Sequence[int] = () if game is None else (game,)
        which = "mode IS NULL" if game is None else "id = ?"  # a mode's chips are no bankroll
        query = f"SELECT id, {TALLY_COLUMNS} FROM games WHERE {which}"
        total = Tally(0)
        for number, *counts in self._database.query(query, values):
            total.add(tally_of(self._rounds, number, counts))
        return total

    def has_games_in_modes(self) -> bool:
        """Whether any game was played other than at a table, and so is left out of all time."""
        return bool(self._database.query("SELECT 1 FROM games WHERE mode IS NOT NULL LIMIT 1"))

    def current_rules(self, table: str) -> Rules | None:
        game = load_game(self._database, self._rounds, Place(table)).game
        return game.rules if game else None

    def current_games(self, tables: Sequence[str]) -> list[tuple[str, int, Cents]]:
        """The key, game and bankroll, before any open round, of each table that was played."""
        found = []
        for table in tables:
            loaded = load_game(self._database, self._rounds, Place(table))
            if loaded.game:
                found.append((table, loaded.game_id, loaded.game.settled_bankroll))
        return sorted(found, key=lambda each: each[1])
