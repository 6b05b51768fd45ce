"""Totals and results in a player's words."""

from game.model import events as ev
from game.model.cards import Card
from game.model.hands import Hand, is_natural, total_of
from game.model.money import Cents, Payout, short_dollars, signed_dollars
from game.model.outcomes import Outcome
from game.model.rules import Rules
from game.model.spots import Seat
from game.model.variants import CLASSIC, Bonus, Variant
from game.text.narration import loses_only_tokens, up_card_name
from game.text.plurals import counted
from game.text.seats import owner_name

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
    Outcome.TWENTY_ONE: "Your 21 wins at once",
    Outcome.RESCUE: "You rescue the double",
    Outcome.DEALER_PUSH: "Push: the dealer has {dealer}",
    Outcome.TIE_LOST: "Dealer wins the tie at {player}",
}
# Under a headline there is room to explain, and no need to say "push" again.
_UNDER_A_HEADLINE = {
    Outcome.CHARLIE: "Five-card Charlie: five cards without busting",
    Outcome.TIE: "You both have {player}",
    Outcome.BOTH_NATURALS: "Two blackjacks",
    Outcome.DEALER_PUSH: "Dealer’s {dealer} is no bust here",
    Outcome.TIE_LOST: "Ties lose here, and you both have {player}",
}
_USUAL_PAYOUT = Payout(3, 2)
_WAGERS = ev.BetPlaced | ev.SideBetPlaced | ev.Insured | ev.Split


def result_reason(events: ev.Events) -> str:
    """Say why a finished round ended as it did for the player."""
    events = ev.without_computers(events)
    results = [event for event in events if isinstance(event, ev.HandSettled)]
    reason = _about_the_hands(results)
    insurances = [event.net for event in events if isinstance(event, ev.InsuranceSettled)]
    if len(results) == 1 and any(isinstance(e, ev.Insured) and e.even_money for e in events):
        reason = "Even money"
    elif insurances:
        reason += ", insurance won" if sum(insurances) > 0 else ", insurance lost"
    sides = [event.net for event in events if isinstance(event, ev.SideBetSettled)]
    if len(sides) == 1:
        reason += f", side bet {short_net(sides[0])}"
    elif sides:
        reason += f", side bets {short_net(sum(sides))}"
    return reason


def _about_the_hands(results: list[ev.HandSettled]) -> str:
    if any(_is_returned(result) for result in results):
        return "Dealer has blackjack, extra bets back"
    if len(results) == 1:
        (only,) = results
        return _bonus_text(only.bonus) if only.bonus else _filled(_REASONS, only)
    won = sum(result.net > 0 for result in results)
    lost = sum(result.net < 0 or loses_only_tokens(result) for result in results)
    pushed = len(results) - won - lost
    parts = []
    if won:
        parts.append(counted(won, "hand won", "hands won"))
    if lost:
        parts.append(f"{lost} lost" if parts else counted(lost, "hand lost", "hands lost"))
    if pushed:
        parts.append(f"{pushed} pushed" if parts else f"{pushed} hands pushed")
    for result in results:
        if result.bonus:
            return f"{', '.join(parts)}. {_bonus_text(result.bonus)}"
        if result.outcome is Outcome.DEALER_PUSH:
            return f"{', '.join(parts)} on the dealer’s {result.dealer_total}"
    return ", ".join(parts)


def _bonus_text(bonus: Bonus) -> str:
    return f"Bonus: {bonus.name} pays {bonus.pays}"


def _filled(reasons: dict[Outcome, str], hand: ev.HandSettled) -> str:
    return reasons[hand.outcome].format(player=hand.total.points, dealer=hand.dealer_total.points)


def _is_returned(result: ev.HandSettled) -> bool:
    """Whether a dealer's natural gave a stake of this hand back."""
    met_a_natural = result.outcome in (Outcome.RETURNED, Outcome.DEALER_NATURAL)
    return met_a_natural and result.stake + result.net > 0


def result_lines(events: ev.Events, net: Cents, pays: Payout = _USUAL_PAYOUT) -> tuple[str, str]:
    """Return a headline that says who won a finished round, and the reason. A natural `pays`."""
    if _is_nobodys(events):
        return _for_the_table(events)
    events = ev.without_computers(events)
    reason = result_reason(events)
    if sum(isinstance(event, _WAGERS) for event in events) > 1:
        return _net_headline(net), reason  # some wagers may have won while others lost
    (hand,) = (event for event in events if isinstance(event, ev.HandSettled))
    if hand.outcome in _UNDER_A_HEADLINE:
        reason = _filled(_UNDER_A_HEADLINE, hand)
    elif hand.outcome is Outcome.TWENTY_ONE and any(isinstance(e, ev.Doubled) for e in events):
        reason = "Your 21 wins. A double gets no bonus"
    elif hand.outcome is Outcome.NATURAL and is_natural(ev.dealers_cards(events)):
        reason = "Your blackjack beats the dealer’s"
    elif hand.outcome is Outcome.NATURAL and pays != _USUAL_PAYOUT:
        reason = f"Blackjack pays {pays} here"
    has_given_up = hand.outcome in (Outcome.SURRENDER, Outcome.RESCUE)  # the dealer may yet bust
    if net > 0 or has_given_up:
        return _net_headline(net), reason
    if net < 0:
        return "Dealer wins", f"{reason}. You lose {short_dollars(-net)}"
    return "Push", f"{reason}. Your bet is returned"


def result_without_totals(events: ev.Events, net: Cents) -> str:
    """Say only what a finished round paid, for a table that shows no totals."""
    return _for_the_table(events)[1] if _is_nobodys(events) else _net_headline(net)


def _is_nobodys(events: ev.Events) -> bool:
    """Whether no seat of the round is "you"."""
    people = {e.seat for e in events if isinstance(e, ev.BetPlaced) and e.seat.is_a_persons}
    return not people or any(seat.name for seat in people)


def nets_by_seat(events: ev.Events) -> dict[Seat, Cents]:
    """Add up what each seat has won or lost in a round."""
    nets: dict[Seat, Cents] = {}
    for event in events:
        if isinstance(event, ev.Settlement):
            nets[event.seat] = nets.get(event.seat, 0) + event.net
    return nets


def _for_the_table(events: ev.Events) -> tuple[str, str]:
    """The result of a round in which nobody is "you"."""
    cards, nets = ev.dealers_cards(events), nets_by_seat(events)
    pushes = any(isinstance(e, ev.HandSettled) and e.outcome is Outcome.DEALER_PUSH for e in events)
    headline = f"Dealer has {total_of(cards)}, no bust" if pushes else dealer_text(cards)
    winners = [owner_name(seat) for seat in nets if nets[seat] > 0]
    if len(winners) == 1:
        return headline, f"{winners[0]} wins this hand"
    return headline, f"{len(winners)} seats win this hand" if winners else "No seat wins this hand"


def _net_headline(net: Cents) -> str:
    if net > 0:
        return f"You win {short_dollars(net)}"
    return f"You lose {short_dollars(-net)}" if net else "You break even"


def short_net(net: Cents) -> str:
    """Write a win or a loss, as `+$20`, `−$7.50` or `$0`."""
    return signed_dollars(net).removesuffix(".00")


def how_it_went(net: Cents) -> str:
    """Tell a result as `won $10`, `lost $10` or `broke even`."""
    if net > 0:
        return f"won {short_dollars(net)}"
    return f"lost {short_dollars(-net)}" if net else "broke even"


def stake_text(stake: Cents, result: ev.HandSettled | None, free: Cents = 0) -> str:
    """Label a hand's money and tokens, with what became of them once it is settled."""
    if result is None and free:
        tokens = f"{short_dollars(free)} free"
        return f"{short_dollars(stake)} + {tokens}" if stake else tokens
    if result is None:
        return "secret" if stake == ev.SECRET else short_dollars(stake)
    if result.outcome is Outcome.RETURNED:
        return f"{short_dollars(stake)} returned"
    if result.net > 0:
        return f"{short_dollars(result.net)} won"
    if not (result.net or result.stake):
        return "token lost" if loses_only_tokens(result) else "pushed"
    return f"{short_dollars(-result.net)} lost" if result.net else f"{short_dollars(stake)} pushed"


def question(offer: ev.InsuranceOffered | ev.SurrenderOffered) -> str:
    """Put an offer to the player as a short question."""
    if isinstance(offer, ev.SurrenderOffered):
        return "Surrender?"
    if offer.even_money:
        return "Even money?"
    is_secret = offer.stake == ev.SECRET
    return "Insurance?" if is_secret else f"Insurance for {short_dollars(offer.stake)}?"


def hand_text(hand: Hand, rules: Rules) -> str:
    """Label a hand, as in `Soft 17`, `Bust 24` or `Blackjack`."""
    words, total, count = short_hand_text(hand, rules), hand.total, len(hand.cards)
    is_over = hand.natural or total.bust or rules.player_has_charlie(count, total)
    is_one_card_short = not is_over and rules.player_has_charlie(count + 1, total)
    return f"{words}, four cards" if is_one_card_short else words


def short_hand_text(hand: Hand, rules: Rules) -> str:
    """Label a hand without saying that it is one card from a Charlie."""
    total = hand.total
    if hand.natural:
        return "Blackjack"
    if total.bust:
        return f"Bust {total.points}"
    if rules.player_has_charlie(len(hand.cards), total):
        return f"Charlie, {total.points}"
    return str(total).capitalize()


def dealer_text(face_up: tuple[Card, ...], game: Variant = CLASSIC) -> str:
    """Label the dealer's face-up cards, as in `Dealer shows 6`."""
    total = total_of(face_up)
    if len(face_up) == 1:
        return f"Dealer shows {up_card_name(total)}"
    if is_natural(face_up):
        return "Dealer has blackjack"
    if game.dealer_pushes(total):
        return f"Dealer has {total}, no bust"
    return f"Dealer busts, {total}" if total.bust else f"Dealer has {total}"
