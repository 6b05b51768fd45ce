"""A betting plan's figures, each with a line of plain words."""

from math import ceil
from typing import NamedTuple

from game.features.counting.betting_plan import BettingPlan
from game.features.counting.count_text import signed
from game.features.counting.outlook import Outlook
from game.features.counting.ramps import Ramp
from game.features.counting.tallies import Tallies
from game.features.counting.trips import Trip
from game.model.money import DOLLAR, Cents, short_dollars, signed_dollars
from game.text.plurals import counted

_SURE = 2  # standard errors
_HIGH_RISK = 0.25
# Fewer rounds say too little even about their own error, since the largest bets are rare.
_FEWEST_ROUNDS = 10_000
_UNSURE = "The simulation’s error is too large to tell."


class PlanFigure(NamedTuple):
    """One figure of a plan, with a sentence on what it means."""

    id: str
    name: str
    value: str
    meaning: str


def _whole_dollars(cents: float) -> str:
    """Cents are left off where they would only be noise."""
    return short_dollars(round(cents) if abs(cents) < 10 * DOLLAR else round(round(cents), -2))


def risk_in_words(risk: float) -> str:
    """Write a chance with a decimal where it is small, and never round it to nothing."""
    if risk < 0.001:
        return "under 0.1%"
    return "over 99%" if 0.99 < risk < 1 else f"{risk:.1%}" if risk < 0.1 else f"{risk:.0%}"


def bet_in_words(bet: Cents) -> str:
    """Write a ramp's bet. One of 0 is "Sit out"."""
    return short_dollars(bet) if bet else "Sit out"


def ramp_in_words(ramp: Ramp) -> str:
    """Write a ramp, as in "$10 below +1, $20 from +1"."""
    if not ramp.steps:
        return f"{bet_in_words(ramp.base)} at every count"
    parts = [f"{bet_in_words(ramp.base)} below {signed(ramp.steps[0].count_from)}"]
    for step in ramp.steps:
        bet = short_dollars(step.bet) if step.bet else "sit out"
        parts.append(f"{bet} from {signed(step.count_from)}")
    return ", ".join(parts)


def headline(outlook: Outlook, trip: Trip) -> str:
    """Say in one sentence whether the plan wins."""
    hourly = outlook.win * trip.rounds_an_hour
    if outlook.rounds < _FEWEST_ROUNDS:
        return f"Too few rounds to say whether this plan wins: simulate {_FEWEST_ROUNDS:,} or more."
    if not outlook.average_bet:
        return "This plan never bets: its counts did not come up."
    if _is_unsure(outlook):
        return "This plan is too close to even to say whether it wins."
    if outlook.win < 0:
        return f"This plan loses {short_dollars(round(-hourly))} an hour, on average."
    wins = f"This plan wins {short_dollars(round(hourly))} an hour"
    if outlook.risk_of_ruin >= _HIGH_RISK:
        return f"{wins}, but goes broke {risk_in_words(outlook.risk_of_ruin)} of the time."
    return f"{wins}, on average."


def is_sound(outlook: Outlook) -> bool:
    """Whether the plan surely wins, and will probably last."""
    return not _is_unsure(outlook) and outlook.risk_of_ruin < _HIGH_RISK


def _is_unsure(outlook: Outlook) -> bool:
    return outlook.rounds < _FEWEST_ROUNDS or abs(outlook.win) < _SURE * outlook.win_error


def figures(outlook: Outlook, trip: Trip) -> list[PlanFigure]:
    """List a plan's figures, or none if too few rounds were simulated or it never bets."""
    if outlook.rounds < _FEWEST_ROUNDS or not outlook.average_bet:
        return []
    pace = trip.rounds_an_hour
    hourly, error = (round(each * pace) for each in (outlook.win, outlook.win_error))
    sign = "−" if outlook.win < 0 else "+"
    swing = _whole_dollars(outlook.deviation * pace**0.5)
    edge = f"{abs(outlook.win) / outlook.average_bet:.2%}"
    share = f"You win {edge} of all that you bet."
    if outlook.win < 0:
        share = f"You lose {edge} of all that you bet."
    return [
        PlanFigure(
            "win",
            "Win a round",
            f"{sign}${abs(outlook.win) / DOLLAR:,.3f} ± {outlook.win_error / DOLLAR:,.3f}",
            _UNSURE if _is_unsure(outlook) else share,
        ),
        PlanFigure(
            "hour",
            "Win an hour",
            f"{signed_dollars(hourly)} ± {error / DOLLAR:,.2f}",
            f"In {pace} rounds. The ± is the simulation’s own error.",
        ),
        PlanFigure(
            "sd",
            "Standard deviation",
            f"{short_dollars(round(outlook.deviation))} a round",
            f"About one hour in three ends over {swing} from the average.",
        ),
        _n0(outlook, pace),
        _score(outlook),
        _risk(outlook),
        _bankroll_needed(outlook, trip.risk),
        *([_trip_ruin(outlook, trip)] if trip.rounds else []),
    ]


def _n0(outlook: Outlook, pace: int) -> PlanFigure:
    if _is_unsure(outlook):
        return PlanFigure("n0", "N0", "Unsure", _UNSURE)
    if outlook.n0 is None or outlook.win < 0:
        return PlanFigure("n0", "N0", "Never", "Playing longer does not put this plan ahead.")
    rounds = round(float(f"{outlook.n0:.3g}"))
    hours = counted(max(round(rounds / pace), 1), "hour", "hours")
    meaning = f"It takes {hours} for the win to match a usual swing."
    return PlanFigure("n0", "N0", f"{rounds:,} rounds", meaning)


def _risk(outlook: Outlook) -> PlanFigure:
    if _is_unsure(outlook):
        return PlanFigure("risk", "Risk of ruin", "Unsure", _UNSURE)
    bankroll, risk = short_dollars(outlook.bankroll), outlook.risk_of_ruin
    meaning = f"The chance of ever losing all {bankroll}, if you play on and on."
    if risk == 1:
        meaning = f"Play for long enough, and all {bankroll} will be gone."
    return PlanFigure("risk", "Risk of ruin", risk_in_words(risk), meaning)


def _score(outlook: Outlook) -> PlanFigure:
    if _is_unsure(outlook):
        return PlanFigure("score", "SCORE", "Unsure", _UNSURE)
    if outlook.score is None:
        return PlanFigure("score", "SCORE", "None", "Only a plan that wins has one.")
    meaning = "A million over N0. The higher, the better the game."
    return PlanFigure("score", "SCORE", f"{outlook.score:,.1f}", meaning)


def _bankroll_needed(outlook: Outlook, risk: float) -> PlanFigure:
    needed, name = outlook.bankroll_for(risk), "Bankroll needed"
    if _is_unsure(outlook):
        return PlanFigure("needed", name, "Unsure", _UNSURE)
    if needed is None:
        return PlanFigure("needed", name, "None will do", "No bankroll outlasts a plan that loses.")
    meaning = f"With this much, the risk of ruin is within {_percent(risk)}."
    return PlanFigure("needed", name, _rounded_up(needed), meaning)


def _rounded_up(bankroll: float) -> str:
    return short_dollars(ceil(bankroll / (100 * DOLLAR)) * 100 * DOLLAR)


def _percent(risk: float) -> str:
    return f"{round(risk * 100, 6):g}%"


def _trip_ruin(outlook: Outlook, trip: Trip) -> PlanFigure:
    assert trip.rounds
    hours = "1 hour" if trip.hours == 1 else f"{trip.hours:,g} hours"
    meaning = f"The chance of losing all {short_dollars(outlook.bankroll)} within {hours}."
    return PlanFigure(
        "trip", "Ruin on a trip", risk_in_words(outlook.ruin_within(trip.rounds)), meaning
    )


def about_a_proposal(outlook: Outlook, risk: float) -> str:
    """Say what a proposed ramp is the best of."""
    wanted = _percent(risk)
    if _is_unsure(outlook):
        return "These bets did best, but that may be the simulation’s luck."
    if outlook.win < 0:
        return "No bets with this spread win here. These lose least."
    if outlook.risk_of_ruin <= risk:
        return f"These bets win most, with a risk of ruin within {wanted}."
    needed = _rounded_up(outlook.bankroll_for(risk) or 0)
    return f"These are the safest bets. A risk of {wanted} needs a bankroll of {needed}."


def as_a_habit(tallies: Tallies, plan: BettingPlan, count: int, bet: Cents, trip: Trip) -> str:
    """Set the plan against the same one with another bet at one count."""
    planned, changed = (
        Outlook.of(tallies, ramp, plan.bankroll)
        for ramp in (plan.ramp, plan.ramp.with_bet_at(count, bet))
    )

    def result(outlook: Outlook) -> str:
        hourly = round(outlook.win * trip.rounds_an_hour)
        amount = f"{'win' if hourly > 0 else 'lose'} {short_dollars(abs(hourly))} an hour"
        return f"{amount}, with a risk of ruin of {risk_in_words(outlook.risk_of_ruin)}"

    return (
        f"Do this at every {signed(count)}, and you {result(changed)}. "
        f"Keep to the plan, and you {result(planned)}. "
        f"Both are for the plan’s bankroll, {short_dollars(plan.bankroll)}."
    )
