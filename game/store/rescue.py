"""Reads every row that can still be read out of a corrupt file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.store import schema
from game.store.faults import Unusable, is_corrupt
from game.store.folder import has_log

_BATCH = 500
_LAST_ROWID = 2**63 - 1
# Every round needs these two tables, and each has an index that repeats what matters of it.
_LOST_GAME = (
    "INSERT OR IGNORE INTO games (id, table_name, rule_set, shoe, bankroll, peak, wins, losses, "
    "pushes, naturals, charlies, streak, best_streak) "
    "VALUES (?, ?, '', '', '', '', '', '', '', '', '', '', '')"
)
_FROM_INDEXES = {
    "INSERT OR IGNORE INTO rule_sets VALUES (?, ?)": (
        "SELECT id, rules FROM rule_sets INDEXED BY sqlite_autoindex_rule_sets_1 ORDER BY rules"
    ),
    _LOST_GAME: "SELECT id, table_name FROM games INDEXED BY games_by_table ORDER BY table_name",
    "UPDATE games SET mode = ? WHERE id = ? AND mode IS NULL": (
        "SELECT mode, id FROM games INDEXED BY games_in_modes WHERE mode IS NOT NULL ORDER BY mode"
    ),
}


def rescue(path: Path, target: sqlite3.Connection) -> None:
    """Fill an empty database from the file, which is only read."""
    with TemporaryDirectory(prefix="rescue-", dir=path.parent) as scratch:
        copy = Path(shutil.copyfile(path, Path(scratch, "copy.db")))
        if has_log(path):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        version = _readable_version(copy)
        if not version:
            _renew_first_page(copy)
            version = _readable_version(copy)
        schema.migrate(target, version or None)
        if version:
            with closing(_open(copy)) as source, target:
                _copy_rows(source, target)


def _open(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # or each of many probes takes a lock
    connection.execute("PRAGMA writable_schema = ON")  # or a file cut short cannot be read at all
    return connection


def _readable_version(path: Path) -> int:
    """The file's format, or 0 if its list of tables cannot be read."""
    try:
        with closing(_open(path)) as connection:
            connection.execute("SELECT * FROM sqlite_master").fetchall()
            return schema.version_of(connection)
    except (sqlite3.DatabaseError, Unusable, UnicodeDecodeError):
        return 0


def _renew_first_page(path: Path) -> None:
    """Give the file a new header and list of tables. Each table starts where a new file's does."""
    new = path.with_name("new.db")
    with closing(sqlite3.connect(new)) as connection:
        schema.migrate(connection)
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    page = bytearray(new.read_bytes()[:page_size])
    page[28:32] = bytes(4)  # the count of pages, which SQLite then takes from the file's size
    with path.open("r+b") as file:
        file.write(page)


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for table in schema.tables_of(target):
        if table == "sums":  # they may count rounds that are lost
            continue
        names = target.execute("SELECT name FROM pragma_table_info(?)", (table,))
        columns = [name for (name,) in names]
        select = f"SELECT rowid AS place, {', '.join(columns)} FROM {table}"
        insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
        for low, high in ((-_LAST_ROWID, 0), (0, _LAST_ROWID)):
            rows = _readable_rows(source, select, low, high)
            target.executemany(insert, ([row[name] for name in columns] for row in rows))
    for insert, select in _FROM_INDEXES.items():
        for row in _fetch(source, select) or ():
            with suppress(sqlite3.IntegrityError):
                target.execute(insert, row)


def _fetch(source: sqlite3.Connection, query: str, *values: int) -> list[sqlite3.Row] | None:
    """The rows, or None if the query runs into damage or a table that is gone."""
    try:
        return source.execute(query, values).fetchall()
    except sqlite3.DatabaseError as error:
        if is_corrupt(error) or error.sqlite_errorname in ("SQLITE_ERROR", "SQLITE_TOOBIG"):
            return None
        raise


def _readable_rows(
    source: sqlite3.Connection, select: str, low: int, high: int
) -> Iterator[sqlite3.Row]:
    """The rows whose rowid is above `low` and at most `high`, stepping over damaged pages."""
    forwards = f"{select} WHERE rowid > ? AND rowid <= ? ORDER BY rowid LIMIT ?"
    backwards = f"{select} WHERE rowid > ? AND rowid <= ? ORDER BY rowid DESC LIMIT 1"
    done, batch = low, _BATCH
    while done < high:
        rows = _fetch(source, forwards, done, high, batch)
        if rows:
            yield from rows
            done = max(rows[-1]["place"], done + 1)
        elif rows is not None:
            return
        elif batch > 1:
            batch = 1  # up to the edge of the damage
        else:
            # Leap on, further and further, until a row can be read. Then go back for those passed.
            beyond = done + 1
            while beyond < high and _fetch(source, forwards, beyond, high, 1) is None:
                beyond = min(beyond + 1 + (beyond - done) // 100, high)
            before, rows = beyond, _fetch(source, backwards, done, beyond)
            while rows:
                yield from rows
                before = min(rows[-1]["place"], before) - 1
                rows = _fetch(source, backwards, done, before)
            done, batch = beyond, _BATCH
