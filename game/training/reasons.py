"""One sentence, from the computed chances, for why the best move beats another."""

from game.model import Move
from game.model.rules import CHARLIE_CARDS, DEALER_STANDS_ON, Charlie
from game.training.questions import Advice


def percent(chance: float) -> str:
    """Never rounds a possibility away."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def why(advice: Advice, rival: Move | None = None) -> str:
    """With no `rival`, it is the second-best move."""
    position, analysis = advice.position, advice.analysis
    best, rival = analysis.best, rival or advice.runner_up
    wins, loses = map(percent, analysis.standing)
    card_wins, card_loses = map(percent, analysis.one_card)
    bust = percent(analysis.bust)
    match best, rival:
        case Move.INSURE | Move.DECLINE, _:
            tens = percent(position.unseen[-1] / max(sum(position.unseen), 1))
            return (
                f"The dealer has blackjack {tens} of the time; insurance needs more than a third."
            )
        case Move.DOUBLE, _:
            return (
                f"One more card wins {card_wins} of the time "
                f"and loses {card_loses}, so a second bet pays."
            )
        case Move.SPLIT, _:
            return (
                f"Kept whole, this hand wins {wins} of the time "
                "by standing; two new hands do better."
            )
        case Move.SURRENDER, _:
            return (
                f"Standing loses {loses} of the time "
                f"and a hit busts {bust}, so half the bet is cheaper."
            )
        case Move.HIT, Move.DOUBLE:
            return (
                "A double gets just one card, "
                f"which loses {card_loses} of the time; a hit can draw again."
            )
        case Move.STAND, Move.DOUBLE:
            return (
                f"Standing wins {wins} of the time; "
                f"one more card wins {card_wins} and loses {card_loses}."
            )
        case Move.HIT, Move.SPLIT:
            return (
                "Splitting puts two bets on weak starts, "
                f"and the dealer makes a hand {percent(1 - analysis.dealer['bust'])} of the time."
            )
        case Move.STAND, Move.SPLIT:
            return (
                f"This hand already wins {wins} of the time "
                f"and loses {loses}; two new hands do worse."
            )
        case Move.HIT, Move.SURRENDER:
            return (
                f"A hit busts you {bust} of the time, but playing on costs less than half the bet."
            )
        case Move.STAND, Move.SURRENDER:
            return (
                f"Standing wins {wins} of the time and loses {loses}, "
                "which costs less than half the bet."
            )
        case Move.HIT, _:
            return _why_hit(advice)
    return _why_stand(advice)


def _why_hit(advice: Advice) -> str:
    position, analysis = advice.position, advice.analysis
    wins, loses = map(percent, analysis.standing)
    to_charlie = 0 if position.rules.charlie is Charlie.NO else CHARLIE_CARDS - len(position.hand)
    if to_charlie == 1 and not analysis.bust:
        return "No card can bust you, and a fifth card wins at once."
    if to_charlie == 1:
        return (
            f"A fifth card wins at once {percent(analysis.one_card.win)} of the time; "
            f"standing wins {wins}."
        )
    if to_charlie == 2 and not analysis.bust:
        return (
            "No card can bust you, and two more could make a Charlie; "
            f"standing wins {wins} of the time."
        )
    if not analysis.bust:
        return f"No card can bust you, and standing would lose {loses} of the time."
    return (
        f"Standing loses {loses} of the time, "
        f"so the {percent(analysis.bust)} risk of busting is worth it."
    )


def _why_stand(advice: Advice) -> str:
    analysis = advice.analysis
    wins, loses = map(percent, analysis.standing)
    bust = percent(analysis.bust)
    if not analysis.bust:
        return f"Standing wins {wins} of the time and loses {loses}; drawing does no better."
    if advice.position.total.points < DEALER_STANDS_ON:
        return (
            f"The dealer busts {wins} of the time; "
            f"a hit busts you {bust}, and a safe card can still lose."
        )
    return f"Standing loses {loses} of the time, and a hit would bust you {bust} of the time."
