"""Who wins a hand, why, and how much."""

from collections.abc import Sequence
from enum import StrEnum

from game.model.cards import Card
from game.model.hands import BEST_TOTAL, Total, is_natural, may_be_natural
from game.model.in_play import AnyHand
from game.model.money import Cents, Payout
from game.model.rules import INSURANCE_PAYS, HoleCard, Rules
from game.model.variants import Bonus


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
    TWENTY_ONE = "twenty-one"  # where that wins at once
    RESCUE = "rescue"  # a surrender after a double
    DEALER_PUSH = "dealer-push"  # a total over 21 that is no bust
    TIE_LOST = "tie-lost"


WINS = (Outcome.CHARLIE, Outcome.DEALER_BUST, Outcome.HIGHER, Outcome.TWENTY_ONE)
PUSHES = (Outcome.TIE, Outcome.BOTH_NATURALS, Outcome.RETURNED, Outcome.DEALER_PUSH)
# What a natural pays depends on the table.
_PAYOUTS = {
    **dict.fromkeys(Outcome, Payout(-1, 1)),
    **dict.fromkeys(WINS, Payout(1, 1)),
    **dict.fromkeys(PUSHES, Payout(0, 1)),
    **dict.fromkeys((Outcome.SURRENDER, Outcome.RESCUE), Payout(-1, 2)),
}


def outcome_before_dealer_draws(
    rules: Rules, hand: AnyHand, dealer: tuple[Card, ...]
) -> Outcome | None:
    """Return the outcome of a finished hand, or None if it depends on the dealer's draws."""
    total = hand.total
    if total.bust:
        return Outcome.BUST
    if hand.surrendered:
        return Outcome.RESCUE if hand.doubled else Outcome.SURRENDER
    if hand.natural:
        is_matched = is_natural(dealer) and not rules.game.natural_always_wins
        return Outcome.BOTH_NATURALS if is_matched else Outcome.NATURAL
    if is_natural(dealer):
        return Outcome.DEALER_NATURAL
    return win_at_once(rules, len(hand.cards), total)


def win_at_once(rules: Rules, card_count: int, total: Total) -> Outcome | None:
    """Say how a hand that is no natural wins without the dealer's draws, if it does."""
    if rules.player_has_charlie(card_count, total):
        return Outcome.CHARLIE
    is_21 = total.points == BEST_TOTAL
    return Outcome.TWENTY_ONE if is_21 and rules.game.twenty_one_wins else None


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


def showdown(rules: Rules, points: int, dealer_cards: int, theirs: Total) -> Outcome:
    """Return the outcome of standing on `points` once the dealer has finished drawing."""
    if theirs.bust:
        return Outcome.DEALER_PUSH if rules.game.dealer_pushes(theirs) else Outcome.DEALER_BUST
    if rules.dealer_has_charlie(dealer_cards, theirs):
        return Outcome.DEALER_CHARLIE
    if points == theirs.points:
        return Outcome.TIE_LOST if rules.game.ties_lose else Outcome.TIE
    return Outcome.HIGHER if points > theirs.points else Outcome.LOWER


def bonus_of(rules: Rules, outcome: Outcome, hand: AnyHand) -> Bonus | None:
    """Return the bonus that a settled hand is paid, if it has one."""
    is_due = outcome is Outcome.TWENTY_ONE and not hand.doubled
    return rules.game.bonus_for(hand.cards) if is_due else None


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
    bonus = rules.game.bonuses and bonus_of(rules, outcome, hand)
    if bonus:
        return outcome, hand.stake * bonus.pays.won // bonus.pays.staked
    tokens_win = hand.free if hand.free and outcome in WINS else 0
    return outcome, net_of(rules, outcome, hand.stake) + tokens_win


def is_insurable(rules: Rules, hand: AnyHand) -> bool:
    """Say whether a dealer's natural could still cost this hand anything."""
    return not (hand.surrendered or (hand.natural and rules.game.natural_always_wins))


def insurance_net(stake: Cents, dealer: tuple[Card, ...]) -> Cents:
    """Return what an insurance stake gains or loses against these cards."""
    return INSURANCE_PAYS * stake if is_natural(dealer) else -stake


def is_even_money(rules: Rules, hand: AnyHand, insurance: Cents) -> bool:
    """Say whether this insurance makes the hand win exactly its bet, whatever the dealer has."""
    uncontested = net_of(rules, Outcome.NATURAL, hand.stake) - insurance
    return hand.natural and INSURANCE_PAYS * insurance == uncontested == hand.stake
