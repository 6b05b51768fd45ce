"""One sentence, from the computed chances, for why the best move beats another."""

from game.analysis.questions import Advice
from game.features.coach.figures_text import (
    compared,
    move_as_activity,
    percent,
    wins_and_loses,
    worth,
)
from game.features.coach.game_reasons import game_reason
from game.model import Move
from game.model.cards import ACE
from game.model.moves import INSURANCE_ANSWERS
from game.model.rules import CHARLIE_CARDS, DEALER_STANDS_ON
from game.odds.results import TIE, ranked
from game.odds.ups import is_weak

_CLOSE = 0.05  # of the bet; a move this near the best is worth a thought
_OFTEN = 0.35  # how often a dealer must bust for that to be a reason


def tempting_move(advice: Advice) -> Move:
    """The move that a person would most likely make in place of the best one."""
    position, values, best = advice.position, advice.analysis.values, advice.analysis.best
    others = [move for move in ranked(values) if move is not best]
    if not others or advice.cost(advice.chart_move):
        return advice.chart_move if others else best
    if best is Move.SURRENDER or best in INSURANCE_ANSWERS:
        return others[0]
    total, against_weak_card = position.total, is_weak(position.up)
    looks_like_a_double = (
        total.points <= 19 and against_weak_card if total.soft else 9 <= total.points <= 11
    )
    tempting = {
        Move.STAND: advice.analysis.standing.lose > 1 - TIE and best is Move.HIT,  # it looks safe
        Move.SPLIT: position.hand[0] != 5,  # two fives look like a 10
        Move.DOUBLE: best is not Move.SPLIT and looks_like_a_double,
        Move.SURRENDER: total.points >= 15
        and values.get(Move.SURRENDER, -9) > values[best] - _CLOSE,
    }
    plain = (move for move in others if move in (Move.HIT, Move.STAND))
    return next((m for m in tempting if tempting[m] and m in others), next(plain, others[0]))


def full_reason(advice: Advice, rival: Move | None = None) -> str:
    """Say with figures why the best move beats `rival`, or else the most tempting one."""
    best = advice.analysis.best
    rival = tempting_move(advice) if rival is None or rival is best else rival
    if advice.position.is_about_insurance:
        return _about_insurance(advice)
    if rival is best:
        return "This hand has no other move."
    if not advice.cost(rival):
        one, other = (move_as_activity(move, advice.position) for move in (best, rival))
        return f"{one.capitalize()} and {other} are worth the same here."
    special = game_reason(advice, rival)
    if special:
        return special.full
    if Move.SURRENDER in (best, rival):
        return _about_surrender(advice, rival if best is Move.SURRENDER else best)
    if advice.is_worse_for_lack_of_a_peek(rival):
        natural = percent(advice.analysis.dealer["natural"])
        return (
            f"With no hole card, the dealer gets blackjack {natural} of the time "
            "and would take your second bet too."
        )
    if best is Move.SPLIT:
        return _why_split(advice, rival)
    if rival is Move.SPLIT:
        return _why_not_split(advice)
    if best is Move.DOUBLE:
        if rival is Move.STAND and not advice.analysis.bust:
            return f"{_one_card(advice)}, and cannot bust you, so a second bet pays."
        return f"{_one_card(advice)}, so a second bet pays."
    if rival is Move.DOUBLE:
        return _why_not_double(advice)
    return _why_hit(advice) if best is Move.HIT else _why_stand(advice)


def _one_card(advice: Advice) -> str:
    chances = advice.analysis.second_bet
    if chances == advice.analysis.one_card:
        return f"One more card {wins_and_loses(chances)}"
    return f"With no dealer blackjack, one more card {wins_and_loses(chances)}"


def _about_insurance(advice: Advice) -> str:
    unseen = advice.position.unseen
    tens = percent(unseen[-1] / max(sum(unseen), 1))
    if advice.analysis.values.get(Move.INSURE, 0) > TIE:
        return f"The dealer has blackjack {tens} of the time, above the third that insurance needs."
    return f"The dealer has blackjack {tens} of the time, and insurance needs more than a third."


def _about_surrender(advice: Advice, other: Move) -> str:
    analysis = advice.analysis
    value = f"{worth(advice, other, Move.SURRENDER)} per $1 bet on average"
    counts_naturals = analysis.dealer["natural"] > 0
    if counts_naturals:
        value += ", counting the dealer’s blackjacks"
    if analysis.best is not Move.SURRENDER:
        return f"{value.capitalize()}, but surrendering always loses 50¢."
    if other is Move.HIT and analysis.bust and not counts_naturals:
        bust = percent(analysis.bust)
        return f"A hit busts you {bust} of the time, and {value}; surrendering loses only 50¢."
    if other in (Move.SPLIT, Move.DOUBLE) and not counts_naturals:
        return f"With a second bet at risk, {value}; surrendering loses only 50¢."
    return f"{value.capitalize()}; surrendering loses only 50¢."


def _why_split(advice: Advice, rival: Move) -> str:
    position, analysis = advice.position, advice.analysis
    both = compared(advice, Move.SPLIT, rival)
    if position.hand[0] == ACE:
        tens = "picture card" if position.rules.game.left_out else "ten or picture card"
        return f"Apart, each ace makes 21 with any {tens}: {both}."
    if analysis.values[Move.SPLIT] > TIE and analysis.dealer["bust"] >= _OFTEN:
        return f"The dealer busts {percent(analysis.dealer['bust'])} of the time: {both}."
    card, total = position.hand[0], position.total
    return f"Two hands, each from one {card}, beat one hand of {total}: {both}."


def _why_not_split(advice: Advice) -> str:
    position, analysis = advice.position, advice.analysis
    both = compared(advice, Move.SPLIT, analysis.best)
    if analysis.best is Move.STAND and analysis.standing.win > analysis.standing.lose:
        wins = percent(analysis.standing.win)
        return f"Your {position.total} already wins {wins} of the time: {both}."
    if analysis.values[Move.SPLIT] < -TIE:
        return f"A split puts a second bet on a losing start: {both}."
    return f"These cards do better together, as {position.total}: {both}."


def second_bet_loses(advice: Advice) -> bool:
    """A rescue or a token can make a double gain, though it loses more often than it wins."""
    chances = advice.analysis.second_bet
    return chances.lose >= chances.win and advice.analysis.values[Move.DOUBLE] <= TIE


def _why_not_double(advice: Advice) -> str:
    if second_bet_loses(advice):
        return f"{_one_card(advice)}, so a second bet would not pay."
    both = compared(advice, advice.analysis.best, Move.DOUBLE)
    if advice.analysis.best is Move.HIT:
        return f"A hit can draw again, and a double cannot: {both}."
    return f"Another card may spoil this hand: {both}."


def _why_hit(advice: Advice) -> str:
    position, analysis = advice.position, advice.analysis
    wins, loses = percent(analysis.standing.win), percent(analysis.standing.lose)
    to_charlie = CHARLIE_CARDS - len(position.hand) if position.rules.has_charlie else 0
    if to_charlie == 1 and not analysis.bust:
        return "No card can bust you, and a fifth card wins at once."
    if to_charlie == 1:
        fifth = percent(analysis.one_card.win)
        return f"A fifth card wins at once {fifth} of the time; standing wins {wins}."
    if to_charlie == 2 and not analysis.bust:
        return (
            "No card can bust you, and two more could make a Charlie; "
            f"standing wins {wins} of the time."
        )
    if not analysis.bust:
        return f"No card can bust you, and standing loses {loses} of the time."
    bust = percent(analysis.bust)
    return f"Standing loses {loses} of the time, so the {bust} risk of busting is worth it."


def _why_stand(advice: Advice) -> str:
    analysis = advice.analysis
    bust, standing = percent(analysis.bust), f"Standing {wins_and_loses(analysis.standing)}"
    if not analysis.bust:
        return f"{standing}; on average, more cards make this hand worse."
    can_still_lose = analysis.one_card.lose > analysis.bust + TIE  # a Charlie could not
    if advice.position.total.points < DEALER_STANDS_ON and can_still_lose:
        return (
            f"The dealer busts {percent(analysis.dealer['bust'])} of the time. "
            f"A hit busts you {bust} of the time, and you can still lose if it does not."
        )
    return f"{standing}; a hit busts you {bust} of the time."
