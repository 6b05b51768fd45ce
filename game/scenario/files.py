"""Opens the `test` command's files, so that a failure is a message and destroys nothing."""

import errno
import io
import os
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from game.model.errors import FileTrouble
from game.scenario.decoding import NotScenarios, NumberedLine, numbered_lines


@contextmanager
def _naming_os_errors(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileTrouble(f"cannot {action} {path}: {error.strerror or error}") from None


@contextmanager
def _naming_wrong_contents(path: Path) -> Iterator[None]:
    try:
        yield
    except NotScenarios as error:
        raise FileTrouble(f"{path} {error}") from None


@contextmanager
def open_lines(path: Path) -> Iterator[Iterator[NumberedLine]]:
    """Open a file as numbered lines. Raises FileTrouble, also while the lines are read."""

    def lines(stream: io.BufferedReader) -> Iterator[NumberedLine]:
        with _naming_os_errors("read", path), _naming_wrong_contents(path):
            yield from numbered_lines(stream)

    with _naming_os_errors("read", path):
        stream = path.open("rb")
    with stream, _naming_wrong_contents(path):
        yield lines(stream)


def same_file(first: Path, second: Path) -> bool:
    """Whether two names, through any links, lead to one regular file."""
    try:
        return first.samefile(second) and first.is_file()
    except OSError:
        return False


@contextmanager
def open_output(path: Path) -> Iterator[TextIO]:
    """Open a file that will appear whole or not at all. A device or a pipe is written directly."""
    with _naming_os_errors("write", path), _writer(path) as stream:
        yield stream


def _writer(path: Path) -> AbstractContextManager[TextIO]:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return _replacement(path, None)
    names_a_descriptor = path.absolute().as_posix().startswith(("/dev/fd/", "/proc/"))
    if names_a_descriptor or not stat.S_ISREG(mode):
        return path.open("a", encoding="utf-8", newline="\n")
    # A rename would get past the file's own write protection.
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return _replacement(path, stat.S_IMODE(mode))


@contextmanager
def _replacement(path: Path, permissions: int | None) -> Iterator[TextIO]:
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".blackjack-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as stream:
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
