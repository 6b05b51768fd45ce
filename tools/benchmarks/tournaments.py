"""How long the coach's answers take at a tournament's table of five, in the analyst's process."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing
from itertools import product
from random import Random
from statistics import median

from game.analysis.analyst import Analyst, NoAnswer
from game.features.tournaments import questions
from game.features.tournaments.venue import venue_for
from game.model import dealing, parse_cards
from game.model.money import DOLLAR
from game.model.round import Round
from game.model.rule_keys import CLASSIC_TABLES
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import Owner, Seat, Spot
from game.model.view import View
from game.play.rivals.turn import BettingTurn, Bettor

_STACKS = tuple(chips * DOLLAR for chips in (1040, 1185, 970, 1310, 615))
# Who bets after the player. A habit answers each amount anew, and any other bet is guessed at.
_OTHERS = {
    "four habits": (Owner.FOX, Owner.CAT, Owner.PARROT, Owner.OWL),
    "Lion and three habits": (Owner.LION, Owner.FOX, Owner.CAT, Owner.PARROT),
    "a friend, Lion and two habits": (Owner.FRIEND, Owner.LION, Owner.FOX, Owner.PARROT),
    "four friends": (Owner.FRIEND,) * 4,
}
# The player's cards and the dealer's. Low pairs have the most ways to be played.
_HANDS = (("2S", "2H", "6D"), ("AS", "AH", "AD"), ("2S", "2H", "10D"), ("AS", "2H", "AD"))


def _seats(others: tuple[Owner, ...]) -> Iterator[Seat]:
    return (Seat(place, owner) for place, owner in enumerate((Owner.PLAYER, *others)))


def _first_to_bet(rules: Rules, others: tuple[Owner, ...], must_win: bool) -> BettingTurn:
    bettors = (
        Bettor(seat, chips, 25 * DOLLAR, has_secret=True)
        for seat, chips in zip(_seats(others), _STACKS, strict=True)
    )
    return BettingTurn(rules, tuple(bettors), 0, must_win=must_win)


def _first_to_play(rules: Rules, first: str, second: str, up: str) -> View:
    """Four secret bets are still to be played, all on pairs."""
    cards = parse_cards(f"{first} 3S 4S 7S 8S {up} {second} 3H 4H 7H 8H 5C")
    spots = tuple(
        Spot(seat, 205 * DOLLAR, chips=chips, doubles_for_less=True, is_secret=True)
        for seat, chips in zip(_seats(_OTHERS["four friends"]), _STACKS, strict=True)
    )
    shoe = Shoe.fresh(rules, Random(1), cards)
    state, _ = dealing.deal(Round(rules, shoe, _STACKS[0]), spots)
    return View.of(state).without_secrets()


def _milliseconds(analyst: Analyst, question: Callable[..., object], *arguments: Hashable) -> float:
    """From asking to having the answer, as the window does it."""
    started = time.perf_counter()
    while analyst.ask(question, *arguments, urgent=True) is NoAnswer.PENDING:
        analyst.collect()
        time.sleep(0.001)
    if not analyst.ask(question, *arguments):  # or a failure would pass for a quick answer
        raise SystemExit(NoAnswer.FAILED.value)
    return 1000 * (time.perf_counter() - started)


def _summary(what: str, times: dict[str, float]) -> str:
    worst = max(times, key=times.__getitem__)
    middle = f"median {median(times.values()):.0f} ms of {len(times)}"
    return f"{what}: {middle}, worst {times[worst]:.0f} ms ({worst})"


def tournament() -> Iterator[str]:
    """Each table has a new process, so its preparation includes starting that."""
    entering, bets, moves = {}, {}, {}
    for table in CLASSIC_TABLES:
        rules = venue_for("quick", table).rules
        with closing(Analyst()) as analyst:
            entering[table] = _milliseconds(analyst, questions.prepare, rules)
            for name, must_win in product(_OTHERS, (True, False)):
                turn = _first_to_bet(rules, _OTHERS[name], must_win)
                where = f"{table}, before {name}, to {'win' if must_win else 'go through'}"
                bets[where] = _milliseconds(analyst, questions.bet_odds, turn, False)
            for first, second, up in _HANDS:
                view = _first_to_play(rules, first, second, up)
                where = f"{table}, {first} {second} against {up}"
                moves[where] = _milliseconds(analyst, questions.move_odds, view, True)
    yield _summary("a bet", bets)
    yield _summary("a move", moves)
    yield _summary("preparation, once on entering", entering)
