"""Prints to stdout or stderr without letting the stream stop the run."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from game.model.errors import FileTrouble


class Printer:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream  # None if it was closed from the start, or has failed
        self.failure: OSError | None = None

    @property
    def is_open(self) -> bool:
        return self._stream is not None

    def end_lines_with_lf(self) -> None:
        """Make what is printed from here on the same bytes on every system."""
        self.flush()
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(newline="\n")

    def use_utf8(self) -> None:
        """Make what is printed from here on UTF-8, whatever the system's code page."""
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(encoding="utf-8")

    def print(self, line: str) -> None:
        self.write(line + "\n")

    def write(self, text: str) -> None:
        if self._stream is None:
            return
        if not text.isascii():
            encoding = self._stream.encoding or "utf-8"
            text = text.encode(encoding, "backslashreplace").decode(encoding)
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(self._stream, error)

    def flush(self) -> None:
        if self._stream is None:
            return
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(self._stream, error)

    def finish(self) -> None:
        """Flush a command's output on stdout. Raises FileTrouble if any could not be written."""
        self.flush()
        if self.failure:
            raise FileTrouble(f"cannot write to stdout: {self.failure.strerror}")

    def prints_to(self, path: Path) -> bool:
        """Whether `path` is another name for this stream, as /dev/stdout is."""
        if self._stream is None:
            return False
        try:
            mine = os.fstat(self._stream.fileno())
            # Windows numbers no device or pipe, so there NUL would pass for any of them.
            return mine.st_ino != 0 and os.path.samestat(mine, path.stat())
        except OSError:
            return False

    def _give_up(self, stream: TextIO, error: OSError) -> None:
        self._stream = None
        # A reader that has seen enough, such as `head`, is no failure.
        is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        if not (isinstance(error, BrokenPipeError) or is_closed_on_windows):
            self.failure = error
        # Python flushes the stream again on exit, and would complain.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def print_lines(lines: Iterable[str]) -> None:
    """Print the lines, and stop quietly when the reader has seen enough."""
    stdout = Printer(sys.stdout)
    for line in lines:
        stdout.print(line)
        if not stdout.is_open:
            break
    stdout.finish()
