"""The ways to change the next bet, and why each may be refused."""

from typing import NamedTuple

from game.model.money import Cents
from game.model.view import View
from game.play.bet_slip import BetSlip
from game.play.chips import Chips, chips_on_offer


class Offer(NamedTuple):
    amount: Cents  # what the bet would become
    refusal: str | None


class Betting(NamedTuple):
    slip: BetSlip
    view: View

    @property
    def chips(self) -> Chips:
        return chips_on_offer(self.view.rules, self.view.bankroll)

    @property
    def last_bet(self) -> Cents:
        """The bet that Deal would repeat, if it can be and no other is placed."""
        bet, refusal = self.deal
        return bet if self.slip.is_empty and not refusal else 0

    @property
    def deal(self) -> Offer:
        """What Deal would stake: the last bet again, if none was placed."""
        bet = self.view.bet if self.slip.is_empty else self.slip.amount
        if self.slip.is_empty and not bet:
            return Offer(0, "Place a bet first: click a chip or type an amount")
        return Offer(bet, self.view.bet_refusal(bet))

    @property
    def repeat(self) -> Offer:
        if not self.view.bet:
            return Offer(0, "There is no earlier bet to repeat")
        return self._offer(self.view.bet)

    @property
    def double(self) -> Offer:
        bet = self.deal.amount
        return self._offer(2 * bet) if bet else Offer(0, "Place a bet first")

    @property
    def most(self) -> Offer:
        return self._offer(self.view.highest_bet)

    def chip(self, value: Cents) -> Offer:
        return self._offer(self.slip.amount + value)

    def take_back_refusal(self, chip: Cents) -> str | None:
        if self.slip.is_empty:
            return "There is no chip to take back"
        return "The bet is less than that chip" if self.slip.amount < chip else None

    @property
    def undo_refusal(self) -> str | None:
        return None if self.slip.can_undo else "There is nothing to take back"

    @property
    def clear_refusal(self) -> str | None:
        return "There is no bet to clear" if self.slip.is_empty else None

    @property
    def excess(self) -> str | None:
        """Why the amount on the slip is too much, if it is."""
        return self._offer(self.slip.amount).refusal

    @property
    def in_the_circle(self) -> Chips:
        return () if self.excess else self.slip.chips

    def _offer(self, amount: Cents) -> Offer:
        """A bet below the minimum is not refused yet, since more chips may follow."""
        is_too_much = amount > self.view.highest_bet
        return Offer(amount, self.view.bet_refusal(amount) if is_too_much else None)
