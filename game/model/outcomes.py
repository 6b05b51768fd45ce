"""Who wins a hand, why, and how much."""

from collections.abc import Sequence
from enum import StrEnum

from game.model.cards import Card
from game.model.hands import is_natural, may_be_natural, total_of
from game.model.in_play import AnyHand
from game.model.money import Cents
from game.model.rules import INSURANCE_PAYS, HoleCard, Payout, Rules


class Outcome(StrEnum):
    NATURAL = "natural"
    CHARLIE = "charlie"
    DEALER_BUST = "dealer-bust"
    HIGHER = "higher"
    TIE = "tie"
    BOTH_NATURALS = "both-naturals"
    LOWER = "lower"
    BUST = "bust"
    DEALER_NATURAL = "dealer-natural"
    DEALER_CHARLIE = "dealer-charlie"
    SURRENDER = "surrender"
    RETURNED = "returned"  # a split hand's stake, where a natural takes the original bet only


# Only what a natural pays depends on the table.
_PAYOUTS = {
    **dict.fromkeys((Outcome.CHARLIE, Outcome.DEALER_BUST, Outcome.HIGHER), Payout(1, 1)),
    **dict.fromkeys((Outcome.TIE, Outcome.BOTH_NATURALS, Outcome.RETURNED), Payout(0, 1)),
    **dict.fromkeys(
        (Outcome.LOWER, Outcome.BUST, Outcome.DEALER_NATURAL, Outcome.DEALER_CHARLIE), Payout(-1, 1)
    ),
    Outcome.SURRENDER: Payout(-1, 2),
}


def outcome_before_dealer_draws(
    rules: Rules, hand: AnyHand, dealer: tuple[Card, ...]
) -> Outcome | None:
    """Return the outcome of a finished hand, or None if it depends on the dealer's draws."""
    total = hand.total
    if total.bust:
        return Outcome.BUST
    if hand.surrendered:
        return Outcome.SURRENDER
    if hand.natural:
        return Outcome.BOTH_NATURALS if is_natural(dealer) else Outcome.NATURAL
    if is_natural(dealer):
        return Outcome.DEALER_NATURAL
    if rules.player_has_charlie(len(hand.cards), total):
        return Outcome.CHARLIE
    return None


def depends_on_second_card(rules: Rules, bet: Cents, hands: Sequence[AnyHand], up: int) -> bool:
    """Say whether a dealer with no hole card must take a second card to settle these hands."""
    if hands[0].surrendered:
        return False
    if hands[0].natural:
        return may_be_natural(up)
    if not all(hand.total.bust for hand in hands):
        return True
    has_further_stakes = sum(hand.stake for hand in hands) > bet
    return has_further_stakes and rules.hole_card is HoleCard.OBO and may_be_natural(up)


def showdown(rules: Rules, hand: AnyHand, dealer: tuple[Card, ...]) -> Outcome:
    """Return the outcome of a standing hand once the dealer has finished drawing."""
    theirs = total_of(dealer)
    if theirs.bust:
        return Outcome.DEALER_BUST
    if rules.dealer_has_charlie(len(dealer), theirs):
        return Outcome.DEALER_CHARLIE
    lead = hand.total.points - theirs.points
    return Outcome.HIGHER if lead > 0 else Outcome.LOWER if lead < 0 else Outcome.TIE


def net_of(rules: Rules, outcome: Outcome, stake: Cents) -> Cents:
    """Return what the player gains or loses. Flooring rounds against the player."""
    payout = rules.blackjack if outcome is Outcome.NATURAL else _PAYOUTS[outcome]
    return stake * payout.won // payout.staked


def settle(
    rules: Rules, outcome: Outcome, hand: AnyHand, index: int, bet: Cents, dealer: tuple[Card, ...]
) -> tuple[Outcome, Cents]:
    """Return the final outcome and the net of hand `index` of a spot that opened with `bet`.

    Under OBO a dealer's natural takes only that opening bet, whatever the hand came to.
    """
    is_further = index > 0 or hand.stake > bet
    if is_further and rules.hole_card is HoleCard.OBO and is_natural(dealer):
        return (Outcome.RETURNED, 0) if index else (Outcome.DEALER_NATURAL, -bet)
    return outcome, net_of(rules, outcome, hand.stake)


def insurance_net(stake: Cents, dealer: tuple[Card, ...]) -> Cents:
    """Return what an insurance stake gains or loses against these cards."""
    return INSURANCE_PAYS * stake if is_natural(dealer) else -stake


def is_even_money(rules: Rules, hand: AnyHand, insurance: Cents) -> bool:
    """Say whether this insurance makes the hand win exactly its bet, whatever the dealer has."""
    uncontested = net_of(rules, Outcome.NATURAL, hand.stake) - insurance
    return hand.natural and INSURANCE_PAYS * insurance == uncontested == hand.stake
