"""Every command that runs in a terminal."""

import sys
from collections.abc import Iterable

from game.commands.printer import Printer


def print_lines(lines: Iterable[str]) -> None:
    """Print the lines, and stop quietly when the reader has seen enough."""
    stdout = Printer(sys.stdout)
    for line in lines:
        stdout.print(line)
        if not stdout.is_open:
            break
    stdout.finish()
