"""What the coach says, and when it keeps quiet."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model import Move
from game.model.cards import ACE
from game.model.money import DOLLAR, Cents, dollars, short_dollars
from game.odds.position import Position
from game.odds.results import ranked
from game.training.analyst import Analyst
from game.training.decisions import Decision
from game.training.gists import gist, is_hard
from game.training.questions import Advice, advise
from game.training.reasons import doing, temptation, why

QUIET_BELOW = 0.01  # of the bet
_ANSWERS = {Move.INSURE: "Take it.", Move.DECLINE: "Say no."}
_DRILL_BET = 10 * DOLLAR


class Remark(NamedTuple):
    """The first two parts make a short line without figures, and the rest are its figures."""

    lead: str
    gist: str
    about: str  # the hand
    headline: str
    reason: str
    advice: Advice
    stake: Cents

    @property
    def values(self) -> dict[Move, Cents]:
        """What each move wins or loses on average, best first."""
        values = self.advice.analysis.values
        return {move: round(values[move] * self.stake) for move in ranked(values)}


def situation(position: Position) -> str:
    if Move.DECLINE in position.moves:
        return "insurance"
    first, up = position.hand[0], position.up
    pair = f"two {'aces' if first == ACE else f'{first}s'}"
    hand = pair if Move.SPLIT in position.moves else str(position.total)
    return f"{hand} against {'an ace' if up == ACE else 'an 8' if up == 8 else f'a {up}'}"


def _gain(advice: Advice, better: Move, worse: Move, stake: Cents) -> str:
    """The difference of the rounded values, so that it matches the figures to the cent."""
    values = advice.analysis.values
    cents = round(values[better] * stake) - round(values[worse] * stake)
    if not cents:
        return "under 1¢"
    return f"about {dollars(cents)}" if advice.analysis.approximate else dollars(cents)


def _than(move: Move) -> str:
    return f"than {doing(move)}, on average"


def _doing_it(advice: Advice, move: Move) -> str:
    """A move with its hand, since the cards on the table may have changed."""
    if Move.DECLINE in advice.position.moves:
        return "Taking insurance" if move is Move.INSURE else "Declining insurance"
    on = " on" if move is Move.STAND else ""
    return f"{doing(move).capitalize()}{on} {situation(advice.position)}"


def _remark(
    advice: Advice, stake: Cents, line: tuple[str, str], figures: tuple[str, str]
) -> Remark:
    return Remark(*line, situation(advice.position), *figures, advice, stake)


def before_the_move(advice: Advice, stake: Cents) -> Remark:
    best, rival = advice.analysis.best, temptation(advice)
    lead = _ANSWERS.get(best, f"{best.capitalize()}.")
    if not advice.cost(rival):
        return _remark(advice, stake, (lead, gist(advice)), (best.capitalize(), why(advice)))
    short, reason = gist(advice, rival), why(advice, rival)
    if advice.cost(advice.chart_move):
        short = f"The chart says {advice.chart_move}, but the cards left favour {doing(best)}."
        if advice.cost(advice.chart_move) < QUIET_BELOW:
            short = (
                f"It is so close that {doing(advice.chart_move)}, as the chart says, is fine too."
            )
        reason = (
            "The chart has one answer for each total. These figures are for your very cards, "
            "and for those still in the shoe."
        )
    headline = f"{best.capitalize()}: {_gain(advice, best, rival, stake)} better {_than(rival)}"
    return _remark(advice, stake, (lead, short), (headline, reason))


def after_the_move(advice: Advice, move: Move, stake: Cents) -> Remark:
    best, gain = advice.analysis.best, _gain(advice, advice.analysis.best, move, stake)
    if not advice.cost(move):
        line = f"{_doing_it(advice, move)} was best.", gist(advice)
        return _remark(advice, stake, line, (f"{doing(move).capitalize()} was best", why(advice)))
    if not advice.is_mistake(move):
        line = "You followed the chart.", f"These exact cards favoured {doing(best)}."
        reason = f"These exact cards favoured {doing(best)}, by {gain} on average."
        return _remark(advice, stake, line, ("You followed the chart", reason))
    line = f"{_doing_it(advice, best)} is better on average.", gist(advice, move)
    headline = f"{doing(best).capitalize()} was {gain} better {_than(move)}"
    return _remark(advice, stake, line, (headline, why(advice, move)))


def in_a_drill(advice: Advice, move: Move) -> Remark:
    remark = after_the_move(advice, move, _DRILL_BET)
    return remark._replace(about=f"{remark.about}, as if for {short_dollars(_DRILL_BET)}")


def in_the_long_run(advice: Advice, played: Move, tried: Move, stake: Cents) -> Remark:
    """Sets a second try against the move that was played, or else against the best one."""
    best = advice.analysis.best
    lead = f"In the long run, {doing(best)} is best."
    moves = {played, tried} if played is not tried else {played, best}
    if len(moves) == 1:
        figures = f"{doing(best).capitalize()} is best", why(advice)
        return _remark(advice, stake, (lead, gist(advice)), figures)
    better, worse = sorted(moves, key=lambda move: (advice.cost(move), move))
    gain = _gain(advice, better, worse, stake)
    figures = f"{doing(better).capitalize()} is {gain} better {_than(worse)}", why(advice, worse)
    if better is not best:
        figures = f"{doing(best).capitalize()} beats both", f"{figures[0]}."
    return _remark(advice, stake, (lead, gist(advice, worse)), figures)


def about_a_decision(advice: Advice, decision: Decision) -> Remark:
    """After a split, the remark says which hand it means."""
    remark = after_the_move(advice, decision.move, decision.stake)
    if decision.position.hands == 1:
        return remark
    hand, lead = f"hand {decision.hand + 1}", remark.lead
    lead = f"{hand.capitalize()}: {lead[0].lower()}{lead[1:]}"
    return remark._replace(lead=lead, about=f"{hand}, {remark.about}")


def _judged(analyst: Analyst, decisions: Sequence[Decision]) -> list[tuple[Advice, Decision]]:
    """The decisions whose values are known, latest first."""
    asked = ((analyst.ask(advise, d.position, urgent=True), d) for d in reversed(decisions))
    return [(advice, decision) for advice, decision in asked if advice]


def latest_note(analyst: Analyst, decisions: Sequence[Decision]) -> Remark | None:
    """About the last of a round's moves that cost something worth a word."""
    for advice, decision in _judged(analyst, decisions):
        if advice.cost(decision.move) >= QUIET_BELOW:
            return about_a_decision(advice, decision)
    return None


def praise(analyst: Analyst, decisions: Sequence[Decision]) -> Remark | None:
    """A word about the last of these moves that was both hard and right."""
    for advice, decision in _judged(analyst, decisions):
        if decision.move is advice.analysis.best and is_hard(advice):
            words = f"{_doing_it(advice, decision.move)} feels wrong, but it is best."
            return about_a_decision(advice, decision)._replace(lead="Well played.", gist=words)
    return None
