"""Totals and results in a player's words."""

from collections import Counter

from game.model.cards import Card
from game.model.events import (
    Events,
    HandSettled,
    InsuranceOffered,
    InsuranceSettled,
    Insured,
    Split,
)
from game.model.hands import Hand, is_natural, total_of
from game.model.money import Cents, short_dollars
from game.model.outcomes import Outcome
from game.model.rules import Rules
from game.text.narration import up_card_name
from game.text.plurals import counted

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
    Outcome.SURRENDER: "You surrender",
}
_IN_FULL = {_REASONS[Outcome.CHARLIE]: "Five-card Charlie: five cards without busting"}


def result_reason(events: Events) -> str:
    """Why a finished round ended as it did."""
    results = [event for event in events if isinstance(event, HandSettled)]
    if len(results) > 1:
        fates = Counter(_fate(result.net) for result in results)
        first, *others = (fate for fate in ("won", "lost", "pushed") if fates[fate])
        reason = f"{counted(fates[first], 'hand')} {first}"
        reason += "".join(f", {fates[fate]} {fate}" for fate in others)
    else:
        (only,) = results
        totals = {"player": only.total.points, "dealer": only.dealer_total.points}
        reason = _REASONS[only.outcome].format(**totals)
    for event in events:
        if isinstance(event, Insured) and event.even_money:
            return "Even money"
        if isinstance(event, InsuranceSettled):
            reason += f", insurance {_fate(event.net)}"
    return reason


def result_lines(events: Events, net: Cents) -> tuple[str, str]:
    """Who won a finished round, and the reason."""
    reason = result_reason(events)
    reason = _IN_FULL.get(reason, reason)
    if net > 0:
        return f"You win {short_dollars(net)}", reason
    if net < 0:
        return "Dealer wins", f"{reason}. You lose {short_dollars(-net)}"
    reason = reason.replace("Push at", "You both have").replace("Push: two", "Two")
    several_bets = any(isinstance(event, Insured | Split) for event in events)
    return "Push", f"{reason}. {'You break even' if several_bets else 'Your bet is returned'}"


def _fate(net: Cents) -> str:
    return "won" if net > 0 else "lost" if net < 0 else "pushed"


def how_it_went(net: Cents) -> str:
    return f"{_fate(net)} {short_dollars(abs(net))}" if net else "broke even"


def stake_text(stake: Cents, result: HandSettled | None) -> str:
    return f"{short_dollars(stake)} {_fate(result.net)}" if result else short_dollars(stake)


def insurance_question(offer: InsuranceOffered) -> str:
    return "Even money?" if offer.even_money else f"Insurance for {short_dollars(offer.stake)}?"


def hand_text(hand: Hand, rules: Rules) -> str:
    total, count = hand.total, len(hand.cards)
    if hand.natural:
        return "Blackjack"
    if total.bust:
        return f"Bust {total.points}"
    words = str(total).capitalize()
    if rules.player_has_charlie(count, total):
        return f"Charlie, {total.points}"
    return f"{words}, four cards" if rules.player_has_charlie(count + 1, total) else words


def dealer_text(face_up: tuple[Card, ...]) -> str:
    total = total_of(face_up)
    if len(face_up) == 1:
        return f"Dealer shows {up_card_name(total)}"
    if is_natural(face_up):
        return "Dealer has blackjack"
    return f"Dealer busts, {total}" if total.bust else f"Dealer has {total}"
