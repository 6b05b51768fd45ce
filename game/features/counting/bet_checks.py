"""A bet that is off the plan, and what that costs."""

from typing import NamedTuple

from game.features.counting.count_text import count_name, signed
from game.features.counting.methods import CountNote
from game.model.money import Cents, dollars, short_dollars
from game.odds.position import Counts


def cost_off_plan(bet: Cents, planned: Cents, house_edge: float) -> float:
    """What a bet gives up against the planned one, on average. Below zero it gains."""
    return (bet - planned) * house_edge


class BetCheck(NamedTuple):
    """A bet, with the plan's and the cards that were left. One of 0 sat the round out."""

    note: CountNote
    bet: Cents
    unseen: Counts
    has_left: bool = False  # for a fresh shoe

    @property
    def planned(self) -> Cents:
        assert self.note.planned_bet is not None
        return self.note.planned_bet

    @property
    def count_in_words(self) -> str:
        """The count before the deal, as in "true count of +2"."""
        return f"{count_name(self.note.method.system)} of {signed(self.note.before_the_deal)}"

    @property
    def made(self) -> str:
        """What the player did, as the subject of a sentence."""
        return "Leaving" if self.has_left else activity_of(self.bet)

    def lead(self, *, with_count: bool = True) -> str:
        """What the plan said, which is not to be taken for its next bet."""
        plan = f"bet {short_dollars(self.planned)}" if self.planned else "sit out"
        when = f"at {signed(self.note.before_the_deal)}" if with_count else "there"
        return f"Your plan was to {plan} {when}."

    def verdict(self, house_edge: float) -> str:
        """What the bet costs in money, or else in risk."""
        cost = cost_off_plan(self.bet, self.planned, house_edge)
        amount = dollars(round(abs(cost))) if round(cost) else "under 1¢"
        if cost > 0:
            in_all = "on that round alone" if self.has_left else "on average"
            return f"{self.made} costs {amount}, {in_all}."
        if self.bet > self.planned:
            more = short_dollars(self.bet - self.planned)
            return f"{self.made} risks {more} more, to gain {amount} on average."
        return f"{self.made} saves {amount}, but only with these exact cards."


def activity_of(bet: Cents) -> str:
    """Such as "Betting $10" or "Sitting out"."""
    return f"Betting {short_dollars(bet)}" if bet else "Sitting out"
