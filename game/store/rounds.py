"""Reads stored rounds, and keeps count of those that are bad."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from game.model.rule_keys import CUSTOM, TABLES
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.store import decoding
from game.store.database import Database
from game.store.decoding import BadRow
from game.store.own_tables import is_own
from game.store.records import DealtRound, PastRound, ReadNote, RoundRecord
from game.store.rows import RoundRow, ShoeRow


class Origin(NamedTuple):
    """Where a round was played, and by which rules."""

    table: str
    mode: str | None
    rules: Rules


def of_game(game: int | None) -> str:
    """The SQL condition for one game's rounds, or with None for every round."""
    return "TRUE" if game is None else f"game = {game:d}"


class Rounds:
    """The table of rounds. `bad` has the ids of those that were found to hold nonsense."""

    def __init__(self, database: Database, read_note: ReadNote) -> None:
        self.read_note = lru_cache(maxsize=4096)(read_note)
        self.bad: set[int] = set()
        self._database = database
        self._origins: dict[tuple[Any, Any], Origin] = {}

    def select(self, condition: str, *values: object) -> list[RoundRow]:
        """The rounds that meet an SQL condition."""
        return self._database.select(RoundRow, f"rounds WHERE {condition}", *values)

    def first(self, condition: str, *values: object) -> RoundRow | None:
        """The first round that meets an SQL condition."""
        return next(iter(self.select(f"{condition} LIMIT 1", *values)), None)

    def with_id(self, round_id: int) -> RoundRow | None:
        return self.first("id = ?", self._database.ids.current(round_id))

    def after(self, round_id: int, most: int) -> list[RoundRow]:
        """The next rounds in the order dealt. None is given while its id may yet change."""
        if self._database.ids.are_provisional:
            return []
        return self.select("id > ? ORDER BY id LIMIT ?", round_id, most)

    def batches(
        self, game: int | None, size: int, *, newest_first: bool = False
    ) -> Iterator[list[RoundRow]]:
        """One game's rounds, or with None all rounds, a few at a time."""
        beyond = "id < ? ORDER BY id DESC" if newest_first else "id > ? ORDER BY id"
        condition = f"{of_game(game)} AND {beyond} LIMIT {size:d}"
        rows = self.select(condition, 2**63 - 1 if newest_first else -(2**63))
        while rows:
            yield rows
            rows = self.select(condition, rows[-1].id)

    def record(self, row: RoundRow) -> RoundRecord | None:
        """Decode a round. A bad one gives None, and is counted and otherwise left as it is."""
        try:
            rules = self.origin(row.game, row.rule_set).rules
            return decoding.read_round(row, rules, self.read_note)
        except BadRow:
            self.bad.add(row.id)
            return None

    def past(self, row: RoundRow) -> PastRound | None:
        """Decode a finished round. One that is bad or still open gives None."""
        record = self.record(row)
        if record is None or record.net is None:
            return None
        origin = self.origin(row.game, row.rule_set)
        return PastRound(row.id, row.game, origin.table, record, row.net, row.bankroll, origin.mode)

    def dealt(self, row: RoundRow) -> DealtRound | None:
        """Decode a round with its shoe. A bad one gives None."""
        record = self.record(row)
        if record is None:
            return None
        shoe = self.shoe(row.shoe, record.rules)
        return DealtRound(row.id, record, shoe if shoe and record.replayed(shoe) else None)

    def shoe(self, shoe_id: object, rules: Rules) -> Shoe | None:
        """A shoe as it was shuffled, or None if it is lost."""
        for row in self._database.select(ShoeRow, "shoes WHERE id = ?", shoe_id):
            with suppress(BadRow):
                return decoding.read_shoe(row, rules)
        return None

    def origin(self, game: Any, rule_set: Any) -> Origin:
        """A round's table and rules. If one of them is lost, the other tells it. Raises BadRow."""
        if (game, rule_set) not in self._origins:
            self._origins[game, rule_set] = self._read_origin(game, rule_set)
        return self._origins[game, rule_set]

    def _read_origin(self, game: Any, rule_set: Any) -> Origin:
        if type(game) is not int:
            raise BadRow
        value = self._database.value
        table = value("SELECT table_name FROM games WHERE id = ?", game)
        try:
            rules = decoding.read_rules(value("SELECT rules FROM rule_sets WHERE id = ?", rule_set))
        except BadRow:
            if table not in TABLES:
                raise
            rules = TABLES[table]
        if table in TABLES or is_own(table):
            return Origin(table, None, rules)
        mode = value("SELECT mode FROM games WHERE id = ?", game)
        if isinstance(table, str) and isinstance(mode, str):
            return Origin(table, mode, rules)
        return Origin(next((name for name in TABLES if TABLES[name] == rules), CUSTOM), None, rules)
