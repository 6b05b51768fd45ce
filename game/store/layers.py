"""The save file, with what it lacks laid over it.

Every row is first put into a table in memory, and moves to the file from there. A query names a
view over both, so it reads the same whether or not the file could be written.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from game.store import schema
from game.store.faults import Unusable
from game.store.save_file import copy_database

Row = tuple[Any, ...]
Columns = Mapping[str, Any]

_CHECKED_WHOLE_UP_TO = 250  # pages; in a larger file, damage is found when it is read
_TRIGGERS = ("round_added", "round_changed", "round_deleted")


class Layers:
    """One connection, in which `main` is memory and `saved` is the file."""

    def __init__(self) -> None:
        self.has_file = False
        self.can_write = False
        self._schema_version = 0
        self._connection = connection = sqlite3.connect(":memory:", isolation_level=None, uri=True)
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.execute("PRAGMA temp_store = MEMORY")
        schema.migrate(connection)
        # In the order made, and so the sums follow the rounds, whose triggers would delete them.
        self._tables = schema.tables_of(connection)
        connection.execute("CREATE TEMP TABLE passed_over (id INTEGER PRIMARY KEY)")

    def query(self, sql: str, values: Sequence[object] | Columns = ()) -> list[Row]:
        return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first value that a query finds, or None."""
        return next((value for (value,) in self.query(sql, values)), None)

    def put(self, table: str, row: Columns) -> None:
        """Add or replace a whole row, in memory."""
        marks = ", ".join(f":{name}" for name in row)
        self.query(f"REPLACE INTO main.{table} ({', '.join(row)}) VALUES ({marks})", row)

    def close(self) -> None:
        self._connection.close()

    def attach(self, uri: str, patience: float, *, to_write: bool) -> None:
        """Lay memory over this file, waiting at most `patience` seconds for another program."""
        self.detach()
        self._wait_at_most(patience)
        self.query("ATTACH ? AS saved", (uri,))
        self.has_file = True
        try:
            if to_write:
                self._prepare_to_write()
            for table in self._tables:
                self._lay_over(table)
            self._schema_version = self._pragma("schema_version")
        except BaseException:
            self.detach()
            raise
        self.can_write = to_write

    def detach(self) -> None:
        """Go on with what is in memory alone."""
        if self.has_file:
            self.has_file = self.can_write = False
            for table in self._tables:
                self.query(f"DROP VIEW IF EXISTS temp.{table}")
            self.query("DETACH saved")

    def _prepare_to_write(self) -> None:
        if self._pragma("page_count") <= _CHECKED_WHOLE_UP_TO:
            self._check()
        self.query("PRAGMA saved.journal_mode = WAL")  # so that readers never block a move
        self.query("PRAGMA saved.synchronous = FULL")
        self.query("PRAGMA fullfsync = ON")  # on macOS a plain sync stops at the drive's cache
        self.query("PRAGMA wal_autocheckpoint = 100")  # a short log needs little room on the disk
        present = {name for (name,) in self.query("SELECT name FROM saved.sqlite_master")}
        for name, sql in self.query("SELECT name, sql FROM main.sqlite_master WHERE sql NOT NULL"):
            if name not in present:  # another program has dropped it
                self.query(sql.replace(f" {name} ", f" saved.{name} ", 1))
        if not present.issuperset(_TRIGGERS):  # rounds may have changed unnoticed
            self.query("DELETE FROM saved.sums")

    def _check(self) -> None:
        """Raise what SQLite finds wrong with the file as the error that a read would meet."""
        if self.query("PRAGMA saved.quick_check(1)") != [("ok",)]:
            error = sqlite3.DatabaseError("database disk image is malformed")
            error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise error

    def _lay_over(self, table: str) -> None:
        columns, saved = self._columns("main", table), self._columns("saved", table)
        if not saved:
            return
        if list(saved) != list(columns):
            raise Unusable(f"another program has changed the save file's table of {table}")
        same = " AND ".join(f"new.{name} = old.{name}" for name in columns if columns[name])
        self.query(
            f"""CREATE TEMP VIEW {table} AS SELECT * FROM main.{table} UNION ALL
            SELECT * FROM saved.{table} AS old
            WHERE NOT EXISTS (SELECT 1 FROM main.{table} AS new WHERE {same})"""
        )

    def _columns(self, layer: str, table: str) -> dict[str, bool]:
        """Whether each column is in the table's key, by its name."""
        return dict(self.query("SELECT name, pk > 0 FROM pragma_table_info(?, ?)", (table, layer)))

    def _pragma(self, name: str) -> int:
        return int(self.value(f"PRAGMA saved.{name}"))

    def _wait_at_most(self, seconds: float) -> None:
        self.query(f"PRAGMA busy_timeout = {round(1000 * seconds)}")

    @property
    def file_size(self) -> int:
        return self._pragma("page_count") * self._pragma("page_size")

    @property
    def tables_have_changed(self) -> bool:
        """Whether another program has altered the file's tables since it was attached."""
        return self.has_file and self._pragma("schema_version") != self._schema_version

    def flush(self, patience: float) -> None:
        """Move the rows in memory to the file, in one transaction."""
        tables = [name for name in self._tables if self.value(f"SELECT 1 FROM main.{name} LIMIT 1")]
        if not tables:
            return
        self._wait_at_most(patience)
        try:
            self._write(tables)
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                raise
            # Once the log is emptied into the file, its own room can be used again.
            with suppress(sqlite3.OperationalError):
                self.query("PRAGMA saved.wal_checkpoint(RESTART)")
            self._write(tables)
        for table in tables:
            self.query(f"DELETE FROM main.{table}")

    def _write(self, tables: list[str]) -> None:
        with self._connection:
            self.query("BEGIN IMMEDIATE")
            for table in tables:
                self.query(f"REPLACE INTO saved.{table} SELECT * FROM main.{table}")

    def copy_file_to(self, target: sqlite3.Connection) -> None:
        copy_database(self._connection, target, "saved")
