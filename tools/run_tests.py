#!/usr/bin/env python3
"""Scores a scenario file, like `blackjack test`, with nothing installed. See docs/scenarios.md."""

import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("run_tests.py needs Python {}.{} or newer".format(*OLDEST_PYTHON), file=sys.stderr)
        return 2
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from game import cli

    return cli.main(["test", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
