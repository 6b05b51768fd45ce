"""The `blackjack` command: arguments only. Each command loads what it needs when it runs."""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

from game.cli.commands import CONSOLE, PLAY, TEST, WATCH
from game.cli.parser import Parser, given_twice
from game.cli.values import file_name, read_by
from game.model import BlackjackError, parse_cards
from game.model.rule_keys import RULE_KEYS, TABLES
from game.parts import Command, Features
from game.termination import on_termination

USAGE_ERROR = 2
INTERRUPTED = 130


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


def run(argv: Sequence[str], features: Features) -> int:
    """Run the command that the arguments name, and return its exit status."""
    commands = {each.name: each for each in (CONSOLE, *features.of(Command), TEST)}
    command, arguments = _parse(argv, commands)
    return _run(command, arguments, features)


def run_tests(argv: Sequence[str]) -> int:
    """The `test` command by itself, for tools/run_tests.py."""
    parser = Parser(
        prog="run_tests.py",
        description="Play each scenario in each FILE by the game's rules, and write the results "
        "to a file of the same name ending in .out. docs/teachers/scenarios.md has the format.",
        epilog=TEST.epilog,
        allow_abbrev=False,
    )
    assert TEST.add_arguments is not None
    TEST.add_arguments(parser)
    for option in TEST.shared_options:
        parser.add_argument(f"--{option}", dest=option, **_SHARED_OPTIONS[option])
    parser.set_defaults(program=parser.prog)
    return _run(TEST, parser.parse_intermixed_args(argv), Features())


def _run(command: Command, arguments: argparse.Namespace, features: Features) -> int:
    try:
        with on_termination(sys.exit):
            return command.run(arguments, features)
    except BlackjackError as error:
        print(f"{arguments.program}: {error}", file=sys.stderr)
        return USAGE_ERROR
    except ModuleNotFoundError as error:
        advice = "In the project's folder, run: python -m pip install ."
        print(f"blackjack: this needs the package {error.name}. {advice}", file=sys.stderr)
        return USAGE_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED


def _parse(argv: Sequence[str], commands: dict[str, Command]) -> tuple[Command, argparse.Namespace]:
    parser = _parser(argv, commands)
    arguments = parser.parse_args(argv)
    values = vars(arguments)
    for option in _SHARED_OPTIONS:
        later = values.pop(_after_command(option), None)
        if later is not None:
            if values[option] is not None and "action" not in _SHARED_OPTIONS[option]:
                parser.error(given_twice(f"--{option}"))
            values[option] = (values[option] or []) + later if option == "rule" else later
    if arguments.command:
        name, command = f"the {arguments.command} command", commands[arguments.command]
    elif arguments.scenario:
        name, command = "--scenario", WATCH
    else:
        name, command = "the window", PLAY
    for option in _SHARED_OPTIONS:
        if values[option] is not None and option not in command.shared_options:
            parser.error(f"--{option} cannot be used with {name}")
    return command, arguments


def _parser(words: Sequence[str], commands: dict[str, Command]) -> argparse.ArgumentParser:
    parser = Parser(
        prog="blackjack",
        description="Blackjack for play money. With no command, opens the table in a window.",
        allow_abbrev=False,
    )
    parser.set_defaults(program=parser.prog)
    for option, settings in _SHARED_OPTIONS.items():
        parser.add_argument(f"--{option}", dest=option, default=None, **settings)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name, command in commands.items():
        subparser = subparsers.add_parser(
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
