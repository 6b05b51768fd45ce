"""The `blackjack` command: arguments only. Each command imports what it needs when it runs."""

import argparse
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple

from game.cli.parser import Parser, given_twice
from game.cli.values import file_name, heading_of, png_name, read_by, rules_of
from game.model import BlackjackError, Table, parse_cards
from game.model.rule_keys import RULE_KEYS, TABLES
from game.termination import on_termination

USAGE_ERROR = 2
INTERRUPTED = 130


class _Command(NamedTuple):
    run: Callable[[argparse.Namespace], int]
    shared_options: tuple[str, ...]  # those that it uses; any other is a usage error
    summary: str = ""
    epilog: str | None = None
    add_arguments: Callable[[argparse.ArgumentParser], None] | None = None


def main(argv: Sequence[str] | None = None) -> int:
    command, arguments = _parse(argv)
    return _run(command, arguments)


def run_tests(argv: Sequence[str]) -> int:
    """The `test` command by itself, for tools/run_tests.py."""
    command = _COMMANDS["test"]
    parser = Parser(
        prog="run_tests.py",
        description="Play each scenario in each FILE by the game's rules, and write the results "
        "to a file of the same name ending in .out. docs/scenarios.md has the format.",
        epilog=command.epilog,
        allow_abbrev=False,
    )
    _add_test_arguments(parser)
    for option in command.shared_options:
        parser.add_argument(f"--{option}", dest=option, **_SHARED_OPTIONS[option])
    parser.set_defaults(program=parser.prog)
    return _run(command, parser.parse_intermixed_args(argv))


def _run(command: _Command, arguments: argparse.Namespace) -> int:
    try:
        with on_termination(sys.exit):
            return command.run(arguments)
    except BlackjackError as error:
        print(f"{arguments.program}: {error}", file=sys.stderr)
        return USAGE_ERROR
    except ModuleNotFoundError as error:
        advice = "In the project's folder, run: python -m pip install ."
        print(f"blackjack: this needs the package {error.name}. {advice}", file=sys.stderr)
        return USAGE_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED


def _parse(argv: Sequence[str] | None) -> tuple[_Command, argparse.Namespace]:
    parser = _parser(sys.argv[1:] if argv is None else argv)
    arguments = parser.parse_args(argv)
    values = vars(arguments)
    for option in _SHARED_OPTIONS:
        if (later := values.pop(_after_command(option), None)) is not None:
            if values[option] is not None and "action" not in _SHARED_OPTIONS[option]:
                parser.error(given_twice(f"--{option}"))
            values[option] = (values[option] or []) + later if option == "rule" else later
    if arguments.command:
        name, command = f"the {arguments.command} command", _COMMANDS[arguments.command]
    elif arguments.scenario:
        name, command = "--scenario", _WATCH
    else:
        name, command = "the window", _PLAY
    for option in _SHARED_OPTIONS:
        if values[option] is not None and option not in command.shared_options:
            parser.error(f"--{option} cannot be used with {name}")
    return command, arguments


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = Parser(
        prog="blackjack",
        description="Blackjack for play money. With no command, opens the table in a window.",
        allow_abbrev=False,
    )
    parser.set_defaults(program=parser.prog)
    for option, settings in _SHARED_OPTIONS.items():
        parser.add_argument(f"--{option}", dest=option, default=None, **settings)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name, command in _COMMANDS.items():
        subparser = commands.add_parser(
            name,
            help=command.summary,
            description=f"{command.summary.capitalize()}.",
            epilog=command.epilog,
            allow_abbrev=False,
        )
        if name not in words:  # declaring its options would only delay the window
            continue
        if command.add_arguments:
            command.add_arguments(subparser)
        for option, settings in _SHARED_OPTIONS.items():
            if option not in command.shared_options:
                settings = settings | {"help": argparse.SUPPRESS}  # parsed, to be refused by name
            subparser.add_argument(
                f"--{option}", dest=_after_command(option), default=None, **settings
            )
    return parser


def _after_command(option: str) -> str:
    """Name the option's second list, or argparse drops what came before the command word."""
    return f"{option} after the command"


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


def _open_window(arguments: argparse.Namespace) -> int:
    from game.window.opening import open_window
    from game.window.options import Options

    open_window(
        Options(
            table=arguments.table,
            rules=arguments.rule or [],
            seed=arguments.seed,
            cards=arguments.cards or (),
            scenario=arguments.scenario,
            narrate=bool(arguments.narrate),
            data_dir=vars(arguments)["data-dir"],
        )
    )
    return 0


def _score_scenarios(arguments: argparse.Namespace) -> int:
    from game.commands import test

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


def _play_in_console(arguments: argparse.Namespace) -> int:
    from game.commands import console

    rules = rules_of(arguments, default_table="basic")
    console.play(Table(rules, seed=arguments.seed, cards=arguments.cards or ()))
    return 0


def _add_history_arguments(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="every round, oldest first, as CSV")
    formats.add_argument("--scenarios", action="store_true", help="the same as a scenario file")
    parser.add_argument(
        "-o",
        "--output",
        type=file_name,
        metavar="FILE",
        help="write it to this file; Excel opens such a CSV file in any alphabet",
    )


def _print_history(arguments: argparse.Namespace) -> int:
    from game.commands import history
    from game.store.folder import data_folder

    report = history.SUMMARY
    if arguments.csv or arguments.scenarios:
        report = history.CSV if arguments.csv else history.SCENARIOS
    folder = data_folder(vars(arguments)["data-dir"])
    history.write_report(folder, report, arguments.table, arguments.output)
    return 0


def _add_odds_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hand", metavar="CARDS", help="your cards, such as 10,6 or A,7")
    parser.add_argument("--up", metavar="CARD", help="the dealer's face-up card")
    parser.add_argument("--seen", metavar="CARDS", default="", help="other cards that are gone")
    parser.add_argument("--json", action="store_true", help="print one JSON object, unrounded")


def _print_odds(arguments: argparse.Namespace) -> int:
    from game.commands import odds, print_lines

    rules = rules_of(arguments)
    cards = arguments.hand, arguments.up, arguments.seen
    print_lines(odds.report(rules, heading_of(arguments, rules), *cards, as_json=arguments.json))
    return 0


def _add_chart_arguments(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print it as CSV")
    formats.add_argument(
        "--image",
        type=png_name,
        metavar="FILE",
        help="save it as a one-page PNG picture, in black and white",
    )


def _print_chart(arguments: argparse.Namespace) -> int:
    from game.commands import chart, print_lines

    rules = rules_of(arguments)
    if arguments.image:
        from game.odds.chart import chart_of
        from game.window.opening import save_chart

        save_chart(chart_of(rules), rules, chart.title(arguments.table, rules), arguments.image)
        print_lines([f"Saved {arguments.image}"])
    elif arguments.csv:
        print_lines(chart.as_csv(rules))
    else:
        print_lines(chart.as_text(rules, heading_of(arguments, rules)))
    return 0


def _counting() -> ModuleType:
    """The counting commands' arguments, which the window starts without."""
    from game.cli import counting

    return counting


# These may stand before or after the command word, and are None when left out.
_SHARED_OPTIONS: dict[str, dict[str, Any]] = {
    "table": {"metavar": "NAME", "help": f"{', '.join(TABLES)}, or one of your own"},
    "rule": {
        "action": "append",
        "metavar": "KEY=VALUE",
        "help": f"change a rule (repeatable): {', '.join(RULE_KEYS)}",
    },
    "seed": {"type": int, "metavar": "N", "help": "shuffle repeatably"},
    "cards": {
        "type": read_by(parse_cards),
        "metavar": "CARDS",
        "help": 'deal these cards first, such as "AS 10H KD"',
    },
    "scenario": {
        "type": file_name,
        "metavar": "FILE",
        "help": "watch a scenario file on the table",
    },
    "narrate": {"action": "store_true", "help": "print each event as it is shown"},
    "data-dir": {"type": file_name, "metavar": "DIR", "help": "where games are saved"},
}

# Any command that plays or computes takes --data-dir, so that one alias suits them all.
_PLAY = _Command(_open_window, ("table", "rule", "seed", "cards", "narrate", "data-dir"))
_WATCH = _Command(_open_window, ("table", "rule", "scenario", "narrate", "data-dir"))
_COMMANDS = {
    "console": _Command(
        _play_in_console,
        ("table", "rule", "seed", "cards", "data-dir"),
        summary="play in the terminal",
        epilog="The default table is basic. Nothing is saved.",
    ),
    "odds": _Command(
        _print_odds,
        ("table", "rule", "data-dir"),
        summary="print the value of each move, or with no hand the house edge",
        add_arguments=_add_odds_arguments,
    ),
    "chart": _Command(
        _print_chart,
        ("table", "rule", "data-dir"),
        summary="print the table's strategy chart",
        add_arguments=_add_chart_arguments,
    ),
    "indices": _Command(
        lambda arguments: _counting().print_indices(arguments),
        ("table", "rule", "data-dir"),
        summary="print the table's index plays for a counting system",
        add_arguments=lambda parser: _counting().add_indices_arguments(parser),
    ),
    "plan": _Command(
        lambda arguments: _counting().print_plan(arguments),
        ("table", "rule", "seed", "data-dir"),
        summary="simulate what a counter's betting plan earns and risks",
        epilog="Without --bets, the best ramp for --spread and --risk is proposed.",
        add_arguments=lambda parser: _counting().add_plan_arguments(parser),
    ),
    "history": _Command(
        _print_history,
        ("table", "data-dir"),
        summary="sum up or export the saved rounds",
        add_arguments=_add_history_arguments,
    ),
    "test": _Command(
        _score_scenarios,
        ("table", "rule", "data-dir"),
        summary="score files of scenarios",
        epilog="--table and --rule hold until the file's first table: line. "
        "Exit status: 0 all is well; 1 an error or a difference; 2 could not run.",
        add_arguments=_add_test_arguments,
    ),
}
