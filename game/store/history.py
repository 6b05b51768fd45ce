"""Questions about finished rounds. `game` is one game's id, or None for all time."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from game.model.money import Cents
from game.store import records
from game.store.games import TALLY_COLUMNS
from game.store.records import PastRound
from game.store.schema import Damaged
from game.store.tally import Tally

_PAST_ROUNDS = f"""
    SELECT rounds.id, game, table_name, rounds.bankroll, {records.ROUND_COLUMNS} FROM rounds
    LEFT JOIN games ON games.id = game LEFT JOIN rule_sets ON rule_sets.id = rounds.rule_set"""
_MOST_POINTS = 400


def finished_in(game: int | None) -> str:
    """An SQL condition on `rounds`."""
    return "net IS NOT NULL" if game is None else f"net IS NOT NULL AND game = {game:d}"


def _past_round(row: tuple[Any, ...]) -> PastRound:
    round_id, game, table, bankroll, *rest = row
    record = records.read_round(tuple(rest))
    net, bankroll = records.whole(record.net, bankroll)
    if not isinstance(table, str) or record.opening_bankroll + net != bankroll:
        raise Damaged
    return PastRound(round_id, game, table, record, net, bankroll)


def oldest_first(connection: Connection) -> Iterator[PastRound]:
    rows = connection.execute(f"{_PAST_ROUNDS} WHERE {finished_in(None)} ORDER BY rounds.id")
    return map(_past_round, rows)


def newest_first(connection: Connection, game: int | None, skip: int, most: int) -> list[PastRound]:
    rows = connection.execute(
        f"""{_PAST_ROUNDS} WHERE rounds.id IN (
            SELECT id FROM rounds WHERE {finished_in(game)} ORDER BY id DESC LIMIT ? OFFSET ?
        ) ORDER BY rounds.id DESC""",
        (most, skip),
    )
    return list(map(_past_round, rows))


def one_round(connection: Connection, round_id: int) -> PastRound:
    return _past_round(
        connection.execute(f"{_PAST_ROUNDS} WHERE rounds.id = ?", (round_id,)).fetchone()
    )


def count_and_net(connection: Connection, game: int | None) -> tuple[int, Cents]:
    query = f"SELECT count(*), coalesce(sum(net), 0) FROM rounds WHERE {finished_in(game)}"
    count, net = records.whole(*connection.execute(query).fetchone())
    return count, net


def tally(connection: Connection, game: int | None) -> Tally:
    """Over several games, counts add up and records are the best of any one."""
    totals = ", ".join(
        f"coalesce({'max' if name in ('peak', 'streak', 'best_streak') else 'sum'}({name}), 0)"
        for name in TALLY_COLUMNS.split(", ")
    )
    query = f"SELECT {totals} FROM games WHERE ?1 IS NULL OR id = ?1"
    return Tally(*records.whole(*connection.execute(query, (game,)).fetchone()))


def latest_games(connection: Connection) -> list[tuple[str, int, Cents]]:
    """The name, game and bankroll, before any open round, of each table that has been played."""
    query = """SELECT table_name, id, coalesce(
        (SELECT opening_bankroll FROM rounds WHERE game = games.id AND net IS NULL), bankroll
    ) FROM games WHERE id IN (SELECT max(id) FROM games GROUP BY table_name) ORDER BY id"""
    return connection.execute(query).fetchall()


def in_stretches(connection: Connection, game: int | None, sums: str) -> list[tuple[Any, ...]]:
    """SQL aggregates over consecutive stretches of rounds, of equal length but for the last."""
    rounds = f"FROM rounds WHERE {finished_in(game)}"
    count, last = connection.execute(f"SELECT count(*), max(id) {rounds}").fetchone()
    find_end = f"SELECT id {rounds} AND id > ? ORDER BY id LIMIT 1 OFFSET {count // _MOST_POINTS}"
    # For a large share of the rounds, reading straight through beats looking each one up.
    scan = "NOT INDEXED" if count > (last or 0) / 4 else ""
    add_up = f"SELECT {sums} FROM rounds {scan} WHERE {finished_in(game)} AND id > ? AND id <= ?"
    stretches, done = [], 0
    while count and done < last:
        (end,) = connection.execute(find_end, (done,)).fetchone() or (last,)
        stretches.append(connection.execute(add_up, (done, end)).fetchone())
        done = end
    return stretches
