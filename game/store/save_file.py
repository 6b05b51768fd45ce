"""The save file as a file: locking, making, upgrading and replacing it."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from game.deferred import deferred_imports
from game.store import folder as files
from game.store import schema
from game.store.faults import (
    InUse,
    Unusable,
    is_corrupt,
    is_locked,
    is_the_files_fault,
    require_room,
)

with deferred_imports():
    import tempfile

    import filelock


REPLACED = "the save file was changed or replaced during play, so please restart the game"


class SaveFile:
    """The file on disk. `patience` is the seconds to wait for another program to let go of it."""

    def __init__(self, folder: Path, patience: float) -> None:
        self.path = folder.absolute() / files.FILE_NAME
        self.patience = patience
        self._lock_path = self.path.with_name("blackjack.lock")
        self._successor = self.path.with_name("blackjack.new")
        self._lock: ExitStack | None = None
        self._scratch = ExitStack()
        self._identity: os.stat_result | None = None

    @property
    def is_at_rest(self) -> bool:
        """Whether the file is there, and no window seems to have it open or to have crashed."""
        return os.path.exists(self.path) and not os.path.exists(f"{self.path}-wal")  # noqa: PTH110

    def lock(self) -> None:
        """Hold the folder until `close` or the end of the process. Raises InUse."""
        if self._lock and self._lock_path.exists():
            return
        self._unlock()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = ExitStack()
        try:
            lock.enter_context(filelock.FileLock(self._lock_path, blocking=False))
        except filelock.Timeout:
            raise InUse from None
        self._lock = lock

    def close(self) -> None:
        self._scratch.close()
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def is_gone(self) -> bool:
        """Whether the file in use has been deleted. Raises Unusable if another has its place."""
        try:
            found = self.path.stat()
        except FileNotFoundError:
            return True
        if self._identity and not os.path.samestat(found, self._identity):
            raise Unusable(REPLACED)
        return False

    def is_empty(self) -> bool:
        return self.path.stat().st_size == 0

    def uri_to_write(self) -> str:
        """Return the URI to write to, making or upgrading the file. The folder must be locked."""
        if self._successor.exists() and not self.path.exists():  # killed between two renames
            self._successor.rename(self.path)
        if not self.path.exists():
            self.replace(schema.migrate)
        if not self._can_be_written():  # SQLite would open it all the same
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        uri = files.uri_of(self.path, "mode=rw")
        if not self.is_current():
            with closing(self._connect(uri)) as connection:
                self._upgrade(connection)
        self._identity = self.path.stat()
        return uri

    def uri_to_read(self) -> str | None:
        """Say where to read without changing the file. An older one gets a temporary copy."""
        if not self.path.exists():
            return None
        uri, version = self._probe()
        if version in (0, len(schema.STEPS)):
            return uri if version else None
        self._scratch.close()
        copy = Path(self._scratch.enter_context(tempfile.TemporaryDirectory()), files.FILE_NAME)
        with closing(self._connect(uri)) as saved, closing(sqlite3.connect(copy)) as upgraded:
            copy_database(saved, upgraded)
            _migrate(upgraded)
        return files.uri_of(copy, "immutable=1")

    def is_current(self) -> bool:
        """Whether the file has this release's format."""
        _, version = self._probe()
        return version == len(schema.STEPS)

    def _can_be_written(self) -> bool:
        return os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)

    def _connect(self, uri: str) -> sqlite3.Connection:
        return sqlite3.connect(uri, timeout=self.patience, uri=True)

    def _probe(self) -> tuple[str, int]:
        """Return a URI that reads the file without changing it, and the file's format."""

        def read(options: str) -> tuple[str, int]:
            uri = files.uri_of(self.path, options)
            with closing(self._connect(uri)) as connection:
                return uri, schema.version_of(connection)

        if self.is_empty():  # SQLite would delete a log that lies beside it
            return "", 0
        if files.has_log(self.path):  # without it the file is out of date
            return read("mode=ro")
        # A plain read needs side files, which a read-only folder or a full disk cannot take.
        if self._can_be_written():
            try:
                return read("mode=ro")
            except sqlite3.OperationalError as error:
                if is_locked(error) or is_corrupt(error):
                    raise
        return read("immutable=1")

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        version = schema.version_of(connection)
        if version:
            require_room(self.path.parent, self.path.stat().st_size)
            backup = self.path.with_name(f"before-upgrade-from-format-{version}.db")
            self._write_whole(backup, lambda copy: copy_database(connection, copy))
        _migrate(connection)

    def replace(
        self, fill: Callable[[sqlite3.Connection], None], keep_old_as: Path | None = None
    ) -> None:
        """Put a new file in this one's place, once it is complete."""
        self._write_whole(self._successor, fill)
        if keep_old_as:
            files.move_with_side_files(self.path, keep_old_as)
        for stale in files.side_files(self.path):
            stale.unlink(missing_ok=True)
        self._successor.replace(self.path)
        self._identity = None

    def _write_whole(self, target: Path, fill: Callable[[sqlite3.Connection], None]) -> None:
        draft = self.path.with_name("blackjack.draft")
        leftovers = [draft, *files.side_files(draft)]
        try:
            for leftover in leftovers:
                leftover.unlink(missing_ok=True)
            with closing(self._connect(files.uri_of(draft, "mode=rwc"))) as connection:
                fill(connection)
            draft.replace(target)
        finally:
            for leftover in leftovers:
                leftover.unlink(missing_ok=True)


def copy_database(
    source: sqlite3.Connection, target: sqlite3.Connection, name: str = "main"
) -> None:
    """Copy the source's database of this name, page by page."""

    def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or it would wait for ever
            raise BlockingIOError(errno.EAGAIN, "it is locked")

    source.backup(target, name=name, progress=give_up_if_locked)


def _migrate(connection: sqlite3.Connection) -> None:
    try:
        schema.migrate(connection)
    except Exception as error:  # a step is Python, and can fail in any way on unforeseen rows
        if is_the_files_fault(error):
            raise
        raise Unusable(f"the save file could not be upgraded ({error})") from error
