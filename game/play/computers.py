"""Bets and moves for the computer players. Nothing here waits for a value to be worked out."""

from collections.abc import Iterator
from functools import partial

from game.analysis import questions
from game.analysis.analyst import Analyst
from game.model import Move
from game.model.money import DOLLAR, Cents
from game.model.rules import Rules
from game.model.side_bets import LEAST_SIDE_BET, SIDE_BETS
from game.model.spots import Owner, Seat, Spot
from game.model.view import View
from game.odds.results import Chart
from game.play import printed_charts
from game.play.rivals.cast import RIVALS
from game.play.rivals.moves import whim
from game.play.seating import Seating

_LEAST_UNIT = 5 * DOLLAR
_BUY_IN = 40  # units, unless a new game has more


def move_for(view: View, analyst: Analyst | None = None) -> Move:
    """The move of the computer player whose turn it is. In a person's place, go by the chart."""
    return RIVALS.get(view.spot.seat.owner, RIVALS[Owner.OWL]).move(
        view, partial(chart_for, analyst)
    )


def chart_for(analyst: Analyst | None, rules: Rules) -> Chart:
    """The table's chart. The nearest printed one stands in until an analyst has worked it out."""
    name, is_exact = printed_charts.nearest(rules)
    own = None if is_exact or not analyst else analyst.ask(questions.chart, rules)
    return own or printed_charts.read(name)


def chips_of(view: View, seat: Seat) -> Cents:
    """What a computer player brings to the next round. One who is new or broke buys in."""
    rules = view.rules
    left = next((spot.chips for spot in view.spots if spot.seat.owner is seat.owner), 0)
    return left if left >= rules.min_bet else max(rules.bankroll, _BUY_IN * _unit(rules))


def bets(view: View, seating: Seating) -> Iterator[Spot]:
    """Yield each computer player's spot for the next round, with its wagers and chips."""
    rules = view.rules
    for seat in seating.computers:
        rival, chips = RIVALS[seat.owner], chips_of(view, seat)
        units = rival.units[int(len(rival.units) * whim(view, "bet").random())]
        bet = min(units * _unit(rules), rules.max_bet or chips, chips)
        side = max(bet // 5 // DOLLAR * DOLLAR, LEAST_SIDE_BET)
        keys = [*SIDE_BETS, "", ""]  # half the time, none
        key = keys[int(len(keys) * whim(view, "side bet").random())]
        wants_side_bet = rival.tries_side_bets and rules.side_bets and key
        can_pay = side <= min(bet, chips - bet)
        yield Spot(seat, bet, ((key, side),) if wants_side_bet and can_pay else (), chips)


def _unit(rules: Rules) -> Cents:
    return max(rules.min_bet, _LEAST_UNIT)
