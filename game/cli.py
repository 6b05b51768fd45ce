"""The `blackjack` command: arguments only. Each command imports what it needs when it runs."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from game.model import BlackjackError, Card, InvalidInput, parse_cards
from game.model.rule_keys import TABLES

USAGE_ERROR = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except BlackjackError as error:
        print(f"blackjack: {error}", file=sys.stderr)
        return USAGE_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="blackjack",
        description="Blackjack for play money. With no command, opens the table in a window.",
        allow_abbrev=False,
    )
    parser.set_defaults(run=_open_window)
    parser.add_argument("--seed", type=int, metavar="N", help="shuffle repeatably")
    parser.add_argument(
        "--cards", type=_cards, default=(), help='deal these cards first, such as "AS 10H KD"'
    )
    parser.add_argument("--table", metavar="NAME", help=", ".join(TABLES))
    parser.add_argument(
        "--rule", action="append", default=[], metavar="KEY=VALUE", help="change one rule"
    )
    parser.add_argument(
        "--scenario", type=_path, metavar="FILE", help="watch a scenario file on the table"
    )
    parser.add_argument("--narrate", action="store_true", help="print each event as it is shown")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    _add_test_arguments(
        commands.add_parser(
            "test",
            help="score a file of scenarios",
            description="Play each scenario in FILE, and write one result a line.",
            epilog="Exit status: 0 all is well; 1 an error or a difference; 2 could not run.",
            allow_abbrev=False,
        )
    )
    return parser


def _add_test_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_score_scenarios)
    parser.add_argument(
        "file", nargs="?", type=_path, default="test.in", metavar="FILE", help="default: test.in"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=_path,
        metavar="OUT",
        help="where to write the results, or - for stdout (default: FILE with .out)",
    )
    parser.add_argument(
        "--expect", type=_path, metavar="FILE", help="list the results that differ from this file"
    )
    parser.add_argument("--explain", action="store_true", help="print each round's narration")
    parser.add_argument("--json", action="store_true", help="print one JSON object a scenario")


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("expected a file name")
    return Path(text)


def _cards(text: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except InvalidInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _open_window(arguments: argparse.Namespace) -> int:
    from game.window import Options, open_window

    open_window(
        Options(
            table=arguments.table,
            rules=arguments.rule,
            seed=arguments.seed,
            cards=arguments.cards,
            scenario=arguments.scenario,
            narrate=arguments.narrate,
        )
    )
    return 0


def _score_scenarios(arguments: argparse.Namespace) -> int:
    from game.scenario import command

    return command.run(
        command.Options(
            file=arguments.file,
            output=arguments.output,
            expect=arguments.expect,
            explain=arguments.explain,
            json=arguments.json,
        )
    )
