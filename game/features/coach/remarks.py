"""What the coach says, and when it keeps quiet."""

from collections.abc import Sequence
from typing import NamedTuple

from game.analysis.analyst import Analyst
from game.analysis.decisions import Decision
from game.analysis.questions import Advice, advise
from game.features.coach.chart_text import a_card
from game.features.coach.reasons import full_reason, move_as_activity, tempting_move
from game.features.coach.short_reasons import is_hard, short_reason
from game.model import Move
from game.model.cards import ACE
from game.model.money import DOLLAR, Cents, dollars, short_dollars
from game.odds.position import Position
from game.odds.results import ranked
from game.text.seats import hand_name

QUIET_BELOW = 0.01  # of the bet
_ANSWERS = {Move.INSURE: "Take it.", Move.DECLINE: "Say no."}
EXAMPLE_BET = 10 * DOLLAR


class Remark(NamedTuple):
    """The first two parts make a short line without figures, and the rest are its figures."""

    lead: str
    short_reason: str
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


def situation_in_words(position: Position) -> str:
    if position.is_about_insurance:
        return "insurance"
    first, up = position.hand[0], position.up
    pair = f"two {'aces' if first == ACE else f'{first}s'}"
    hand = pair if Move.SPLIT in position.hand_moves else str(position.total)
    return f"{hand} against {a_card(up)}"


def _gain(advice: Advice, better: Move, worse: Move, stake: Cents) -> str:
    """The difference of the rounded values, so that it matches the figures to the cent."""
    values = advice.analysis.values
    cents = round(values[better] * stake) - round(values[worse] * stake)
    if not cents:
        return "under 1¢"
    return f"about {dollars(cents)}" if advice.analysis.approximate else dollars(cents)


def _doing(advice: Advice, move: Move) -> str:
    return move_as_activity(move, advice.position)


def move_word(position: Position, move: Move) -> str:
    """A move as an instruction."""
    return "play on" if move is Move.DECLINE and position.playing_on else move.value


def _instruction(position: Position, move: Move) -> str:
    if position.is_about_insurance:
        return _ANSWERS[move]
    return f"{move_word(position, move).capitalize()}."


def _than(advice: Advice, move: Move) -> str:
    return f"than {_doing(advice, move)}, on average"


def _doing_it(advice: Advice, move: Move) -> str:
    """A move with its hand, since the cards on the table may have changed."""
    if advice.position.is_about_insurance:
        return "Taking insurance" if move is Move.INSURE else "Declining insurance"
    on = {Move.STAND: " on", Move.DECLINE: " with"}.get(move, "")
    return f"{_doing(advice, move).capitalize()}{on} {situation_in_words(advice.position)}"


def _remark(
    advice: Advice, stake: Cents, line: tuple[str, str], figures: tuple[str, str]
) -> Remark:
    return Remark(*line, situation_in_words(advice.position), *figures, advice, stake)


def by_the_index(advice: Advice, move: Move | None, stake: Cents) -> Remark:
    """A counter's move, with the count and the index as its reason. With no move, it is advice."""
    own, best, call = advice.own_move, advice.analysis.best, advice.call
    assert call is not None
    reason = call.reason
    lead = f"{_doing_it(advice, own)} was {'right' if move is own else 'the play'}."
    if move is None:
        lead = _instruction(advice.position, own)
    headline = f"Your strategy says to {move_word(advice.position, own)}"
    if advice.cost(own):
        gain = _gain(advice, best, own, stake)
        reason_in_full = f"{reason} These exact cards favour {_doing(advice, best)}, by {gain}."
    else:
        reason_in_full = f"{reason} These exact cards agree."
    return _remark(advice, stake, (lead, reason), (headline, reason_in_full))


def _turns_on_an_index(advice: Advice, move: Move) -> bool:
    """Whether an index play was due, or this move is one that was made too soon."""
    if advice.is_index_play:
        return True
    return advice.call is not None and move is advice.call.departure and advice.is_mistake(move)


def before_the_move(advice: Advice, stake: Cents) -> Remark:
    if advice.call and (advice.call.departure or advice.cost(advice.own_move)):
        return by_the_index(advice, None, stake)
    best, rival = advice.analysis.best, tempting_move(advice)
    word = move_word(advice.position, best).capitalize()
    lead = _instruction(advice.position, best)
    if not advice.cost(rival):
        return _remark(advice, stake, (lead, short_reason(advice)), (word, full_reason(advice)))
    short, reason = short_reason(advice, rival), full_reason(advice, rival)
    if advice.cost(advice.chart_move):
        says = move_word(advice.position, advice.chart_move)
        short = f"The chart says {says}, but the cards left favour {_doing(advice, best)}."
        if advice.cost(advice.chart_move) < QUIET_BELOW:
            charted = _doing(advice, advice.chart_move)
            short = f"It is so close that {charted}, as the chart says, is fine too."
        reason = (
            "The chart has one answer for each total. These figures are for your very cards, "
            "and for those still in the shoe."
        )
    headline = f"{word}: {_gain(advice, best, rival, stake)} better {_than(advice, rival)}"
    return _remark(advice, stake, (lead, short), (headline, reason))


def after_the_move(advice: Advice, move: Move, stake: Cents) -> Remark:
    if _turns_on_an_index(advice, move):
        return by_the_index(advice, move, stake)
    best, gain = advice.analysis.best, _gain(advice, advice.analysis.best, move, stake)
    if not advice.cost(move):
        line = f"{_doing_it(advice, move)} was best.", short_reason(advice)
        return _remark(
            advice,
            stake,
            line,
            (f"{_doing(advice, move).capitalize()} was best", full_reason(advice)),
        )
    if not advice.is_mistake(move):
        line = "You followed the chart.", f"These exact cards favoured {_doing(advice, best)}."
        reason = f"These exact cards favoured {_doing(advice, best)}, by {gain} on average."
        return _remark(advice, stake, line, ("You followed the chart", reason))
    line = f"{_doing_it(advice, best)} is better on average.", short_reason(advice, move)
    headline = f"{_doing(advice, best).capitalize()} was {gain} better {_than(advice, move)}"
    return _remark(advice, stake, line, (headline, full_reason(advice, move)))


def in_a_drill(advice: Advice, move: Move | None) -> Remark:
    """With no move, the coach says what the best one was."""
    remark = (
        after_the_move(advice, move, EXAMPLE_BET) if move else before_the_move(advice, EXAMPLE_BET)
    )
    return remark._replace(about=f"{remark.about}, with a bet of {short_dollars(EXAMPLE_BET)}")


def instead_of(advice: Advice, move: Move, stake: Cents) -> Remark:
    """About a move that was tried, and can still be changed."""
    if advice.call:
        return by_the_index(advice, None, stake)
    lead = f"{_doing(advice, advice.analysis.best).capitalize()} is better."
    if advice.position.is_about_insurance:
        lead = _ANSWERS[advice.analysis.best]
    headline = after_the_move(advice, move, stake).headline.replace(" was ", " is ")
    return _remark(
        advice, stake, (lead, short_reason(advice, move)), (headline, full_reason(advice, move))
    )


def in_the_long_run(advice: Advice, played: Move, tried: Move, stake: Cents) -> Remark:
    """Sets a second try against the move that was played, or else against the best one."""
    best = advice.analysis.best
    lead = f"In the long run, {_doing(advice, best)} is best."
    moves = {played, tried} if played is not tried else {played, best}
    if len(moves) == 1:
        figures = f"{_doing(advice, best).capitalize()} is best", full_reason(advice)
        return _remark(advice, stake, (lead, short_reason(advice)), figures)
    better, worse = sorted(moves, key=lambda move: (advice.cost(move), move))
    gain = _gain(advice, better, worse, stake)
    figures = (
        f"{_doing(advice, better).capitalize()} is {gain} better {_than(advice, worse)}",
        full_reason(advice, worse),
    )
    if better is not best:
        figures = f"{_doing(advice, best).capitalize()} beats both", f"{figures[0]}."
    return _remark(advice, stake, (lead, short_reason(advice, worse)), figures)


def about_a_decision(advice: Advice, decision: Decision) -> Remark:
    """With several hands, the remark says which one it means."""
    remark = after_the_move(advice, decision.move, decision.stake)
    split_hand = decision.hand if decision.position.hands > 1 else None
    if not (hand := hand_name(decision.seat, split_hand).lower()):
        return remark
    lead = remark.lead
    lead = f"{hand.capitalize()}: {lead[0].lower()}{lead[1:]}"
    return remark._replace(lead=lead, about=f"{hand}, {remark.about}")


def _judged(analyst: Analyst, decisions: Sequence[Decision]) -> list[tuple[Advice, Decision]]:
    """The decisions whose values are known, latest first."""
    asked = ((analyst.ask(advise, d.position, d.strategy, urgent=True), d) for d in decisions[::-1])
    return [(advice, decision) for advice, decision in asked if advice]


def latest_note(analyst: Analyst, decisions: Sequence[Decision]) -> Remark | None:
    """About a round's last move that missed an index play, or cost something worth a word."""
    for advice, decision in _judged(analyst, decisions):
        move = decision.move
        is_missed = _turns_on_an_index(advice, move) and advice.is_mistake(move)
        is_made = advice.is_index_play and not is_missed  # that earns praise instead
        if is_missed or (advice.cost(move) >= QUIET_BELOW and not is_made):
            return about_a_decision(advice, decision)
    return None


def praise(analyst: Analyst, decisions: Sequence[Decision]) -> Remark | None:
    """A word about the last of these moves that was both hard and right."""
    for advice, decision in _judged(analyst, decisions):
        if advice.is_index_play and decision.move is advice.own_move:
            return about_a_decision(advice, decision)
        if decision.move is advice.analysis.best and is_hard(advice):
            words = f"{_doing_it(advice, decision.move)} feels wrong, but it is best."
            return about_a_decision(advice, decision)._replace(
                lead="Well played.", short_reason=words
            )
    return None
