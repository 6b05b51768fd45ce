"""Opens the `test` command's files, so that a failure is a message and destroys nothing."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.model.errors import FileTrouble
from game.output import FileKind, naming_os_errors
from game.scenario.card_line import has_a_card
from game.scenario.decoding import NotScenarios, NumberedLine, numbered_lines

_RESULT_OR_BLANK = re.compile(r"(#\S+-(Player-[\d.]+|Dealer|Push|Error))?\s*")


@contextmanager
def open_lines(path: Path) -> Iterator[Iterator[NumberedLine]]:
    """Open a file as numbered lines. Raises FileTrouble, also while the lines are read."""

    def lines(stream: io.BufferedReader) -> Iterator[NumberedLine]:
        with naming_os_errors("read", path):
            yield from numbered_lines(stream)

    with naming_os_errors("read", path):
        stream = path.open("rb")
    with stream:
        try:
            yield lines(stream)
        except NotScenarios as error:
            raise FileTrouble(f"{path} {error}") from None


def same_file(first: Path, second: Path) -> bool:
    """Say whether two names, through any links, lead to one regular file."""
    try:
        return first.samefile(second) and first.is_file()
    except OSError:
        return False


def _holds_results(path: Path) -> bool:
    """A file that ends in .out may be any program's try at results, but it must be text."""
    with path.open("rb") as stream:
        others = (
            line for _, line in numbered_lines(stream) if not _RESULT_OR_BLANK.fullmatch(line)
        )
        try:
            return not any(map(has_a_card, others) if path.suffix.lower() == ".out" else others)
        except NotScenarios:
            return False


RESULTS = FileKind("a file of results", _holds_results)
