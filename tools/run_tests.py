#!/usr/bin/env python3
"""Scores scenario files, like `blackjack test`, with nothing installed.

See docs/teachers/scenarios.md.
"""

import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("run_tests.py needs Python {}.{} or newer".format(*OLDEST_PYTHON), file=sys.stderr)
        return 2
    project = Path(__file__).resolve().parent.parent
    if not (project / "game" / "scenario").is_dir():
        print(
            "run_tests.py: this copy is outside the project, whose game folder holds the rules. "
            "Run the one in the project's tools folder, and give it your file's name.",
            file=sys.stderr,
        )
        return 2
    sys.path.insert(0, str(project))
    from game.cli.main import run_tests

    return run_tests(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
