"""The arguments of `blackjack indices` and `blackjack plan`."""

import argparse
import re
from collections.abc import Callable, Iterable

from game.cli.values import heading_of, read_by, rules_of, saves_of
from game.features.counting.commands import indices, plan
from game.features.counting.methods import Method
from game.features.counting.plays import Plays
from game.features.counting.proposals import USUAL_RISK, USUAL_SPREAD
from game.features.counting.ramps import Ramp
from game.features.counting.scope import require_a_covered_game
from game.features.counting.simulation import MOST_ROUNDS, USUAL_ROUNDS, Job
from game.features.counting.systems import HI_LO, SYSTEMS
from game.model import InvalidInput
from game.model.money import HIGHEST_AMOUNT, Cents, parse_money, short_dollars
from game.printer import print_lines

_WIDEST_SPREAD = 100


def add_indices_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count",
        type=str.lower,
        choices=SYSTEMS,
        default=HI_LO.key,
        metavar="SYSTEM",
        help=f"{', '.join(SYSTEMS)} (default: {HI_LO.key})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object, unrounded")


def print_indices(arguments: argparse.Namespace) -> int:
    rules, system, folder = rules_of(arguments), SYSTEMS[arguments.count], saves_of(arguments)
    require_a_covered_game(rules)
    if arguments.json:
        _print(indices.as_json(rules, system, folder))
    else:
        _print(indices.as_text(rules, heading_of(arguments, rules), system, folder))
    return 0


def add_plan_arguments(parser: argparse.ArgumentParser) -> None:
    add_indices_arguments(parser)
    parser.add_argument(
        "--bets",
        type=read_by(Ramp.read),
        metavar="RAMP",
        help="the bet below every step, then COUNT:BET steps, such as 10,1:20,3:80; 0 watches",
    )
    parser.add_argument(
        "--spread",
        type=_up_to(_WIDEST_SPREAD),
        metavar="N",
        help=f"the largest bet to propose, in smallest bets (default: {USUAL_SPREAD})",
    )
    parser.add_argument(
        "--risk",
        type=_risk,
        metavar="PERCENT",
        help=f"the risk of ruin to propose bets for (default: {USUAL_RISK * 100:g})",
    )
    parser.add_argument(
        "--plays",
        type=str.lower,
        choices=[plays.value for plays in Plays],
        default=Plays.TOP.value,
        help="which index plays are made, with insurance (default: top)",
    )
    parser.add_argument(
        "--bankroll", type=_bankroll, metavar="N", help="in dollars (default: the table's)"
    )
    parser.add_argument(
        "--rounds",
        type=_up_to(MOST_ROUNDS),
        default=USUAL_ROUNDS,
        metavar="N",
        help=f"how many to simulate (default: {USUAL_ROUNDS:,})",
    )


def print_plan(arguments: argparse.Namespace) -> int:
    if arguments.bets and (arguments.spread or arguments.risk):
        raise InvalidInput("--spread and --risk propose a ramp, so they cannot be used with --bets")
    rules, method = rules_of(arguments), Method(arguments.count, Plays(arguments.plays))
    options = plan.Options(
        job=Job(rules, method, arguments.rounds, arguments.seed or 0),
        heading=heading_of(arguments, rules),
        bankroll=arguments.bankroll or rules.bankroll,
        ramp=arguments.bets,
        spread=arguments.spread or USUAL_SPREAD,
        risk=arguments.risk or USUAL_RISK,
        as_json=arguments.json,
    )
    _print(plan.report(options, saves_of(arguments)))
    return 0


def _print(lines: Iterable[str]) -> None:
    """A plain minus survives any code page, and can be pasted into --bets or a spreadsheet."""
    print_lines(line.replace("−", "-") for line in lines)


def _bankroll(text: str) -> Cents:
    amount = read_by(parse_money)(text)
    if not 0 < amount <= HIGHEST_AMOUNT:
        raise argparse.ArgumentTypeError(
            f"expected more than $0, up to {short_dollars(HIGHEST_AMOUNT)}"
        )
    return amount


def _up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = re.sub("[,_]", "", text.strip())
        is_number = re.fullmatch(r"[0-9]{1,15}(e[0-9]{1,2})?", digits, re.IGNORECASE)
        if not (is_number and 1 <= float(digits) <= most):
            raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {most:,}")
        return int(float(digits))

    return read


def _risk(text: str) -> float:
    found = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]{1,6})?|\.[0-9]{1,6}) ?%?", text.strip())
    if not (found and float(found[1])):
        raise argparse.ArgumentTypeError("expected a percentage above 0 and below 100, such as 5")
    return float(found[1]) / 100
