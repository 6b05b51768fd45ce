"""One round's whole state, secrets included, and what may be done in it."""

from typing import NamedTuple

from game.model.cards import Card
from game.model.hands import Hand
from game.model.money import Cents, dollars, short_dollars
from game.model.moves import Move
from game.model.rules import Rules
from game.model.shoe import Shoe

ROUND_IS_OPEN = "Finish this round first"


class Round(NamedTuple):
    """A round in play or just finished. Before the first deal it has no hands."""

    rules: Rules
    shoe: Shoe
    bankroll: Cents  # without the stakes on the table
    bet: Cents = 0
    hands: tuple[Hand, ...] = ()
    dealer: tuple[Card, ...] = ()  # the second is the hole card
    active: int | None = None  # the hand that awaits a move; None between rounds

    def bet_refusal(self, bet: Cents) -> str | None:
        """Why this bet cannot be dealt now, or None if it can."""
        if self.active is not None:
            return ROUND_IS_OPEN
        return bet_refusal(self.rules, self.bankroll, bet)

    def move_refusal(self, move: Move) -> str | None:
        """Why this move cannot be made now, or None if it can."""
        if self.active is None:
            return f"There is no hand to {move}: deal first"
        return None


def bet_refusal(rules: Rules, bankroll: Cents, bet: Cents) -> str | None:
    """Why this bet is outside the table's limits or the player's means, if it is."""
    if bet < rules.min_bet:
        return f"The minimum bet is {short_dollars(rules.min_bet)}"
    if bet > bankroll:
        return f"You have only {dollars(bankroll)}"
    return None
