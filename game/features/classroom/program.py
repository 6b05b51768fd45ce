"""A short player that stands for a student's program, right or wrong.

It works in two steps: a `Dealing` plays the cards out, and a `Settling` says who won what. With
their defaults it agrees with the model. Each known mistake changes a field or two.
"""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.model.hands import Total, best_total
from game.model.money import Cents, Payout, plain_dollars
from game.model.rules import Charlie, Rules

Ranks = tuple[int, ...]

FAILED = "Error"  # the answer of a program that gives up
LOSS, PUSH, WIN = Payout(-1, 1), Payout(0, 1), Payout(1, 1)


class PlainRound(NamedTuple):
    """One hand that only hits and stands, which is all that a student's program plays."""

    rules: Rules
    bet: Cents
    player: Ranks
    dealer: Ranks  # with any spare cards
    has_spare_cards: bool


class Showdown(NamedTuple):
    """All that settling needs to know of the finished hands."""

    natural_pays: Payout
    natural: bool
    dealer_natural: bool
    charlie: bool
    dealer_charlie: bool
    bust: bool
    dealer_bust: bool
    has_21: bool
    lead: int  # 1 if the player's total is the higher, -1 if the dealer's is, and else 0


class Payment(NamedTuple):
    payout: Payout
    unit: Cents = 1  # winnings are rounded down to this

    def answer(self, bet: Cents) -> str:
        """Write the result as it stands after a scenario's number."""
        if self.payout.won <= 0:
            return "Dealer" if self.payout.won else "Push"
        won = bet * self.payout.won // self.payout.staked
        return f"Player-{plain_dollars(won - won % self.unit)}"


def _is_soft_17_to_hit(dealer: Total, player: Total, rules: Rules) -> bool:
    return dealer == (17, True) and rules.hits_soft_17


@cache  # all the ways to deal count a hand in only six ways
def _total_of(ranks: Ranks, highest_value: int, add_up: Callable[[int, int], Total]) -> Total:
    return add_up(sum(min(rank, highest_value) for rank in ranks), ranks.count(1))


@dataclass(frozen=True, eq=False)
class Dealing:
    highest_value: int = 10
    add_up: Callable[[int, int], Total] = lambda points, aces: best_total(points, aces > 0)
    knows_charlie: bool = True
    knows_dealer_charlie: bool = True
    dealer_hits_below: int = 17
    dealer_also_hits: Callable[[Total, Total, Rules], bool] = _is_soft_17_to_hit
    # The rest are habits. Right programs differ in them too, and only a mistake makes one show.
    finds_naturals_by_rank: bool = False
    finds_naturals_last: bool = False  # after it has dealt every card
    sees_a_dealt_bust: bool = True  # it checks the first two cards, and not only each hit
    charlie_sizes: Container[int] = range(5, 99)
    fails_without_a_card: bool = False  # otherwise a dealer who has no card to draw stands
    takes_every_card: bool = False  # it loops over the card line, and has no rule for drawing

    def play(self, round_: PlainRound) -> Showdown | None:
        """Play the cards out. None means that the program failed for want of a card."""
        rules, dealt = round_.rules, None if self.finds_naturals_last else 2
        natural = self._is_natural(round_.player[:dealt])
        dealer_natural = self._is_natural(round_.dealer[:dealt])
        player, dealer = round_.player, round_.dealer[: None if self.takes_every_card else 2]
        five_win = self.knows_charlie and rules.charlie is not Charlie.NO
        dealers_five_win = five_win and self.knows_dealer_charlie and rules.charlie is Charlie.BOTH
        mine, theirs = self._total(player), self._total(dealer)
        bust = mine.bust and (self.sees_a_dealt_bust or len(player) > 2)
        charlie = five_win and len(player) in self.charlie_sizes and not mine.bust
        is_over = natural or dealer_natural or charlie or self.takes_every_card
        while not (is_over or theirs.bust or (dealers_five_win and len(dealer) >= 5)):
            is_low = theirs.points < self.dealer_hits_below
            if not (is_low or self.dealer_also_hits(theirs, mine, rules)):
                break
            if len(dealer) == len(round_.dealer):
                if self.fails_without_a_card and not bust:
                    return None
                break
            dealer = round_.dealer[: len(dealer) + 1]
            theirs = self._total(dealer)
        return Showdown(
            natural_pays=rules.blackjack,
            natural=natural,
            dealer_natural=dealer_natural,
            charlie=charlie,
            dealer_charlie=dealers_five_win
            and len(dealer) in self.charlie_sizes
            and not theirs.bust,
            bust=bust,
            dealer_bust=theirs.bust,
            has_21=mine.points == 21,
            lead=(mine.points > theirs.points) - (mine.points < theirs.points),
        )

    def _total(self, ranks: Ranks) -> Total:
        return _total_of(ranks, self.highest_value, self.add_up)

    def _is_natural(self, ranks: Ranks) -> bool:
        if len(ranks) != 2:
            return False
        if self.finds_naturals_by_rank:
            return min(ranks) == 1 and max(ranks) >= 10
        return self._total(ranks).points == 21


@dataclass(frozen=True, eq=False)
class Settling:
    natural_pays: Callable[[Payout], Payout] = lambda payout: payout
    natural_unit: Cents = 1
    win_unit: Cents = 1
    passes_for_natural: Callable[[Showdown], bool] = lambda hands: False
    win_passes_for_natural: Callable[[Showdown], bool] = lambda hands: False
    two_naturals: Payout | None = PUSH  # None pays the player's as if it were alone
    tie: Payout = PUSH
    bust_loses: bool = True
    dealer_bust_loses: bool = True

    def pay(self, hands: Showdown) -> Payment:
        payout = self._payout(hands)
        if payout is None or (payout == WIN and self.win_passes_for_natural(hands)):
            return Payment(self.natural_pays(hands.natural_pays), self.natural_unit)
        return Payment(payout, self.win_unit)

    def _payout(self, hands: Showdown) -> Payout | None:
        """What the bet gets, or None if it is paid as a natural."""
        if hands.dealer_natural:
            return self.two_naturals if hands.natural else LOSS
        if hands.natural or self.passes_for_natural(hands):
            return None
        if hands.bust and self.bust_loses:
            return LOSS
        if hands.charlie or (hands.dealer_bust and self.dealer_bust_loses):
            return WIN
        if hands.dealer_charlie or hands.lead < 0:
            return LOSS
        return WIN if hands.lead else self.tie


def answer_of(dealing: Dealing, settling: Settling, round_: PlainRound) -> str:
    """Give what such a program writes after the scenario's number."""
    hands = dealing.play(round_)
    return FAILED if hands is None else settling.pay(hands).answer(round_.bet)
