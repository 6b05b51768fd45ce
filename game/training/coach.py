"""What the coach says."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model import Move
from game.model.cards import ACE
from game.model.money import Cents, dollars
from game.odds.position import Position
from game.training.analyst import Analyst
from game.training.decisions import Decision
from game.training.questions import Advice, advise

QUIET_BELOW = 0.01  # of the bet

_DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


class Remark(NamedTuple):
    about: str  # the hand
    headline: str
    reason: str


def percent(chance: float) -> str:
    """Never rounds a possibility away."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def amount(value: float, stake: Cents) -> str:
    cents = round(value * stake)
    return dollars(cents) if cents else "under 1¢"


def doing(move: Move) -> str:
    return _DOING[move]


def situation(position: Position) -> str:
    if Move.DECLINE in position.moves:
        return "insurance"
    first, up = position.hand[0], position.up
    pair = f"two {'aces' if first == ACE else f'{first}s'}"
    hand = pair if Move.SPLIT in position.moves else str(position.total)
    return f"{hand} against {'an ace' if up == ACE else 'an 8' if up == 8 else f'a {up}'}"


def why(advice: Advice) -> str:
    """One sentence for the best move, from the computed chances."""
    position, analysis = advice.position, advice.analysis
    bust, dealer_bust = percent(analysis.bust), percent(analysis.dealer.get("bust", 0))
    wins, loses = map(percent, analysis.standing)
    card_wins, card_loses = map(percent, analysis.one_card)
    fifth_card = position.rules.player_has_charlie(len(position.hand) + 1, position.total)
    match analysis.best:
        case Move.INSURE | Move.DECLINE:
            tens = f"{position.unseen[-1]} of the {sum(position.unseen)} unseen cards are tens"
            return f"Insurance needs more than one in three, and {tens}."
        case Move.HIT if fifth_card and not analysis.bust:
            return "No card can bust you, and a fifth card wins at once."
        case Move.HIT if fifth_card:
            return f"A fifth card wins at once {card_wins} of the time; standing wins {wins}."
        case Move.HIT if not analysis.bust:
            return f"No card can bust you, and standing would lose {loses} of the time."
        case Move.HIT:
            return f"Standing loses {loses} of the time, so the {bust} risk of busting is worth it."
        case Move.STAND if position.total.points < 17 and analysis.bust:
            return f"A hit busts you {bust} of the time; wait, and the dealer busts {dealer_bust}."
        case Move.STAND if analysis.bust:
            return f"Standing wins {wins} of the time, and a hit would bust you {bust}."
        case Move.STAND:
            return f"Standing wins {wins} of the time and loses {loses}; drawing does no better."
        case Move.DOUBLE:
            chances = f"wins {card_wins} of the time and loses {card_loses}"
            return f"One more card {chances}, so a second bet pays."
        case Move.SPLIT:
            return f"Standing on both wins {wins} of the time; as two hands they are worth more."
        case Move.SURRENDER:
            chances = f"loses {loses} of the time and a hit busts {bust}"
            return f"Standing {chances}, so giving up half is cheaper."


def before_the_move(advice: Advice, stake: Cents) -> Remark:
    best = advice.analysis.best
    costs = sorted(advice.cost(move) for move in advice.position.moves if move is not best)
    lead = f": {_about(advice)}{amount(costs[0], stake)} better" if costs and costs[0] else ""
    reason = why(advice)
    if advice.cost(advice.chart_move):
        reason = f"The chart says {advice.chart_move}, but the cards left favour {doing(best)}."
    return Remark(situation(advice.position), f"{best.capitalize()}{lead}", reason)


def after_the_move(advice: Advice, move: Move, stake: Cents) -> Remark:
    best, cost = advice.analysis.best, advice.cost(move)
    about, gain = situation(advice.position), f"{_about(advice)}{amount(cost, stake)}"
    if not cost:
        return Remark(about, f"{doing(move).capitalize()} was best", why(advice))
    if not advice.is_mistake(move):
        reason = f"This time the cards left favoured {doing(best)}, by {gain}."
        return Remark(about, "You followed the chart", reason)
    return Remark(about, f"{doing(best).capitalize()} was {gain} better", why(advice))


def latest_note(analyst: Analyst, decisions: Sequence[Decision]) -> Remark | None:
    """About the last of a round's moves that cost something worth a word."""
    for position, stake, move in reversed(decisions):
        advice = analyst.ask(advise, position, urgent=True)
        if advice and advice.cost(move) >= QUIET_BELOW:
            return after_the_move(advice, move, stake)
    return None


def _about(advice: Advice) -> str:
    return "about " if advice.analysis.approximate else ""
