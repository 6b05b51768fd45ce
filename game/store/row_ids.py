"""Hands out the ids of new rows, also while the file cannot say which ids are free."""

from itertools import chain, count

from game.store.faults import Unusable
from game.store.layers import Columns, Layers
from game.store.save_file import REPLACED

_PROVISIONAL = 2**48  # ids from here up are replaced before their rows reach the file
# For each table, the columns that hold its ids.
_HOLDERS = {
    "rule_sets": (("games", "rule_set"), ("rounds", "rule_set")),
    "shoes": (("games", "shoe"), ("rounds", "shoe")),
    "games": (
        ("rounds", "game"),
        ("results", "game"),
        ("answers", "game"),
        ("tournaments", "game"),
        ("stops", "game"),
    ),
    "rounds": (("decisions", "round"),),
}
_ID_COLUMNS = {*chain(*_HOLDERS.values()), *((table, "id") for table in _HOLDERS)}
_NOT_INDEXED = ("rounds", "rule_set")


class RowIds:
    """Ids `are_provisional` while the file is out of reach."""

    def __init__(self, layers: Layers) -> None:
        self.are_provisional = False
        self._layers = layers
        self._last = dict.fromkeys(_HOLDERS, 0)
        self._has_read_the_file = False
        self._provisional = count(_PROVISIONAL)
        self._replaced: dict[int, int] = {}

    def new(self, table: str) -> int:
        """An id that no row of this table has."""
        if self.are_provisional:
            return next(self._provisional)
        self._last[table] += 1
        return self._last[table]

    def current(self, row_id: int) -> int:
        """What an id has become, if it was a provisional one."""
        return self._replaced.get(row_id, row_id)

    def with_current_ids(self, table: str, row: Columns) -> Columns:
        """The row, with each provisional id that has been replaced brought up to date."""
        if not self._replaced:
            return row
        return {
            column: self.current(value) if (table, column) in _ID_COLUMNS else value
            for column, value in row.items()
        }

    def follow_the_file(self) -> None:
        """Go on from the ids in the attached file, and give provisional rows their places there."""
        saved = {table: self._last_saved(table) for table in _HOLDERS}
        if self._has_read_the_file and any(saved[name] > self._last[name] for name in saved):
            raise Unusable(REPLACED)
        self._last = {name: max(saved[name], self._last[name]) for name in saved}
        self._has_read_the_file, self.are_provisional = True, False
        for table in _HOLDERS:
            waiting = f"SELECT id FROM main.{table} WHERE id >= {_PROVISIONAL} ORDER BY id"
            for (old,) in self._layers.query(waiting):
                self._replaced[old] = self._place_for(table, old)
            self._renumber(table)

    def _last_saved(self, table: str) -> int:
        """Ids that are only referred to count too, or a new row would inherit a lost one's."""
        layers, highest = self._layers, 0
        present = {name for (name,) in layers.query("SELECT name FROM saved.sqlite_master")}
        for holder, column in ((table, "id"), *_HOLDERS[table]):
            if holder in present and (holder, column) != _NOT_INDEXED:
                query = f"SELECT max({column}) FROM saved.{holder} WHERE {column} < {_PROVISIONAL}"
                highest = max(highest, int(layers.value(query) or 0))
        return highest

    def _place_for(self, table: str, old: int) -> int:
        value = self._layers.value
        if table == "rule_sets":
            rules = value("SELECT rules FROM main.rule_sets WHERE id = ?", old)
            same = value("SELECT id FROM rule_sets WHERE rules = ? AND id != ?", rules, old)
            if same is not None:
                return int(same)
        if table == "games":
            # A game played in place of a saved one goes before it, so the saved one stays current.
            name = value("SELECT table_name FROM main.games WHERE id = ?", old)
            if value("SELECT 1 FROM saved.games WHERE table_name = ?", name):
                lowest = int(value("SELECT min(id) FROM saved.games"))
                return min(0, lowest, *self._replaced.values()) - 1
        return self.new(table)

    def _renumber(self, table: str) -> None:
        for holder, column in ((table, "id"), *_HOLDERS[table]):
            waiting = f"SELECT rowid, {column} FROM main.{holder} WHERE {column} >= {_PROVISIONAL}"
            for rowid, old in self._layers.query(waiting):
                change = f"UPDATE OR REPLACE main.{holder} SET {column} = ? WHERE rowid = ?"
                self._layers.query(change, (self.current(old), rowid))
