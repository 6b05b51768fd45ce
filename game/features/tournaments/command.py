"""`blackjack tournament`: the chances in a last round."""

import json
import re
from argparse import ArgumentParser, Namespace
from random import SystemRandom

from game.cli.values import heading_of, rules_of
from game.deferred import deferred_imports
from game.features.tournaments.chances import BetOdds, aim_of, standard_error
from game.features.tournaments.counsel import percent, range_in_words, reason_for
from game.features.tournaments.tournament import bet_refusal
from game.model import InvalidInput
from game.model.money import DOLLAR, HIGHEST_AMOUNT, Cents, parse_money, short_dollars
from game.model.rules import Rules
from game.model.spots import PLACES, Owner, Seat
from game.play.rivals.turn import BettingTurn, Bettor
from game.printer import print_lines
from game.text.plurals import counted

with deferred_imports():  # `--help` needs no numpy
    from game.features.tournaments.odds import bets as odds

_USUAL_ROUNDS = 250_000
_MOST_ROUNDS = 10_000_000
_ASKED = "?"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--stacks",
        required=True,
        metavar="A,B",
        help="the dollars of two to five seats, before they bet",
    )
    parser.add_argument(
        "--bets",
        required=True,
        metavar="A,B",
        help="each seat's bet; one may be ?, to rank its bets",
    )
    parser.add_argument(
        "--rounds",
        type=int,
        default=_USUAL_ROUNDS,
        metavar="N",
        help="how many to simulate (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    rules, rounds = rules_of(arguments), arguments.rounds
    if not rules.game.is_classic:
        raise InvalidInput(f"tournaments are classic blackjack, not {rules.game.name}")
    if not 1 <= rounds <= _MOST_ROUNDS:
        raise InvalidInput(f"--rounds is {rounds:,}; expected 1 to {_MOST_ROUNDS:,}")
    turn = _read_seats(rules, arguments.stacks, arguments.bets)
    seed = SystemRandom().getrandbits(32) if arguments.seed is None else arguments.seed
    error = standard_error(rounds)
    if turn.me.bet is None:
        ranked = odds.for_the_terminal(turn, rounds, seed)
        answer, lines = _ranking(ranked)
        bets = [each.bet or ranked.best.amount for each in turn.bettors]
    else:
        answer, lines, bets = {}, [], [each.bet or 0 for each in turn.bettors]
    stacks = [each.chips for each in turn.bettors]
    chances = odds.chances_of_all(rules, stacks, bets, rounds, seed)
    if arguments.json:
        print_lines([json.dumps({"chances": chances, "error": error, **answer})])
        return 0
    lines += ["", f"{'Seat':<6}{'Stack':>12}{'Bet':>12}  Chance to finish first"]
    for number, (stack, bet, chance) in enumerate(zip(stacks, bets, chances, strict=True), 1):
        amounts = f"{short_dollars(stack):>12}{short_dollars(bet):>12}"
        lines.append(f"{number:<6}{amounts}  {percent(chance)}")
    method = (
        f"From {rounds:,} simulated rounds, with a standard error up to {100 * error:.2f} points.",
        "Everyone plays by the chart from a full shoe, and a tie is shared.",
    )
    print_lines([heading_of(arguments, rules), *lines, "", *method])
    return 0


def _words(text: str) -> list[str]:
    """Split a list at its commas. One before three digits that start with 0 groups thousands."""
    return re.split(r"\s*,(?!0\d\d(?!\d))\s*|\s+", text.strip().removesuffix(","))


def _amount(option: str, word: str) -> Cents:
    try:
        amount = parse_money(word)
    except InvalidInput as error:
        raise InvalidInput(f"{option}: {error}") from None
    if amount > HIGHEST_AMOUNT:
        raise InvalidInput(
            f"{option}: {word} is too much; expected at most {short_dollars(HIGHEST_AMOUNT)}"
        )
    return amount


def _read_seats(rules: Rules, stacks: str, bets: str) -> BettingTurn:
    """The turn of the seat whose bet is asked for, or else of the first. Raises InvalidInput."""
    chips, wagers = [_amount("--stacks", word) for word in _words(stacks)], _words(bets)
    if not 2 <= len(chips) <= len(PLACES):
        raise InvalidInput(f"expected 2 to 5 stacks, such as 1000,950, but got {len(chips)}")
    if len(wagers) != len(chips):
        raise InvalidInput(
            f"there are {len(chips)} stacks and {counted(len(wagers), 'bet', 'bets')}; "
            "expected one bet for each stack, and no commas within an amount"
        )
    if wagers.count(_ASKED) > 1:
        raise InvalidInput(
            f"--bets has {wagers.count(_ASKED)} question marks; expected at most one"
        )
    bettors = []
    for place, (stack, word) in enumerate(zip(chips, wagers, strict=True)):
        bet = None if word == _ASKED else _amount("--bets", word)
        refusal = bet_refusal(rules, stack, rules.min_bet if bet is None else bet)
        if refusal:
            raise InvalidInput(
                f"seat {place + 1} cannot bet {word}: {refusal[0].lower()}{refusal[1:]}"
            )
        bettors.append(Bettor(Seat(place, Owner.FRIEND), stack, bet=bet))
    return BettingTurn(rules, tuple(bettors), wagers.index(_ASKED) if _ASKED in wagers else 0)


def _ranking(ranked: BetOdds) -> tuple[dict[str, object], list[str]]:
    """The ranges of bets from the best to the worst, for JSON and as lines."""
    best, turn = ranked.best, ranked.turn
    runs = sorted(ranked.ranges, key=lambda run: -max(option.chance for option in run))
    ranges = [
        {
            "from": run[0].amount / DOLLAR,
            "to": run[-1].amount / DOLLAR,
            "chance": max(option.chance for option in run),
            "reason": aim_of(run[0]),
        }
        for run in runs
    ]
    lines = [
        "",
        f"Seat {turn.at + 1} does best to bet {short_dollars(best.amount)}: "
        f"{reason_for(turn, aim_of(best))}.",
        "",
        f"{'Bet':<22}{'Chance':<20}Reason",
    ]
    for run in runs:
        amounts, chances = range_in_words(run)
        lines.append(f"{amounts:<21} {chances:<19} {aim_of(run[0])}")
    return {"best": {"bet": best.amount / DOLLAR, "chance": best.chance}, "ranges": ranges}, lines
