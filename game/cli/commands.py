"""The core's commands: the window, the console, and scoring scenarios."""

import argparse

from game.cli.values import file_name, rules_of
from game.deferred import deferred_imports
from game.model import Table
from game.parts import Command, Features
from game.window.options import Options

with deferred_imports():
    from game.cli import console, test
    from game.window import opening


def _add_test_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=file_name, metavar="FILE", help="default: test.in in this folder"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=file_name,
        metavar="OUT",
        help="where to write the results, or - for stdout (default: FILE with .out)",
    )
    parser.add_argument(
        "--expect",
        type=file_name,
        metavar="FILE",
        help="list the results that differ from this file, and write none unless -o is given",
    )
    parser.add_argument(
        "--check-titles",
        action="store_true",
        help="compare with titles that end in Player wins $15, Player wins, Dealer wins or Push",
    )
    parser.add_argument("--explain", action="store_true", help="print each round's narration")
    parser.add_argument("--json", action="store_true", help="print one JSON object a scenario")


def _open_window(arguments: argparse.Namespace, features: Features) -> int:
    opening.open_window(
        features,
        Options(
            table=arguments.table,
            rules=arguments.rule or [],
            seed=arguments.seed,
            cards=arguments.cards or (),
            scenario=arguments.scenario,
            narrate=bool(arguments.narrate),
            data_dir=vars(arguments)["data-dir"],
        ),
    )
    return 0


def _score_scenarios(arguments: argparse.Namespace, features: Features) -> int:
    return test.run(
        test.Options(
            files=arguments.files,
            output=arguments.output,
            expect=arguments.expect,
            check_titles=arguments.check_titles,
            explain=arguments.explain,
            json=arguments.json,
            rules=rules_of(arguments),
        ),
        arguments.program,
    )


def _play_in_console(arguments: argparse.Namespace, features: Features) -> int:
    rules = rules_of(arguments, default_table="basic")
    console.play(Table(rules, seed=arguments.seed, cards=arguments.cards or ()))
    return 0


# Any command that plays or computes takes --data-dir, so that one alias suits them all.
PLAY = Command("", "", ("table", "rule", "seed", "cards", "narrate", "data-dir"), _open_window)
WATCH = Command("", "", ("table", "rule", "scenario", "narrate", "data-dir"), _open_window)
CONSOLE = Command(
    "console",
    "play in the terminal",
    ("table", "rule", "seed", "cards", "data-dir"),
    _play_in_console,
    epilog="The default table is basic. Nothing is saved.",
)
TEST = Command(
    "test",
    "score files of scenarios",
    ("table", "rule", "data-dir"),
    _score_scenarios,
    _add_test_arguments,
    epilog="--table and --rule hold until the file's first table: line. "
    "Exit status: 0 all is well; 1 an error or a difference; 2 could not run.",
)
