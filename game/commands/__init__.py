"""Commands that print an answer and end."""

import sys
from collections.abc import Iterable

from game.model.errors import FileTrouble
from game.scenario.printer import Printer


def print_lines(lines: Iterable[str]) -> None:
    """Stops quietly when the reader has seen enough."""
    stdout = Printer(sys.stdout)
    for line in lines:
        stdout.print(line)
        if not stdout.is_open:
            break
    stdout.flush()
    if stdout.failure:
        raise FileTrouble(f"cannot write to stdout: {stdout.failure.strerror}")
