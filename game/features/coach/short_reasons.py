"""Why the best move is best, in a few plain words and with no figures."""

from game.analysis.questions import Advice
from game.features.coach.game_reasons import game_reason
from game.features.coach.reasons import second_bet_loses, tempting_move
from game.model import Move
from game.model.cards import ACE
from game.model.hands import BEST_TOTAL
from game.model.rules import CHARLIE_CARDS, DEALER_STANDS_ON
from game.odds.results import TIE

_FRIGHTENING = 0.5  # a chance of busting
_TEMPTING_TO_HIT = 13  # or fewer points
_STRONG_UP_CARDS = (ACE, 9, 10)


def short_reason(advice: Advice, rival: Move | None = None) -> str:
    """Say in a few words why the best move beats `rival`, or else the most tempting one."""
    analysis, best = advice.analysis, advice.analysis.best
    rival = tempting_move(advice) if rival is None or rival is best else rival
    if best is Move.INSURE:
        return "So many tens are left that insurance pays."
    if advice.position.is_about_insurance:
        if Move.INSURE not in analysis.values:
            return "You do not have the money for insurance."
        if not advice.cost(rival):
            return "It is an even bet."
        if advice.position.total.points == BEST_TOTAL:
            return "On average, a blackjack wins more without it."
        return "Over time, insurance loses money."
    if rival is best:
        return "This hand has no other move."
    if not advice.cost(rival):
        return "Another move is just as good."
    special = game_reason(advice, rival)
    if special:
        return special.short
    if best is Move.SURRENDER:
        return "On average, playing on loses more than half the bet."
    if advice.is_worse_for_lack_of_a_peek(rival):
        return "A dealer’s blackjack would take a second bet too."
    if best is Move.SPLIT:
        return _for_a_split(advice)
    if rival is Move.SURRENDER:
        return "Playing on does better than giving up half the bet."
    if rival is Move.SPLIT:
        return "These cards do better together than split."
    if best is Move.DOUBLE:
        if analysis.second_bet == analysis.one_card:
            return "One more card wins more often than it loses."
        return "A second bet wins more often than it loses."
    if rival is Move.DOUBLE:
        return _against_a_double(advice)
    return _for_a_hit(advice) if best is Move.HIT else _for_standing(advice)


def _for_a_split(advice: Advice) -> str:
    if advice.position.hand[0] == ACE:
        return "Each ace starts a strong hand."
    if advice.analysis.values[Move.SPLIT] > TIE:
        return "Two hands do better than this one."
    return "Two hands lose less than this one."


def _against_a_double(advice: Advice) -> str:
    if second_bet_loses(advice):
        return "A second bet would not pay."
    if advice.analysis.best is Move.HIT:
        return "A hit can draw again, and a double cannot."
    return "Another card may spoil this hand."


def _for_a_hit(advice: Advice) -> str:
    position, can_bust = advice.position, advice.analysis.bust > 0
    if position.rules.has_charlie and len(position.hand) == CHARLIE_CARDS - 1:
        return "A fifth card wins unless it busts." if can_bust else "Any fifth card wins at once."
    return "Standing loses too often, so take the risk." if can_bust else "No card can bust you."


def _for_standing(advice: Advice) -> str:
    if not advice.analysis.bust:
        return "On average, another card makes this hand worse."
    if advice.position.total.points < DEALER_STANDS_ON:
        return "Let the dealer take the risk of busting."
    return "Most cards would bust this hand."


def is_hard(advice: Advice) -> bool:
    """Whether the best move is one that goes against most people's instinct."""
    position, analysis = advice.position, advice.analysis
    total, faces_a_strong_card = position.total, position.up in _STRONG_UP_CARDS
    if position.is_free(analysis.best) or analysis.standing.lose > 1 - TIE:
        return False  # nothing is at risk
    match analysis.best:
        case Move.HIT if analysis.bust:
            return analysis.bust >= _FRIGHTENING
        case Move.HIT:
            return total.points > DEALER_STANDS_ON and analysis.one_card.win < 1 - TIE
        case Move.STAND:
            return total.points <= _TEMPTING_TO_HIT and len(analysis.values) > 1
        case Move.DOUBLE:
            return total.soft or faces_a_strong_card
        case Move.SPLIT:
            return position.hand[0] != ACE and (faces_a_strong_card or position.hand[0] == 9)
    return analysis.best is Move.SURRENDER
