"""Starts the `blackjack` command, with every feature."""

import sys
from collections.abc import Sequence

from game.cli.main import run
from game.features.catalogue import FEATURES


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or else the program's, and return its exit status."""
    return run(sys.argv[1:] if argv is None else argv, FEATURES)


if __name__ == "__main__":
    sys.exit(main())
