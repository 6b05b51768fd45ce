"""What can go wrong with the save file, and how to say it."""

import errno
import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

_LEAST_FREE = 64 * 1024  # bytes; one move takes about half of this
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_OUT_OF_REACH = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, *_LOCKED),
)


class Unusable(Exception):
    """The file must be left alone, and trying again will not help. The message says why."""


class InUse(Exception):
    """Another window holds the lock on the folder."""


# What opening or writing a file can raise. `is_the_files_fault` tells a bug from these.
FILE_FAULTS = (OSError, sqlite3.Error, Unusable, InUse)


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that did not come from SQLite."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_corrupt(error: Exception) -> bool:
    return _code(error) in _CORRUPT


def is_locked(error: Exception) -> bool:
    return _code(error) in _LOCKED


def is_the_files_fault(error: Exception) -> bool:
    """Tell trouble with the file from a mistake in the program, such as a misspelt column."""
    return isinstance(error, OSError | Unusable | InUse) or _code(error) in _CORRUPT + _OUT_OF_REACH


def require_room(folder: Path, size: int) -> None:
    """Fail before a copy that cannot fit, since each try would fill the disk again."""
    if shutil.disk_usage(folder).free < size:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def cause_of(error: Exception, path: Path) -> str:
    """Why the file at `path` failed, as the end of a sentence."""
    if isinstance(error, InUse):
        return "another window is using the saved games"
    if isinstance(error, Unusable):
        return str(error)
    if is_corrupt(error):
        return "the save file is damaged"
    if is_locked(error):
        return "another program has locked the save file"
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file stands where the data folder should be"
    if _code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return "the disk is full"
    # SQLite reports most refusals as the same few errors, so look for the reason.
    for place, name in ((path, "the save file"), (path.parent, "the data folder")):
        if os.path.exists(place) and not os.access(place, os.W_OK):  # noqa: PTH110  (cannot raise)
            return f"{name} is read-only"
    with suppress(OSError):
        if shutil.disk_usage(path.parent).free < _LEAST_FREE:
            return "the disk is full"
    reason = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return f"the system refused to use the save file ({reason.lower()})"
