"""A database that always works: the file if it can be used, and memory if it cannot."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from game.model import BlackjackError
from game.model.errors import FileTrouble
from game.store import folder as files
from game.store import schema
from game.store.schema import Damaged, NewerFormat

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]

_CHECKED_WHOLE_UP_TO = 1_000_000  # bytes; in a larger file, damage is found when it is read
_RETRY_SECONDS = 20
_BUSY_SECONDS = 0.5
_UNSAVED = "This game is not being saved: "
# What reading nonsense can raise, in SQLite or in the model.
_NONSENSE = (Damaged, BlackjackError, ValueError, TypeError, LookupError, OverflowError)
_FAULTS = (OSError, sqlite3.Error, *_NONSENSE)
_NOT_THE_FILES_FAULT = (
    *("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM"),
    *("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL", "SQLITE_NOMEM"),
)


class Database:
    """With no folder it lives in memory, for practice. `notice` is what to tell the player."""

    def __init__(self, folder: Path | None = None) -> None:
        self.notice = ""
        self.saving = False
        self.is_borrowed = False  # a copy of games that another window is playing
        self.generation = 0  # goes up when the contents are lost, and with them every row id
        self.on_loss: Callable[[], None] = lambda: None  # may store again what is still known
        self._path = folder / files.FILE_NAME if folder else None
        self._lock: BinaryIO | None = None
        self._retry_at: float | None = None  # set while memory holds all of the file, and more
        self._connection = in_memory()
        if self._path:
            self._open(self._path)

    def run(self, work: Work[Result]) -> Result:
        """Do `work` in one transaction. If the file fails, it is done again without it."""
        if self._retry_at is not None and time.monotonic() >= self._retry_at:
            self._catch_up()
        while True:
            generation = self.generation
            try:
                with self._connection:
                    return work(self._connection)
            except sqlite3.ProgrammingError:  # a closed connection, or another thread's
                raise
            except _FAULTS as error:
                if not (self._path and self.saving):
                    if not (self._path and _is_damage(error) and self.generation == 0):
                        raise
                    self._start_afresh()
                elif _is_damage(error):
                    self._replace_damaged(self._path)
                else:
                    self._fall_behind(error)
            if self.generation != generation:
                self.on_loss()

    def close(self) -> None:
        if self._retry_at is not None:
            self._catch_up()
        self._retry_at = None
        self._connection.close()
        if self._lock:
            self._lock.close()

    def _open(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = files.take_lock(path.parent)
            if self._lock is None:
                self.is_borrowed = True
                self.notice = _UNSAVED + "another window is already using the saved games."
                with suppress(NewerFormat, *_FAULTS):
                    self._play_from_a_copy(path)
                return
            if path.exists():
                with closing(files.open_to_read(path, alone=True)) as connection:
                    _check(connection, path)
            self._use_file(path)
        except NewerFormat:
            self.notice = _UNSAVED + "the saved games are from a newer version. Please update."
        except _FAULTS as error:
            if _is_damage(error):
                self._replace_damaged(path)
            else:
                self.notice = _UNSAVED + _cause(error)
                with suppress(NewerFormat, *_FAULTS):
                    self._play_from_a_copy(path)

    def _play_from_a_copy(self, path: Path) -> None:
        locked = self._lock is not None
        if path.exists():
            with closing(files.open_to_read(path, alone=locked)) as saved:
                self._hold(in_memory(saved))
        if locked:  # or another window could save games that catching up would overwrite
            self._retry_later()

    def _use_file(self, path: Path, contents: sqlite3.Connection | None = None) -> None:
        if path.exists() and not os.access(path, os.W_OK):  # SQLite would open it all the same
            raise PermissionError(0, "the save file is read-only")
        connection = sqlite3.connect(path, timeout=_BUSY_SECONDS)
        try:
            connection.execute("PRAGMA journal_mode = WAL")  # so that readers never block a move
            connection.execute("PRAGMA synchronous = FULL")
            if contents:
                _copy(contents, connection)
            schema.migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._hold(connection)
        self.saving = True

    def _hold(self, connection: sqlite3.Connection) -> None:
        self._connection.close()
        self._connection = connection

    def _start_afresh(self) -> None:
        self._hold(in_memory())
        self.saving, self._retry_at = False, None
        self.generation += 1

    def _replace_damaged(self, path: Path) -> None:
        again = self.generation > 0
        self._start_afresh()
        self.notice = _UNSAVED + "the save file is damaged."
        if again:  # a second time, the fault is not in the file
            return
        with suppress(*_FAULTS):
            kept = f"It is kept as {files.set_aside(path).name}"
            self.notice += f" {kept}."
            self._retry_later()
            self._use_file(path)
            self._retry_at = None
            self.notice = f"The save file was damaged, so the history starts afresh. {kept}."

    def _fall_behind(self, error: Exception) -> None:
        self.notice, self.saving = _UNSAVED + _cause(error), False
        try:
            self._hold(in_memory(self._connection))
            self._retry_later()
        except _FAULTS:
            self._start_afresh()

    def _retry_later(self) -> None:
        self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _catch_up(self) -> None:
        """Try to write all that was played while the file could not be."""
        assert self._path
        self._retry_later()
        with suppress(OSError, sqlite3.Error):
            self._use_file(self._path, self._connection)
            self.notice, self._retry_at = "", None


def read_only(folder: Path, work: Work[Result]) -> Result:
    """Do `work` on the file as it is now, beside any open game. Raises FileTrouble."""
    path = folder / files.FILE_NAME
    try:
        if folder.exists() and not folder.is_dir():
            raise FileTrouble(f"{folder} is not a folder")
        with closing(files.open_to_read(path) if path.exists() else in_memory()) as connection:
            if schema.version_of(connection) < len(schema.STEPS):
                with closing(in_memory(connection)) as migrated:
                    return work(migrated)
            connection.execute("BEGIN")
            return work(connection)
    except FileTrouble:
        raise
    except NewerFormat:
        raise FileTrouble(f"{path} is from a newer version; update the game to read it") from None
    except _FAULTS as error:
        why = "it is damaged, and the window will set it aside" if _is_damage(error) else error
        raise FileTrouble(f"cannot read {path}: {why}") from None


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    try:
        if original:
            _copy(original, connection)
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or it would wait for ever
            raise BlockingIOError(0, "database is locked")

    source.backup(target, progress=give_up_if_locked)


def _check(connection: sqlite3.Connection, path: Path) -> None:
    schema.version_of(connection)
    small = path.stat().st_size <= _CHECKED_WHOLE_UP_TO
    if small and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise Damaged


def _is_damage(error: Exception) -> bool:
    code: str = getattr(error, "sqlite_errorname", "")
    return not isinstance(error, OSError) and not code.startswith(_NOT_THE_FILES_FAULT)


def _cause(error: Exception) -> str:
    reason = error.strerror if isinstance(error, OSError) else error
    return f"the data folder cannot be written to ({str(reason).lower()})."
