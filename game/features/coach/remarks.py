"""What the coach says, and when it keeps quiet."""

from collections.abc import Sequence
from typing import NamedTuple

from game.analysis.analyst import Analyst
from game.analysis.decisions import QUIET_BELOW, Decision
from game.analysis.questions import Advice, advise
from game.features.coach.chart_text import PART_WORDS, a_card, pair_in_words
from game.features.coach.figures_text import move_as_activity
from game.features.coach.reasons import full_reason, tempting_move
from game.features.coach.short_reasons import is_hard, short_reason
from game.model import Move
from game.model.money import DOLLAR, Cents, dollars, short_dollars
from game.odds.position import Position
from game.odds.results import part_of, ranked
from game.text.seats import hand_name

_ANSWERS = {Move.INSURE: "Take it.", Move.DECLINE: "Say no."}
_BEFORE_A_HAND = {Move.STAND: "standing on", Move.DECLINE: "playing on with"}
EXAMPLE_BET = 10 * DOLLAR


class Remark(NamedTuple):
    """What the coach says: a short line without figures, which opens to a headline and a reason."""

    advice: Advice
    stake: Cents
    lead: str
    short_reason: str
    headline: str
    reason: str
    hand_name: str = ""  # where the player has several hands
    is_an_example: bool = False  # no money is at stake
    made: Move | None = None  # at the table, if it is about a move that has been made

    @property
    def about(self) -> str:
        """The hand that the figures are for, as in "hand 1, 11 against a 9"."""
        hand = situation_in_words(self.advice.position)
        if self.is_an_example:
            return f"{hand}, with a bet of {short_dollars(self.stake)}"
        return f"{self.hand_name.lower()}, {hand}" if self.hand_name else hand

    def without_totals(self) -> "Remark":
        """The remark with a short line that names no hand. Its figures stay as they are."""
        advice, made = self.advice, self.made
        name = f"{self.hand_name}: " if self.hand_name else ""
        if made is None:
            lead = _instruction(advice.position, advice.advised)
        elif advice.is_mistake(made):
            right = advice.own_move if advice.turns_on_a_departure(made) else advice.analysis.best
            lead = f"{name}{_activity(advice, right)} was the play.".capitalize()
        else:
            lead = f"{name}{_activity(advice, made)} was right.".capitalize()
        return self._replace(lead=lead, short_reason="")

    @property
    def values(self) -> dict[Move, Cents]:
        """What each move wins or loses on average, best first."""
        values = self.advice.analysis.values
        return {move: round(values[move] * self.stake) for move in ranked(values)}


def situation_in_words(position: Position) -> str:
    """Name what is to be decided, as in "soft 18 against a 9" or "insurance"."""
    if position.is_about_insurance:
        return "insurance"
    is_pair = Move.SPLIT in position.hand_moves
    hand = pair_in_words(position.hand[0]) if is_pair else str(position.total)
    hand += PART_WORDS[part_of(position)]
    return f"{hand} against {a_card(position.up)}"


def _gain(advice: Advice, better: Move, worse: Move, stake: Cents) -> str:
    """The difference of the rounded values, so that it matches the figures to the cent."""
    values = advice.analysis.values
    cents = round(values[better] * stake) - round(values[worse] * stake)
    if not cents:
        return "under 1¢"
    return f"about {dollars(cents)}" if advice.analysis.approximate else dollars(cents)


def _activity(advice: Advice, move: Move) -> str:
    return move_as_activity(move, advice.position)


def move_word(position: Position, move: Move) -> str:
    """Name a move as an instruction, as in "hit" or "play on"."""
    if move is Move.SURRENDER and position.is_doubled:
        return "rescue"
    return "play on" if move is Move.DECLINE and position.playing_on else move.value


def _instruction(position: Position, move: Move) -> str:
    if position.is_about_insurance:
        return _ANSWERS[move]
    return f"{move_word(position, move).capitalize()}."


def _move_with_its_hand(advice: Advice, move: Move, hand: str = "") -> str:
    """The subject of a sentence. It names the cards, since those on the table may have changed."""
    if advice.position.is_about_insurance:
        words = "taking insurance" if move is Move.INSURE else "declining insurance"
    else:
        activity = _BEFORE_A_HAND.get(move) or _activity(advice, move)
        words = f"{activity} {situation_in_words(advice.position)}"
    return f"{hand}: {words}" if hand else words.capitalize()


def _is_better(advice: Advice, better: Move, worse: Move, stake: Cents) -> str:
    one, other = _activity(advice, better).capitalize(), _activity(advice, worse)
    return f"{one} is {_gain(advice, better, worse, stake)} better than {other}, on average"


def by_the_index(advice: Advice, move: Move | None, stake: Cents, hand: str = "") -> Remark:
    """Judge a counter's move by the count and the index. With no move, advise one."""
    own, best, call = advice.own_move, advice.analysis.best, advice.call
    assert call is not None
    if move is None:
        lead = _instruction(advice.position, own)
    elif move is own:
        lead = f"{_move_with_its_hand(advice, own, hand)} was right."
    else:
        lead = f"{_move_with_its_hand(advice, own, hand)} was the play."
    headline = f"Your strategy says to {move_word(advice.position, own)}"
    reason = f"{call.reason} These exact cards agree."
    if advice.cost(own):
        gain = _gain(advice, best, own, stake)
        reason = f"{call.reason} These exact cards favour {_activity(advice, best)}, by {gain}."
    return Remark(advice, stake, lead, call.reason, headline, reason, hand)


def before_the_move(advice: Advice, stake: Cents) -> Remark:
    """Advise the best move, and set it against the most tempting other one."""
    if advice.call and (advice.call.departure or advice.cost(advice.own_move)):
        return by_the_index(advice, None, stake)
    best, rival = advice.analysis.best, tempting_move(advice)
    word = move_word(advice.position, best).capitalize()
    lead = _instruction(advice.position, best)
    if not advice.cost(rival):
        return Remark(advice, stake, lead, short_reason(advice), word, full_reason(advice))
    short, reason = short_reason(advice, rival), full_reason(advice, rival)
    if advice.cost(advice.chart_move):
        says = move_word(advice.position, advice.chart_move)
        short = f"The chart says {says}, but the cards left favour {_activity(advice, best)}."
        if advice.cost(advice.chart_move) < QUIET_BELOW:
            charted = _activity(advice, advice.chart_move)
            short = f"It is so close that {charted}, as the chart says, is fine too."
        reason = (
            "The chart has one answer for each total. These figures are for your very cards, "
            "and for those still in the shoe."
        )
    gain = _gain(advice, best, rival, stake)
    headline = f"{word}: {gain} better than {_activity(advice, rival)}, on average"
    return Remark(advice, stake, lead, short, headline, reason)


def after_the_move(advice: Advice, move: Move, stake: Cents, hand: str = "") -> Remark:
    """Judge a move that was made. `hand` names the hand, if the player has several."""
    if advice.turns_on_a_departure(move):
        return by_the_index(advice, move, stake, hand)
    best, gain = advice.analysis.best, _gain(advice, advice.analysis.best, move, stake)
    better, made = _activity(advice, best), _activity(advice, move)
    if not advice.cost(move):
        lead = f"{_move_with_its_hand(advice, move, hand)} was best."
        headline = f"{made.capitalize()} was best"
        short, reason = short_reason(advice), full_reason(advice)
    elif advice.is_mistake(move):
        lead = f"{_move_with_its_hand(advice, best, hand)} is better on average."
        headline = f"{better.capitalize()} was {gain} better than {made}, on average"
        short, reason = short_reason(advice, move), full_reason(advice, move)
    else:
        lead = f"{hand}: you followed the chart." if hand else "You followed the chart."
        headline = "You followed the chart"
        short = f"These exact cards favoured {better}."
        reason = f"These exact cards favoured {better}, by {gain} on average."
    return Remark(advice, stake, lead, short, headline, reason, hand)


def in_a_drill(advice: Advice, move: Move | None) -> Remark:
    """Judge a drill's answer. With no move, the coach says what the best one was."""
    remark = (
        after_the_move(advice, move, EXAMPLE_BET) if move else before_the_move(advice, EXAMPLE_BET)
    )
    return remark._replace(is_an_example=True)


def instead_of(advice: Advice, move: Move, stake: Cents) -> Remark:
    """Say what beats a mistake that was tried, and can still be changed."""
    if advice.call:
        return by_the_index(advice, None, stake)
    best = advice.analysis.best
    lead = f"{_activity(advice, best).capitalize()} is better."
    if advice.position.is_about_insurance:
        lead = _ANSWERS[best]
    headline = _is_better(advice, best, move, stake)
    short, reason = short_reason(advice, move), full_reason(advice, move)
    return Remark(advice, stake, lead, short, headline, reason)


def in_the_long_run(advice: Advice, played: Move, tried: Move, stake: Cents) -> Remark:
    """Set a second try against the move that was played, or else against the best one."""
    if advice.turns_on_a_departure(tried) or advice.turns_on_a_departure(played):
        return by_the_index(advice, tried, stake)
    best = advice.analysis.best
    activity = _activity(advice, best)
    lead = f"In the long run, {activity} is best."
    moves = {played, tried} if played is not tried else {played, best}
    if len(moves) == 1:
        headline = f"{activity.capitalize()} is best"
        return Remark(advice, stake, lead, short_reason(advice), headline, full_reason(advice))
    better, worse = sorted(moves, key=lambda move: (advice.cost(move), move))
    headline, reason = _is_better(advice, better, worse, stake), full_reason(advice, worse)
    if better is not best:
        headline, reason = f"{activity.capitalize()} beats both", f"{headline}."
    return Remark(advice, stake, lead, short_reason(advice, worse), headline, reason)


def about_a_decision(advice: Advice, decision: Decision) -> Remark:
    """Judge one of a round's moves. With several hands, the remark says which one it means."""
    split_hand = decision.hand if decision.position.hands > 1 else None
    hand = hand_name(decision.seat, split_hand)
    remark = after_the_move(advice, decision.move, decision.stake, hand)
    return remark._replace(made=decision.move)


def _judged(analyst: Analyst, decisions: Sequence[Decision]) -> list[tuple[Advice, Decision]]:
    """The decisions whose values are known, latest first."""
    asked = ((analyst.ask(advise, d.position, d.strategy, urgent=True), d) for d in decisions[::-1])
    return [(advice, decision) for advice, decision in asked if advice]


def latest_note(analyst: Analyst, decisions: Sequence[Decision]) -> Remark | None:
    """Remark on the last move that missed an index play, or cost something worth a word."""
    for advice, decision in _judged(analyst, decisions):
        move = decision.move
        is_missed = advice.turns_on_a_departure(move) and advice.is_mistake(move)
        is_made = advice.is_index_play and not is_missed  # that earns praise instead
        if is_missed or (advice.cost(move) >= QUIET_BELOW and not is_made):
            return about_a_decision(advice, decision)
    return None


def praise(analyst: Analyst, decisions: Sequence[Decision]) -> Remark | None:
    """Praise the last of these moves that was both hard and right."""
    for advice, decision in _judged(analyst, decisions):
        if advice.is_index_play and decision.move is advice.own_move:
            return about_a_decision(advice, decision)
        if decision.move is advice.analysis.best and is_hard(advice):
            words = f"{_move_with_its_hand(advice, decision.move)} feels wrong, but it is best."
            if advice.chart_move is not decision.move:
                says = move_word(advice.position, advice.chart_move)
                made = _activity(advice, decision.move)
                words = f"The chart says {says}, but with these exact cards {made} is best."
            return about_a_decision(advice, decision)._replace(
                lead="Well played.", short_reason=words
            )
    return None
