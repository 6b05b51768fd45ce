"""Totals and results in a player's words."""

from game.model.cards import Card
from game.model.events import HandSettled
from game.model.hands import Hand, is_natural, total_of
from game.model.money import Cents, dollars
from game.model.outcomes import Outcome

_REASONS = {
    Outcome.NATURAL: "Blackjack",
    Outcome.CHARLIE: "Five-card Charlie",
    Outcome.DEALER_BUST: "Dealer busts with {dealer}",
    Outcome.HIGHER: "Your {player} beats {dealer}",
    Outcome.TIE: "Push at {player}",
    Outcome.BOTH_NATURALS: "Push: two blackjacks",
    Outcome.LOWER: "Dealer’s {dealer} beats {player}",
    Outcome.BUST: "You bust with {player}",
    Outcome.DEALER_NATURAL: "Dealer has blackjack",
    Outcome.DEALER_CHARLIE: "Dealer’s five-card Charlie",
}


def signed_dollars(amount: Cents) -> str:
    """`+$20.00`, `−$7.50` or `$0.00`."""
    return ("+" if amount > 0 else "−" if amount < 0 else "") + dollars(abs(amount))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def result_text(result: HandSettled) -> str:
    reason = _REASONS[result.outcome].format(
        player=result.total.points, dealer=result.dealer_total.points
    )
    return f"{reason}, {signed_dollars(result.net) if result.net else 'bet returned'}"


def hand_text(hand: Hand) -> str:
    if hand.natural:
        return "Blackjack"
    total = hand.total
    return f"Bust {total.points}" if total.bust else str(total).capitalize()


def dealer_text(face_up: tuple[Card, ...]) -> str:
    total = total_of(face_up)
    if len(face_up) == 1:
        return f"Dealer shows {'an ace' if total.soft else total}"
    if is_natural(face_up):
        return "Dealer has blackjack"
    return f"Dealer busts, {total}" if total.bust else f"Dealer has {total}"
