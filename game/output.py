"""Writes a file whole or not at all, and never over a file of another kind."""

import errno
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TextIO

from game.model.errors import FileTrouble


class FileKind(NamedTuple):
    """What a command writes. It may replace an earlier file of this kind, or an empty one."""

    name: str  # as in "it is not a file of results"
    matches: Callable[[Path], bool]
    encoding: str = "utf-8"


@contextmanager
def naming_os_errors(action: str, path: Path) -> Iterator[None]:
    """Turn the system's refusal into FileTrouble that names the file."""
    try:
        yield
    except OSError as error:
        raise FileTrouble(f"cannot {action} {path}: {error.strerror or error}") from None


@contextmanager
def open_output(path: Path, kind: FileKind) -> Iterator[TextIO]:
    """Open a file for writing. A device or a pipe is written directly. Raises FileTrouble."""
    with naming_os_errors("write", path), _writer(path, kind) as stream:
        yield stream


def write_new_file(path: Path, text: str) -> None:
    """Write a file that is not there yet. Raises FileTrouble."""
    with naming_os_errors("write", path):
        try:
            stream = path.open("x", encoding="utf-8", newline="\n")
        except FileExistsError:
            raise FileTrouble(f"{path} exists, so it was left as it is; name a new file") from None
        try:
            with stream:
                stream.write(text)
        except OSError:
            path.unlink()
            raise


def _writer(path: Path, kind: FileKind) -> AbstractContextManager[TextIO]:
    try:
        old = path.stat()
    except FileNotFoundError:
        return _replacement(path, kind, None)
    names_a_descriptor = path.absolute().as_posix().startswith(("/dev/fd/", "/proc/"))
    if names_a_descriptor or not stat.S_ISREG(old.st_mode):
        return path.open("a", encoding=kind.encoding, newline="\n")
    if old.st_size and not kind.matches(path):
        raise FileTrouble(
            f"{path} is not {kind.name}, so it was left as it is; move it, or name another file"
        )
    # A rename would get past the file's own write protection.
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return _replacement(path, kind, stat.S_IMODE(old.st_mode))


@contextmanager
def _replacement(path: Path, kind: FileKind, permissions: int | None) -> Iterator[TextIO]:
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".blackjack-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding=kind.encoding, newline="\n") as stream:
            if permissions is not None:
                with suppress(OSError):  # some file systems have no permissions
                    draft.chmod(permissions)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
