"""The `blackjack` command: arguments only. Each command imports what it needs when it runs."""

import argparse
import sys
from collections.abc import Sequence

from game.model import BlackjackError, Card, InvalidInput, Table, parse_cards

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
    parser.add_argument("--narrate", action="store_true", help="print each event as it is shown")
    return parser


def _cards(text: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except InvalidInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _open_window(arguments: argparse.Namespace) -> int:
    from game.window import launch

    launch(Table(seed=arguments.seed, cards=arguments.cards), narrate=arguments.narrate)
    return 0
