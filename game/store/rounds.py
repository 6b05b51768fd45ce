"""Reads stored rounds, and keeps count of those that are bad."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.model.rule_keys import CUSTOM, TABLES
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.store import decoding
from game.store.database import Database
from game.store.decoding import BadRow
from game.store.layers import Row
from game.store.own_tables import is_own
from game.store.records import DealtRound, PastRound, ReadNote, RoundRecord

COLUMNS = f"id, game, rule_set, shoe, {decoding.ROUND_COLUMNS}"
WIDTH = COLUMNS.count(",") + 1
NOT_PASSED_OVER = "id NOT IN (SELECT id FROM passed_over)"
_MOST_ADDED_UP = 2000  # rounds


class Origin(NamedTuple):
    """Where a round was played, and by which rules."""

    table: str
    mode: str | None
    rules: Rules


class Rounds:
    """A row here is COLUMNS of one round, and any further columns."""

    def __init__(self, database: Database, read_note: ReadNote) -> None:
        self.read_note = read_note
        self.bad: set[int] = set()
        self._database = database
        self._origins: dict[tuple[Any, Any], Origin] = {}

    def select(self, condition: str, values: Sequence[object] = (), also: str = "") -> list[Row]:
        columns = f"{COLUMNS}, {also}" if also else COLUMNS
        return self._database.query(f"SELECT {columns} FROM rounds WHERE {condition}", values)

    def after(self, round_id: int, most: int, also: str) -> list[Row]:
        """The next rounds in the order dealt. None is given while its id may yet change."""
        if self._database.ids.are_provisional:
            return []
        return self.select("id > ? ORDER BY id LIMIT ?", (round_id, most), also)

    def number_if_none_are_lost(self, game: int) -> int | None:
        """Count a game's finished rounds, if they lead from its first bankroll to its last.

        None if some are missing, or if there are too many to add up without a delay.
        """
        query = f"""SELECT count(*), count(net), total(net) FROM
            (SELECT net FROM rounds WHERE game = ? LIMIT {_MOST_ADDED_UP})"""
        ((rows, finished, net),) = self._database.query(query, (game,))
        if rows == _MOST_ADDED_UP:
            return None
        latest = self.select("game = ? ORDER BY id DESC LIMIT 1", (game,))
        last = self.record(latest[0]) if latest else None
        if last is None:
            return None
        reached = last.rules.bankroll + net
        if last.net is None:  # the game's own bankroll lacks the open round's stakes
            return finished if reached == last.opening_bankroll else None
        bankroll = self._value("SELECT bankroll FROM games WHERE id = ?", game)
        return finished if reached == bankroll else None

    def record(self, row: Row) -> RoundRecord | None:
        """Decode a round. A bad one gives None, and is counted and otherwise left as it is."""
        try:
            return decoding.read_round(
                self.origin(row[1], row[2]).rules, row[4:WIDTH], self.read_note
            )
        except BadRow:
            if row[0] not in self.bad:
                self.bad.add(row[0])
                self.pass_over(row[0])
            return None

    def pass_over(self, round_id: int) -> None:
        """Leave a round out of the grading until the next start."""
        self._database.query("REPLACE INTO passed_over VALUES (?)", (round_id,))

    def past(self, row: Row) -> PastRound | None:
        """Decode a finished round. One that is bad or still open gives None."""
        record = self.record(row)
        if record is None or record.net is None:
            return None
        origin, after = self.origin(row[1], row[2]), record.opening_bankroll + record.net
        return PastRound(row[0], row[1], origin.table, record, record.net, after, origin.mode)

    def dealt(self, row: Row) -> DealtRound | None:
        if (record := self.record(row)) is None:
            return None
        shoe = self.shoe(row[3], record.rules)
        return DealtRound(row[0], record, shoe if shoe and record.replayed(shoe) else None)

    def shoe(self, shoe_id: object, rules: Rules) -> Shoe | None:
        query = "SELECT cards, seed FROM shoes WHERE id = ?"
        for cards, seed in self._database.query(query, (shoe_id,)):
            with suppress(BadRow):
                return decoding.read_shoe(cards, seed, rules)
        return None

    def origin(self, game: Any, rule_set: Any) -> Origin:
        """A round's table and rules. If one of them is lost, the other tells it. Raises BadRow."""
        if (game, rule_set) not in self._origins:
            self._origins[game, rule_set] = self._read_origin(game, rule_set)
        return self._origins[game, rule_set]

    def _read_origin(self, game: Any, rule_set: Any) -> Origin:
        if type(game) is not int:
            raise BadRow
        table = self._value("SELECT table_name FROM games WHERE id = ?", game)
        try:
            text = self._value("SELECT rules FROM rule_sets WHERE id = ?", rule_set)
            rules = decoding.read_rules(text)
        except BadRow:
            if table not in TABLES:
                raise
            rules = TABLES[table]
        if table in TABLES or is_own(table):
            return Origin(table, None, rules)
        mode = self._value("SELECT mode FROM games WHERE id = ?", game)
        if isinstance(table, str) and isinstance(mode, str):
            return Origin(table, mode, rules)
        return Origin(next((name for name in TABLES if TABLES[name] == rules), CUSTOM), None, rules)

    def _value(self, query: str, row_id: object) -> Any:
        return next((value for (value,) in self._database.query(query, (row_id,))), None)
