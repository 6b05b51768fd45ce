"""History's queries. `game` is one game's id, or None for all time."""

from array import array
from typing import NamedTuple

from game.stepwise import Steps
from game.store.records import PastRound
from game.store.rounds import of_game
from game.store.store import Store

_IDS_A_STEP = 8000
_PLAYED_GAMES = "games WHERE wins + losses + pushes > 0"


class PastGame(NamedTuple):
    id: int
    rounds: int
    first: PastRound | None  # None if none of its rounds can be read
    last: PastRound | None


class RoundList:
    """The finished rounds as they stood when it was read. It holds only their ids."""

    def __init__(self, store: Store, oldest_first: "array[int]") -> None:
        self._history = store.history
        self._ids = oldest_first

    def __len__(self) -> int:
        return len(self._ids)

    def newest_first(self, skip: int, most: int) -> list[PastRound]:
        """Read a page of rounds. One that turns out to be bad leaves the list."""
        found: list[PastRound] = []
        place = len(self._ids) - 1 - skip
        while place >= 0 and len(found) < most:
            past = self._history.round(self._ids[place])
            if past:
                found.append(past)
            else:
                del self._ids[place]
            place -= 1
        return found


def list_rounds(store: Store, game: int | None) -> Steps[RoundList]:
    """Read the ids of the finished rounds."""
    query = f"""SELECT id, net FROM rounds WHERE {of_game(game)} AND id > ?
        ORDER BY id LIMIT {_IDS_A_STEP}"""
    ids, bad, last_id = array("q"), store.rounds.bad, -(2**63)
    while True:
        rows = store.database.query(query, (last_id,))
        # A round without a result is read, in case it is bad and not open.
        ids.extend(
            [
                round_id
                for round_id, net in rows
                if round_id not in bad and (net is not None or store.history.round(round_id))
            ]
        )
        if len(rows) < _IDS_A_STEP:
            return RoundList(store, ids)
        last_id, _ = rows[-1]
        yield 0.0


def has_rounds(store: Store, game: int | None) -> bool:
    """Whether any round has been finished."""
    return store.rounds.first(f"{of_game(game)} AND net IS NOT NULL") is not None


def has_games_in_modes(store: Store) -> bool:
    """Whether any game was played other than at a table, and so is left out of all time."""
    return bool(store.database.value("SELECT 1 FROM games WHERE mode IS NOT NULL LIMIT 1"))


def count_past_games(store: Store) -> int:
    """Count the games in which a round has been finished."""
    return int(store.database.value(f"SELECT count(*) FROM {_PLAYED_GAMES}"))


def past_games(store: Store, skip: int, most: int) -> list[PastGame]:
    """Read a page of the games in which a round has been finished, newest first."""
    query = f"SELECT id FROM {_PLAYED_GAMES} ORDER BY id DESC LIMIT ? OFFSET ?"
    history = store.history
    return [
        PastGame(
            game, history.tally(game).rounds, history.first_round(game), history.last_round(game)
        )
        for (game,) in store.database.query(query, (most, skip))
    ]
