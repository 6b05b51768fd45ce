"""Saves and loads the game at each table."""

from dataclasses import asdict, fields
from sqlite3 import Connection
from typing import NamedTuple

from game.model import parse_cards
from game.model.cards import DECK
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.store import records
from game.store.database import Database
from game.store.records import RoundRecord, SavedGame
from game.store.schema import Damaged
from game.store.tally import Tally

TALLY_COLUMNS = ", ".join(field.name for field in fields(Tally))
_HIGHEST_PEAK = 2**62  # SQLite's integers end at twice this


class _Rows(NamedTuple):
    generation: int  # of the database
    game: int
    shoe_id: int
    shoe: Shoe


class GameSlot:
    """The place of one table's current game."""

    def __init__(self, database: Database, table: str) -> None:
        self._database = database
        self._table = table
        self._rows: _Rows | None = None

    @property
    def _current(self) -> _Rows | None:
        rows = self._rows
        return rows if rows and rows.generation == self._database.generation else None

    @property
    def game_id(self) -> int:
        """0, which no round has, until the game is first saved."""
        return self._current.game if self._current else 0

    def load(self) -> SavedGame | None:
        return self._database.run(self._read)

    def save(self, game: SavedGame, *, new: bool = False) -> None:
        """One transaction. A `new` game leaves the last one in the history."""
        if new:
            self._rows = None
        if game.tally.peak > _HIGHEST_PEAK:  # practice cards can win this much
            return
        self._rows = self._database.run(lambda connection: self._write(connection, game))

    def _read(self, connection: Connection) -> SavedGame | None:
        row = connection.execute(
            f"""SELECT games.id, shoe, rules, cards, seed, bankroll, {TALLY_COLUMNS} FROM games
            LEFT JOIN rule_sets ON rule_sets.id = rule_set LEFT JOIN shoes ON shoes.id = shoe
            WHERE table_name = ? ORDER BY games.id DESC LIMIT 1""",
            (self._table,),
        ).fetchone()
        if row is None:
            return None
        game_id, shoe_id, rule_text, cards, seed, bankroll, *tally = row
        records.whole(seed, bankroll, *tally)
        rules, shoe = records.read_rules(rule_text), Shoe(parse_cards(cards), seed=seed)
        last = connection.execute(
            f"""SELECT {records.ROUND_COLUMNS} FROM rounds
            LEFT JOIN rule_sets ON rule_sets.id = rule_set
            WHERE shoe = ? ORDER BY position DESC LIMIT 1""",
            (shoe_id,),
        ).fetchone()
        record = records.read_round(last) if last else None
        if sorted(shoe.cards) != sorted(DECK * rules.decks) or bankroll < 0:
            raise Damaged
        if record and record.replayed(shoe)[0].bankroll != bankroll:
            raise Damaged
        self._rows = _Rows(self._database.generation, game_id, shoe_id, shoe)
        return SavedGame(rules, shoe, bankroll, Tally(*tally), record)

    def _write(self, connection: Connection, game: SavedGame) -> _Rows:
        rows = self._current
        if rows and rows.shoe == game.shoe:
            shoe_id = rows.shoe_id
        else:
            known = rows.shoe_id if rows and _is_same_shoe(rows.shoe, game) else None
            cards = records.write_words(game.shoe.cards)
            shoe_id = _put(connection, "shoes", known, cards=cards, seed=game.shoe.seed)
        rule_set = _rule_set(connection, game.rules)
        game_id = _put(
            connection,
            "games",
            rows.game if rows else None,
            table_name=self._table,
            rule_set=rule_set,
            shoe=shoe_id,
            bankroll=game.bankroll,
            **asdict(game.tally),
        )
        if game.round:
            _write_round(connection, game.round, (game_id, rule_set, shoe_id))
        return _Rows(self._database.generation, game_id, shoe_id, game.shoe)


def _is_same_shoe(stored: Shoe, game: SavedGame) -> bool:
    """Practice cards reorder a shoe. It keeps its row while that still fits its earlier rounds."""
    dealt = game.round.position if game.round else 0
    return (stored.seed, stored.cards[:dealt]) == (game.shoe.seed, game.shoe.cards[:dealt])


def _put(connection: Connection, table: str, row_id: int | None, **values: object) -> int:
    """Set these columns of a row, or of a new one. Returns its id."""
    names, marks, row = ", ".join(values), ", ".join("?" * len(values)), tuple(values.values())
    if row_id is None:
        query = f"INSERT INTO {table} ({names}) VALUES ({marks})"
        return connection.execute(query, row).lastrowid or 0
    connection.execute(f"UPDATE {table} SET ({names}) = ({marks}) WHERE id = ?", (*row, row_id))
    return row_id


def _rule_set(connection: Connection, rules: Rules) -> int:
    text = records.write_rules(rules)
    row = connection.execute("SELECT id FROM rule_sets WHERE rules = ?", (text,)).fetchone()
    return int(row[0]) if row else _put(connection, "rule_sets", None, rules=text)


def _write_round(connection: Connection, record: RoundRecord, ids: tuple[int, int, int]) -> None:
    after = None if record.net is None else record.opening_bankroll + record.net
    connection.execute(
        """INSERT INTO rounds (
            game, rule_set, shoe, position, opening_bankroll, bet, time, cards, moves, net, bankroll
        ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (shoe, position) DO UPDATE SET (time, cards, moves, net, bankroll) =
            (excluded.time, excluded.cards, excluded.moves, excluded.net, excluded.bankroll)""",
        (
            *(*ids, record.position, record.opening_bankroll, record.bet, record.time),
            *(records.write_words(record.cards), records.write_words(record.moves)),
            *(record.net, after),
        ),
    )
