"""One round's whole state, secrets included, and what may be done in it."""

from typing import NamedTuple

from game.model.cards import Card
from game.model.hands import Hand
from game.model.money import Cents, dollars, short_dollars
from game.model.moves import INSURANCE_ANSWERS, Move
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
    dealer: tuple[Card, ...] = ()  # in an open round, a second card is the hole card
    active: int | None = None  # the hand that awaits a move; None between rounds
    insurance: Cents = 0  # the stake, if it was taken
    insurance_asked: bool = False  # and not yet answered

    def bet_refusal(self, bet: Cents) -> str | None:
        """Why this bet cannot be dealt now, or None if it can."""
        if self.active is not None:
            return ROUND_IS_OPEN
        return bet_refusal(self.rules, self.bankroll, bet)

    def move_refusal(self, move: Move) -> str | None:
        """Why this move cannot be made now, or None if it can."""
        if self.active is None:
            return f"There is no hand to {move}: deal first"
        if self.insurance_asked != (move in INSURANCE_ANSWERS):
            asked = self.insurance_asked
            return "Answer the insurance question first" if asked else "Insurance is not on offer"
        if move is Move.INSURE:
            return _shortfall("Insurance", insurance_stake(self.bet), self.bankroll)
        if move is Move.STAND or move is Move.DECLINE:
            return None
        return hand_refusal(
            self.rules, self.hands[self.active], len(self.hands), self.bankroll, move
        )


def insurance_stake(bet: Cents) -> Cents:
    return bet // 2


def bet_refusal(rules: Rules, bankroll: Cents, bet: Cents) -> str | None:
    """Why this bet is outside the table's limits or the player's means, if it is."""
    if bet < rules.min_bet:
        return f"The minimum bet is {short_dollars(rules.min_bet)}"
    if rules.max_bet is not None and bet > rules.max_bet <= bankroll:
        return f"The maximum bet is {short_dollars(rules.max_bet)}"
    if bet > bankroll:
        return f"You have only {dollars(bankroll)}"
    return None


def hand_refusal(
    rules: Rules, hand: Hand, hand_count: int, bankroll: Cents, move: Move
) -> str | None:
    """Why a hand that awaits a move cannot be played this way, if it cannot."""
    if not rules.offers(move):
        return f"You cannot {move} at this table"
    if hand.split_ace and move in (Move.HIT, Move.DOUBLE):
        return "A split ace gets only one card"
    if move is Move.HIT or move is Move.STAND:
        return None
    if len(hand.cards) != 2:
        return f"You can {move} only on two cards"
    if move is Move.SURRENDER:
        return "You cannot surrender after a split" if hand.split else None
    if move is Move.DOUBLE:
        if hand.split and not rules.double_after_split:
            return "You cannot double after a split at this table"
        if not rules.double.allows(hand.total):
            return f"You can double only on hard {rules.double} at this table"
        return _shortfall("Doubling", hand.stake, bankroll)
    if hand.cards[0].value != hand.cards[1].value:
        return "You can split only two cards of equal value"
    if hand_count >= rules.max_hands:
        return f"This table allows at most {rules.max_hands} hands"
    if hand.split_ace and not rules.resplit_aces:
        return "You cannot split aces again at this table"
    return _shortfall("Splitting", hand.stake, bankroll)


def _shortfall(what: str, cost: Cents, bankroll: Cents) -> str | None:
    if cost <= bankroll:
        return None
    return f"{what} takes another {short_dollars(cost)}, and you have {dollars(bankroll)}"
