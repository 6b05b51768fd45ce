"""The arguments of `blackjack indices` and `blackjack plan`."""

import argparse
import re
from collections.abc import Callable, Iterable

from game.cli.values import heading_of, read_by, rules_of, saves_of
from game.features.counting.commands import indices, plan
from game.features.counting.methods import Method
from game.features.counting.plays import Plays
from game.features.counting.proposals import USUAL_SPREAD, Terms
from game.features.counting.ramps import Ramp
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
from game.features.counting.scope import require_a_covered_game
from game.features.counting.simulation import MOST_ROUNDS, USUAL_ROUNDS, Job
from game.features.counting.systems import HI_LO, SYSTEMS
from game.features.counting.trips import ROUNDS_BY_SEATS, USUAL_RISK, Trip
from game.model import InvalidInput
from game.model.money import HIGHEST_AMOUNT, Cents, parse_money, short_dollars
from game.printer import print_lines

_WIDEST_SPREAD = 100
_MOST_HOURS = 100_000


def add_indices_arguments(parser: argparse.ArgumentParser) -> None:
    _add_method_arguments(parser, Plays.ALL)


def _add_method_arguments(parser: argparse.ArgumentParser, plays: Plays) -> None:
    parser.add_argument(
        "--count",
        type=str.lower,
        choices=SYSTEMS,
        default=HI_LO.key,
        metavar="SYSTEM",
        help=f"{', '.join(SYSTEMS)} (default: {HI_LO.key})",
    )
    for option, usual, about in (
        ("--decks-left", DecksLeft.EXACT, "how finely the decks left are judged"),
        ("--rounding", Rounding.DOWN, "of the true count; truncate is toward zero"),
        ("--plays", plays, "which index plays; illustrious-18 has the Fab 4 too"),
    ):
        parser.add_argument(
            option,
            type=str.lower,
            choices=[each.value for each in type(usual)],
            default=usual.value,
            help=f"{about} (default: {usual})",
        )
    parser.add_argument("--json", action="store_true", help="print one JSON object, unrounded")


def _method_of(arguments: argparse.Namespace) -> Method:
    reckoning = Reckoning(DecksLeft(arguments.decks_left), Rounding(arguments.rounding))
    return Method(SYSTEMS[arguments.count].reckoned(reckoning), Plays(arguments.plays))


def print_indices(arguments: argparse.Namespace) -> int:
    rules, method, folder = rules_of(arguments), _method_of(arguments), saves_of(arguments)
    require_a_covered_game(rules)
    if arguments.json:
        _print(indices.as_json(rules, method, folder))
    else:
        _print(indices.as_text(rules, heading_of(arguments, rules), method, folder))
    return 0


def add_plan_arguments(parser: argparse.ArgumentParser) -> None:
    _add_method_arguments(parser, Plays.TOP)
    parser.add_argument(
        "--bets",
        type=read_by(Ramp.read),
        metavar="RAMP",
        help="the bet below every step, then COUNT:BET steps, such as 10,1:20,3:80; 0 sits out",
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
        help=f"the risk of ruin to propose bets or a bankroll for (default: {USUAL_RISK * 100:g})",
    )
    parser.add_argument(
        "--sit-out", action="store_true", help="let the proposal sit out the poor counts"
    )
    parser.add_argument(
        "--hours", type=_hours, metavar="N", help="also give the chance of ruin on so long a trip"
    )
    parser.add_argument(
        "--seats",
        type=_up_to(max(ROUNDS_BY_SEATS)),
        metavar="N",
        help=f"the seats in play, yours too, which set the rounds in an hour "
        f"(default: {Trip().rounds_an_hour} rounds)",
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
    ramp = arguments.bets
    trip = Trip(arguments.seats, arguments.hours, arguments.risk or USUAL_RISK)
    for option, is_given in (("--spread", arguments.spread), ("--sit-out", arguments.sit_out)):
        if ramp and is_given:
            raise InvalidInput(f"{option} is for a proposal, so it cannot be used with --bets")
    if trip.is_alone and (arguments.sit_out or (ramp and 0 in ramp.bets)):
        raise InvalidInput("sitting out needs other players, so --seats must be 2 or more")
    rules = rules_of(arguments)
    options = plan.Options(
        job=Job(rules, _method_of(arguments), arguments.rounds, arguments.seed or 0),
        heading=heading_of(arguments, rules),
        bankroll=arguments.bankroll or rules.bankroll,
        ramp=ramp,
        terms=Terms(arguments.spread or USUAL_SPREAD, trip.risk, arguments.sit_out),
        trip=trip,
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


def _hours(text: str) -> float:
    found = re.fullmatch(
        r"[0-9]{1,9}(\.[0-9]{1,6})?|\.[0-9]{1,6}", re.sub(r",(?=\d{3}\b)", "", text.strip())
    )
    if not (found and 0 < float(found[0]) <= _MOST_HOURS):
        raise argparse.ArgumentTypeError(f"expected a number above 0, up to {_MOST_HOURS:,}")
    return float(found[0])
