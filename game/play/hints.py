"""What the table asks of the player now, and what a choice would lead to."""

from game.model import Move
from game.model.legality import insurance_stake
from game.model.money import short_dollars
from game.model.outcomes import Outcome, is_even_money, net_of
from game.model.phase import Phase
from game.model.spots import Circle, players
from game.model.view import View
from game.play.betting import Betting
from game.play.notices import Message, Rank
from game.text.seats import hand_name, side_bet_name


def _insurance_hint(view: View) -> str:
    is_even = is_even_money(view.rules, view.hands[0], insurance_stake(view.bet))
    if is_even and not view.spot.is_secret:
        full = short_dollars(net_of(view.rules, Outcome.NATURAL, view.bet))
        sure = short_dollars(view.bet)
        return f"Win {sure} for sure, or else {full} unless the dealer has blackjack too."
    return "Insurance is a side bet that the dealer has blackjack. It pays 2 to 1."


def _surrender_hint(view: View) -> str:
    if view.spot.is_secret:
        return "Lose only half your bet now, before the dealer checks for blackjack?"
    half = short_dollars(-net_of(view.rules, Outcome.SURRENDER, view.bet))
    return f"Lose only {half} now, before the dealer checks for blackjack?"


def _deal_refusal_hint(betting: Betting) -> str:
    """Why Deal is disabled, if there is a bet that it cannot take."""
    deal, slip = betting.deal, betting.slip
    if not deal.refusal or (slip.is_empty and not deal.amount):
        return ""
    if slip.is_empty:
        last = short_dollars(deal.amount)
        return f"{deal.refusal}, so you cannot bet {last} again. Place a new bet."
    return f"{deal.refusal}."


def _circle_hint(betting: Betting) -> str:
    """What keeps the bets from being dealt, or what to do where there are several circles."""
    circle, bets = betting.slip.circle, betting.deal.bets
    unplayed = [seat for seat in betting.seating.own if not bets.get(Circle(seat.place))]
    if circle.side_bet and not bets.get(Circle(circle.place)):
        return "A side bet needs a main bet. Click the large circle beside it first."
    refusal = _deal_refusal_hint(betting)
    if refusal:
        return refusal
    if circle.side_bet and not betting.slip.pile.amount:
        return f"Click chips or type an amount to bet on {side_bet_name(circle.side_bet)}."
    if len(betting.seating.own) > 1 and not bets.get(circle):
        return "Click chips or type an amount to bet on the lit circle."
    if unplayed and len(betting.seating.own) > 1 and not betting.deal.refusal:
        number = unplayed[0].number
        return f"Spot {number} has no bet. Click its circle to bet there, or Deal without it."
    return ""


def _turn_hint(view: View) -> str:
    """Which of several hands is in play."""
    if len(view.hands) > 1:
        return f"{hand_name(view.spot.seat, view.turn)} of {len(view.hands)}"
    number = view.spot.seat.number
    return f"Spot {number} of {len(players(view.spots))}" if number else ""


def _shuffle_hint(betting: Betting) -> str:
    view = betting.view
    if view.shuffle_due and view.rules.penetration:
        return "The cut card, a marker in the shoe, is out: the next deal starts with a shuffle."
    if view.shuffles_for(len(betting.seating.seats)) and view.rules.penetration:
        return "Too few cards are left for this many seats, so the shoe will be shuffled."
    return ""


def hint(betting: Betting, rounds_played: int) -> Message:
    """What to do next at a table. It has no words if that is plain."""
    view = betting.view
    if view.game_over:
        least = short_dollars(view.rules.min_bet)
        return Message(Rank.PROMPT, f"Game over: you have less than the minimum bet, {least}.")
    if view.phase is Phase.INSURANCE:
        refusal = view.move_refusal(Move.INSURE)
        if refusal:
            return Message(Rank.PROMPT, f"{refusal}.")
        return Message(Rank.GUIDE, _insurance_hint(view))
    if view.phase is Phase.SURRENDER:
        return Message(Rank.GUIDE, _surrender_hint(view))
    if view.is_open and view.hands[view.turn].doubled:
        bet = short_dollars(view.bet)
        return Message(Rank.GUIDE, f"Stand, or rescue the double: give up and lose only {bet}.")
    if view.is_open:
        return Message(Rank.GUIDE, _turn_hint(view))
    words = _circle_hint(betting)
    if words or not rounds_played:
        return Message(Rank.PROMPT, words)
    if betting.deal.refusal:
        return Message(Rank.PROMPT, f"{betting.deal.refusal}.")
    return Message(Rank.GUIDE, _shuffle_hint(betting))
