"""One line of text for each event."""

from collections.abc import Callable
from typing import assert_never

from game.model import events as ev
from game.model.hands import Total, total_of
from game.model.money import Cents, dollars, short_dollars
from game.model.moves import Move
from game.model.outcomes import PUSHES, Outcome
from game.model.phase import Phase
from game.model.view import View
from game.text.seats import COMBINATIONS, hand_name, owner_name, side_bet_name

GAME_OVER = "Player cannot cover the minimum bet: GAME OVER"
NEW_GAME = "Player STARTS a new game"
FACE_UP = " (card face up)"  # a screen reader leaves it out

_ENDINGS = {
    Outcome.NATURAL: "{who} has BLACKJACK and WINS {amount}",
    Outcome.CHARLIE: "{who} has a five-card CHARLIE and WINS {amount}",
    Outcome.DEALER_BUST: "Dealer BUSTS and {who} WINS {amount}",
    Outcome.HIGHER: "Dealer STANDS and {who} WINS {amount}",
    Outcome.TIE: "Dealer STANDS and it is a PUSH",
    Outcome.BOTH_NATURALS: "Both have BLACKJACK and it is a PUSH",
    Outcome.LOWER: "Dealer STANDS and WINS",
    Outcome.BUST: "{who} BUSTS and Dealer WINS",
    Outcome.DEALER_NATURAL: "Dealer has BLACKJACK and WINS",
    Outcome.DEALER_CHARLIE: "Dealer has a five-card CHARLIE and WINS",
    Outcome.SURRENDER: "Dealer TAKES {amount}",
    Outcome.RETURNED: "Dealer has BLACKJACK and RETURNS this further bet",
    Outcome.TWENTY_ONE: "{who} has 21 and WINS {amount}",
    Outcome.RESCUE: "Dealer TAKES {amount} and RETURNS the double",
    Outcome.DEALER_PUSH: "Dealer has {dealer} and it is a PUSH",
    Outcome.TIE_LOST: "Dealer STANDS and WINS the tie",
}


def up_card_name(total: Total) -> str:
    """Name the dealer's one face-up card, from its total."""
    return "an ace" if total.soft else str(total.points)


def loses_only_tokens(hand: ev.HandSettled) -> bool:
    """Say whether a hand is beaten, and yet costs nothing."""
    return not hand.net and hand.outcome not in PUSHES


def narrate_bankroll(bankroll: Cents) -> str:
    return f"Player has {dollars(bankroll)}"


def narrate_open_round(view: View, events: ev.Events) -> str:
    """Say where a resumed round stands, in the words that ask for a move."""
    if view.phase is not Phase.PLAYING:
        return narrate(events[-1])
    total, theirs = view.hands[view.turn].total, total_of(view.dealer)
    return narrate(ev.TurnStarted(view.turn, total, theirs, view.spot.seat, len(view.dealer)))


def narrate(event: ev.Event) -> str:
    """Write the event as a line of narration, without a line ending."""
    if isinstance(event, ev.SpotEvent):
        return narrate_at_spot(event)
    match event:
        case ev.Shuffled():
            return "Dealer SHUFFLES"
        case ev.DiscardsShuffled():
            return "Dealer SHUFFLES the discards into the empty shoe"
        case ev.DealerDealt(card=card, hit=False):
            return f"Dealer gets {card}{FACE_UP}"
        case ev.DealerDealt(card=card, total=total):
            return f"Dealer HITS and gets {card}, for {total.points}"
        case ev.HoleDealt():
            return "Dealer gets a card (face down)"
        case ev.Peeked():
            return "Dealer PEEKS at the face-down card"
        case ev.HoleRevealed(card=card, total=total):
            return f"Dealer turns over {card}, for {total.points}"
        case ev.StackedCardRefused(card=card):
            return f"Dealer PASSES OVER the practice card {card}: the shoe has no more copies"
        case ev.RoundSettled(bankroll=bankroll):
            return narrate_bankroll(bankroll)
        case _:
            assert_never(event)


def narrate_at_spot(event: ev.SpotEvent, *, say_soft: bool = False) -> str:
    """Narrate an event at one spot. With `say_soft`, a soft hand that plays on is called soft."""
    line = _sentence(event, str if say_soft else _points)
    split_hand = event.hand if isinstance(event, ev.HandSettled) and event.split else None
    name = hand_name(event.seat, split_hand)
    return f"{name}: {line}" if name and name not in line else line


def _points(total: Total) -> str:
    return str(total.points)


def _sentence(event: ev.SpotEvent, write_total: Callable[[Total], str]) -> str:
    who = owner_name(event.seat)
    match event:
        case ev.BetPlaced(stake=ev.SECRET):
            return f"{who} BETS in secret"
        case ev.InsuranceOffered(stake=ev.SECRET, even_money=False):
            return "Dealer OFFERS insurance"
        case ev.Insured(stake=ev.SECRET, even_money=False):
            return f"{who} INSURES"
        case ev.Doubled(free=free) if free:
            return f"{who} DOUBLES for free, with a {short_dollars(free)} token"
        case ev.Split(free=free) if free:
            return f"{who} SPLITS for free, with a {short_dollars(free)} token"
        case ev.Doubled(stake=ev.SECRET):
            return f"{who} DOUBLES"
        case ev.Split(stake=ev.SECRET):
            return f"{who} SPLITS"
        case ev.SecretShown(stakes=stakes):
            return f"{who} SHOWS the secret bet, with {short_dollars(sum(stakes))} at stake"
        case ev.BetPlaced(stake=stake):
            return f"{who} BETS {short_dollars(stake)}"
        case ev.SideBetPlaced(key=key, stake=stake):
            return f"{who} PUTS {short_dollars(stake)} on {side_bet_name(key)}"
        case ev.SideBetSettled(key=key, net=net, combination=made):
            if made is None:
                return f"{side_bet_name(key)} LOSES {short_dollars(-net)}"
            return f"{side_bet_name(key)} WINS {short_dollars(net)} with {COMBINATIONS[made]}"
        case ev.PlayerDealt(card=card, move=None):
            return f"{who} gets {card}{FACE_UP}"
        case ev.PlayerDealt(card=card, total=total, move=Move.DOUBLE):
            return f"{who} gets {card}, for {write_total(total)}"
        case ev.PlayerDealt(card=card, total=total):
            return f"{who} HITS and gets {card}, for {write_total(total)}"
        case ev.SurrenderOffered(total=total):
            return f"Dealer OFFERS early surrender on {total.points}"
        case ev.SurrenderDeclined():
            return f"{who} PLAYS ON"
        case ev.InsuranceOffered(even_money=True):
            return "Dealer OFFERS even money"
        case ev.InsuranceOffered(stake=stake):
            return f"Dealer OFFERS insurance for {short_dollars(stake)}"
        case ev.Insured(even_money=True):
            return f"{who} TAKES even money"
        case ev.Insured(stake=stake):
            return f"{who} INSURES for {short_dollars(stake)}"
        case ev.InsuranceDeclined():
            return f"{who} DECLINES"
        case ev.InsuranceSettled(net=net) if net > 0:
            return f"Insurance WINS {short_dollars(net)}"
        case ev.InsuranceSettled(net=net):
            return f"Insurance LOSES {short_dollars(-net)}"
        case ev.TurnStarted(total=total, dealer_total=dealer_total, dealer_cards=2):
            return f"{who} has {write_total(total)}; dealer has {dealer_total}"
        case ev.TurnStarted(total=total, dealer_total=dealer_total):
            return f"{who} has {write_total(total)}; dealer shows {up_card_name(dealer_total)}"
        case ev.Stood(total=total):
            return f"{who} STANDS on {total.points}"
        case ev.Doubled(stake=stake):
            return f"{who} DOUBLES for another {short_dollars(stake)}"
        case ev.Split(stake=stake):
            return f"{who} SPLITS for another {short_dollars(stake)}"
        case ev.SplitHandStarted(hand=hand):
            return f"{who} PLAYS hand {hand + 1}"
        case ev.Surrendered(is_rescue=True):
            return f"{who} RESCUES the double"
        case ev.Surrendered():
            return f"{who} SURRENDERS"
        case ev.HandSettled(outcome=Outcome.DEALER_NATURAL, stake=stake, net=net) if -net < stake:
            return f"Dealer has BLACKJACK and WINS only the original {short_dollars(-net)}"
        case ev.HandSettled(bonus=bonus, net=net) if bonus:
            return f"{who} has {bonus.name}, a BONUS of {bonus.pays}, and WINS {short_dollars(net)}"
        case ev.HandSettled(outcome=outcome, net=net, dealer_total=dealer):
            ending = _ENDINGS[outcome].format(
                who=who, amount=short_dollars(abs(net)), dealer=dealer
            )
            return f"{ending}, but only a token" if loses_only_tokens(event) else ending
        case _:
            assert_never(event)
