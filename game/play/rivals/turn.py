"""What a seat in a tournament knows when it is its turn to bet."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model.money import DOLLAR, Cents
from game.model.rules import Rules
from game.model.spots import Seat

STEP = 5 * DOLLAR  # bets are made in these, where that does no harm


class Bettor(NamedTuple):
    """One seat before the deal."""

    seat: Seat
    chips: Cents  # with its bet still among them
    last_bet: Cents = 0
    last_net: Cents = 0
    has_secret: bool = False  # it has yet to use its secret bet
    bet: Cents | None = None  # None while that is secret, or still to come


class BettingTurn(NamedTuple):
    """It holds no secret bet, so nothing that is worked out from it can depend on one."""

    rules: Rules
    bettors: tuple[Bettor, ...]  # from the button on
    at: int
    rounds_left: int = 0  # after this one, until a round decides something
    must_win: bool = True  # or else it is enough not to be last

    @property
    def me(self) -> Bettor:
        return self.bettors[self.at]

    @property
    def others(self) -> tuple[Bettor, ...]:
        return self.bettors[: self.at] + self.bettors[self.at + 1 :]

    @property
    def is_last_to_bet(self) -> bool:
        return self.at == len(self.bettors) - 1

    @property
    def leader(self) -> Bettor:
        """The other seat with the most chips."""
        return max(self.others, key=lambda other: other.chips)

    @property
    def one_to_beat(self) -> Bettor:
        """The leader, or where only the last goes out, the other seat with the fewest chips."""
        return self.leader if self.must_win else min(self.others, key=lambda other: other.chips)

    def most_for(self, bettor: Bettor) -> Cents:
        """The highest bet that both the table and a seat's chips allow."""
        return min(bettor.chips, self.rules.max_bet or bettor.chips)

    def within_limits(self, amount: Cents) -> Cents:
        """The legal bet that is nearest to an amount."""
        return max(min(amount, self.most_for(self.me)), self.rules.min_bet)

    def after(self, bet: Cents | None) -> "BettingTurn":
        """The next seat's turn, once this one has bet so much, or with None in secret."""
        bettors = list(self.bettors)
        bettors[self.at] = self.me._replace(bet=bet)
        return self._replace(bettors=tuple(bettors), at=self.at + 1)

    def _to_beat(self, stacks: Iterable[Cents]) -> Cents:
        return max(stacks) if self.must_win else min(stacks)

    @property
    def low_below(self) -> Cents:
        """A smaller bet than this comes through if everyone loses, whatever the unknown bets."""
        kept = (other.chips - (other.bet or self.rules.min_bet) for other in self.others)
        return self.me.chips - self._to_beat(kept)

    @property
    def high_above(self) -> Cents:
        """A larger bet than this comes through if everyone wins, whatever the unknown bets."""
        reached = (other.chips + (other.bet or self.most_for(other)) for other in self.others)
        return self._to_beat(reached) - self.me.chips


def step_below(amount: Cents) -> Cents:
    """The largest round bet that is less than an amount."""
    return (amount - 1) // STEP * STEP


def step_above(amount: Cents) -> Cents:
    """The smallest round bet that is more than an amount."""
    return amount // STEP * STEP + STEP
