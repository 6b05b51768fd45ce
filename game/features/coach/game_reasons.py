"""The reasons that only the other games have, such as tokens, bonuses and the rescue."""

from typing import NamedTuple

from game.analysis.questions import Advice
from game.features.coach.figures_text import compared, percent
from game.model import Move
from game.model.hands import BEST_TOTAL
from game.odds.bonuses import is_one_card_from, suited_hands
from game.odds.position import Position
from game.odds.ups import is_a_total, total_shown

_NEXT_CARDS = {4: "fifth", 5: "sixth", 6: "seventh"}
_DRAWING = (Move.HIT, Move.STAND)


class Reason(NamedTuple):
    short: str  # with no figures
    full: str


def game_reason(advice: Advice, rival: Move) -> Reason | None:
    """Say why the best move beats `rival`, if that comes from a rule of this game alone."""
    position, best = advice.position, advice.analysis.best
    if position.is_doubled:
        return _about_a_rescue(advice)
    if advice.is_worse_for_a_bonus(rival):
        return _for_a_bonus(advice, rival)
    if position.is_free(best):
        short = "It is free: a token has nothing to lose."
        return Reason(short, f"A token pays for the {best}: {compared(advice, best, rival)}.")
    if position.is_free(rival) and Move.SPLIT not in (best, rival):
        short = "The double is free, but it cannot draw again."
        return Reason(short, f"{short[:-1]}: {compared(advice, best, rival)}.")
    if position.is_free(rival) and rival is Move.SPLIT:
        short = "The split is free, but these cards do better together."
        return Reason(short, f"{short[:-1]}: {compared(advice, best, rival)}.")
    if position.has_token and best is Move.DOUBLE and rival in _DRAWING:
        short = "It costs real money, but is worth it."
        return Reason(short, f"This double costs real money: {compared(advice, best, rival)}.")
    chances = advice.analysis.second_bet
    needs_the_rescue = position.rules.has_rescue and chances.lose >= chances.win
    if best is Move.DOUBLE and rival is not Move.SURRENDER and needs_the_rescue:
        short = "After a bad card you can still rescue it."
        return Reason(short, f"{short[:-1]}: {compared(advice, best, rival)}.")
    if best in _DRAWING and rival in _DRAWING:
        return _about_a_token(advice, rival) if position.has_token else _against_a_total(advice)
    return None


def _about_a_rescue(advice: Advice) -> Reason:
    wins = percent(advice.analysis.standing.win)
    if advice.analysis.best is Move.SURRENDER:
        full = f"Standing risks both bets, and wins {wins} of the time. A rescue loses only one."
        return Reason("Give up, and lose only your first bet.", full)
    full = f"Standing wins {wins} of the time, enough to risk both bets. A rescue always loses one."
    return Reason("Giving up your first bet costs more.", full)


def _for_a_bonus(advice: Advice, rival: Move) -> Reason:
    short = f"{_what_could_come(advice.position)}."
    if rival is Move.DOUBLE:
        short = "A doubled hand gets no bonus for 21."
    return Reason(short, f"{short[:-1]}: {compared(advice, Move.HIT, rival)}.")


def _what_could_come(position: Position) -> str:
    hand, total = position.hand, position.total
    for cards in suited_hands(position.rules.game):
        if is_one_card_from(hand, cards):
            return f"One more card could make {'-'.join(map(str, cards))}, which pays a bonus"
    is_one_card_away = total.soft or BEST_TOTAL - total.points <= 11
    if is_one_card_away and len(hand) in _NEXT_CARDS:
        return f"A {_NEXT_CARDS[len(hand)]} card could make 21, which pays a bonus"
    return "More cards could make a long 21, which pays a bonus"


def _about_a_token(advice: Advice, rival: Move) -> Reason:
    best = advice.analysis.best
    short = "A token has nothing to lose, so play for the win."
    if best is Move.STAND:
        short = "Only a win pays a token."
    return Reason(short, f"{short[:-1]}: {compared(advice, best, rival)}.")


def _against_a_total(advice: Advice) -> Reason | None:
    """A dealer whose two cards are enough draws no more, so standing has a certain result."""
    position, analysis = advice.position, advice.analysis
    theirs = total_shown(position.up)
    if not is_a_total(position.up) or position.rules.dealer_hits(2, theirs):
        return None
    stands = f"The dealer stands on {theirs.points}"
    if analysis.best is Move.STAND:
        won = f"your {position.total.points} has already won."
        return Reason(won.capitalize(), f"{stands}, so {won} Another card could only spoil it.")
    is_tied = position.total.points == theirs.points
    short = "A tie loses here." if is_tied else "Standing is sure to lose."
    full = f"{stands}{' and wins a tie' if is_tied else ''}, so standing is sure to lose."
    return Reason(short, f"{full} Only more cards can win.")
