"""The data folder and the files in it."""

import os
import sqlite3
import sys
import time
from itertools import count
from pathlib import Path
from typing import BinaryIO

FILE_NAME = "blackjack.db"
_SIDE_FILES = ("-wal", "-shm", "-journal")


def data_folder(chosen: Path | None = None) -> Path:
    if chosen := chosen or _from_environment():
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111  (Path's can raise)
    from platformdirs import user_data_path

    return user_data_path("charlie-blackjack", appauthor=False)


def _from_environment() -> Path | None:
    return Path(named) if (named := os.environ.get("BLACKJACK_DATA_DIR")) else None


def take_lock(folder: Path) -> BinaryIO | None:
    """Held until it is closed or the process dies. None if another process has it."""
    lock = (folder / "blackjack.lock").open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        lock.close()
        if isinstance(error, BlockingIOError | PermissionError):
            return None
        raise
    return lock


def open_to_read(path: Path, *, alone: bool = False) -> sqlite3.Connection:
    """Never changes the file. `alone` says that no other process can be writing it."""
    uri, log = path.absolute().as_uri(), Path(f"{path}-wal")
    has_log = log.exists() and log.stat().st_size > 0
    # A plain read needs side files, which a read-only folder or a full disk cannot take.
    if has_log or not alone:
        connection = sqlite3.connect(f"{uri}?mode=ro", uri=True)
        try:
            connection.execute("PRAGMA user_version")
            return connection
        except sqlite3.DatabaseError:
            connection.close()
            if has_log:  # without it the file is out of date, and may even look damaged
                raise
    return sqlite3.connect(f"{uri}?immutable=1", uri=True)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its side files, and return the new name."""
    stem = time.strftime("damaged-%Y%m%d-%H%M%S")
    names = (path.with_name(f"{stem}{f'-{n}' if n > 1 else ''}.db") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in (*_SIDE_FILES, ""):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside
