"""One line of text for each event."""

from typing import assert_never

from game.model import events as ev
from game.model.money import Cents, dollars, short_dollars
from game.model.outcomes import Outcome

GAME_OVER = "Player cannot cover the minimum bet: GAME OVER"
NEW_GAME = "Player STARTS a new game"

_ENDINGS = {
    Outcome.NATURAL: "Player has BLACKJACK and WINS {amount}",
    Outcome.CHARLIE: "Player has a five-card CHARLIE and WINS {amount}",
    Outcome.DEALER_BUST: "Dealer BUSTS and Player WINS {amount}",
    Outcome.HIGHER: "Dealer STANDS and Player WINS {amount}",
    Outcome.TIE: "Dealer STANDS and it is a PUSH",
    Outcome.BOTH_NATURALS: "Both have BLACKJACK and it is a PUSH",
    Outcome.LOWER: "Dealer STANDS and WINS",
    Outcome.BUST: "Player BUSTS and Dealer WINS",
    Outcome.DEALER_NATURAL: "Dealer has BLACKJACK and WINS",
    Outcome.DEALER_CHARLIE: "Dealer has a five-card CHARLIE and WINS",
}


def narrate_bankroll(bankroll: Cents) -> str:
    return f"Player has {dollars(bankroll)}"


def narrate(event: ev.Event) -> str:
    """The event as a line of narration, without a line ending."""
    match event:
        case ev.Shuffled():
            return "Dealer SHUFFLES"
        case ev.BetPlaced(stake):
            return f"Player BETS {short_dollars(stake)}"
        case ev.PlayerDealt(card=card, move=None):
            return f"Player gets {card} (card face up)"
        case ev.PlayerDealt(card=card, total=total):
            return f"Player HITS and gets {card}, for {total.points}"
        case ev.DealerDealt(card=card, hit=False):
            return f"Dealer gets {card} (card face up)"
        case ev.DealerDealt(card, total):
            return f"Dealer HITS and gets {card}, for {total.points}"
        case ev.HoleDealt():
            return "Dealer gets a card (face down)"
        case ev.Peeked():
            return "Dealer PEEKS at the face-down card"
        case ev.TurnStarted(total=total, dealer_total=dealer_total):
            return f"Player has {total.points}; dealer shows {dealer_total.points}"
        case ev.Stood(total=total):
            return f"Player STANDS on {total.points}"
        case ev.HoleRevealed(card, total):
            return f"Dealer turns over {card}, for {total.points}"
        case ev.StackedCardRefused(card):
            return f"Dealer PASSES OVER the practice card {card}: the shoe has no more copies"
        case ev.HandSettled(outcome=outcome, net=net):
            return _ENDINGS[outcome].format(amount=short_dollars(abs(net)))
        case ev.RoundSettled(bankroll=bankroll):
            return narrate_bankroll(bankroll)
        case _:
            assert_never(event)
