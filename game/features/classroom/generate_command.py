"""`blackjack generate`: a file of scenarios to hand out."""

import argparse
import secrets
import sys
from pathlib import Path

from game.cli.values import file_name
from game.features.classroom.handout import make_handout
from game.output import write_new_file
from game.printer import Printer
from game.text.plurals import counted

MOST_SCENARIOS = 10_000
_USUAL_COUNT = 40


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MOST_SCENARIOS):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {MOST_SCENARIOS}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count",
        type=_count,
        default=_USUAL_COUNT,
        metavar="N",
        help="how many scenarios (default: %(default)s)",
    )
    parser.add_argument(
        "--spare",
        action="store_true",
        help="add dealer's cards that must not be drawn, to expose a dealer who draws too long",
    )
    parser.add_argument(
        "-o", "--output", type=file_name, metavar="FILE", help="a new file (default: stdout)"
    )


def run(arguments: argparse.Namespace) -> int:
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    handout = make_handout(arguments.count, seed, spare=arguments.spare)
    stdout, stderr = Printer(sys.stdout), Printer(sys.stderr)
    if arguments.output in (None, Path("-")):
        stdout.end_lines_with_lf()
        stdout.write(handout.text)
        stdout.finish()
    else:
        write_new_file(arguments.output, handout.text)
        scenarios = counted(arguments.count, "scenario", "scenarios")
        stderr.print(f"Wrote {scenarios} to {arguments.output}, from --seed {seed}")
    if handout.exposed_too_rarely:
        stderr.print(
            "warning: with so few scenarios, these mistakes are exposed once or not at all: "
            + ", ".join(handout.exposed_too_rarely)
        )
    return 0
