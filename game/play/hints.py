"""The line that takes a newcomer through the first round."""

from game.model import Move
from game.model.legality import insurance_stake
from game.model.money import DOLLAR, short_dollars
from game.model.outcomes import Outcome, is_even_money, net_of
from game.model.phase import Phase
from game.model.spots import Circle, players
from game.model.view import View
from game.play.betting import Betting
from game.text.seats import hand_name, side_bet_name

OTHER_ROOMS = "Want more moves than hit and stand? Other rooms in the Lobby (F2) have them."
_HOW_TO_MOVE = "Beat the dealer without going over 21. Hit takes a card; Stand stops."


def _insurance_hint(view: View) -> str:
    refusal = view.move_refusal(Move.INSURE)
    if refusal:
        return f"{refusal}."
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


def _first_bet_hint(betting: Betting) -> str:
    if not betting.slip.is_empty:
        return "Add more chips, or press Deal when you are ready."
    least = betting.view.rules.min_bet
    which = f"of {short_dollars(least)} or more" if least > DOLLAR else "below"
    return f"Start by clicking a chip {which}. It is only play money."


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


def hint(betting: Betting, rounds_played: int, *, has_moved: bool) -> str:
    """What to do next at a table, or nothing if that is plain."""
    view = betting.view
    if view.game_over:
        return (
            f"Game over: you have less than the minimum bet, {short_dollars(view.rules.min_bet)}."
        )
    if view.phase is Phase.INSURANCE:
        return _insurance_hint(view)
    if view.phase is Phase.SURRENDER:
        return _surrender_hint(view)
    if view.is_open:
        return _turn_hint(view) or ("" if has_moved else _HOW_TO_MOVE)
    words = _circle_hint(betting)
    if words:
        return words
    if rounds_played == 0:
        return "" if has_moved else _first_bet_hint(betting)
    if betting.deal.refusal:
        return f"{betting.deal.refusal}."
    if view.shuffle_due and view.rules.penetration:
        return "The cut card is out: the shoe will be shuffled before the next deal."
    if view.shuffles_for(len(betting.seating.seats)) and view.rules.penetration:
        return "Too few cards are left for this many seats, so the shoe will be shuffled."
    has_split_aces = any(spot.hands[0].split_ace for spot in players(view.spots))
    if has_split_aces and not view.rules.hit_split_aces:
        return "Split aces get one card each, and 21 after a split is not a blackjack."
    if rounds_played == 1 and betting.slip.is_empty:
        return "Deal plays the same bet again. Help (F1) has the rules, and lessons."
    return ""
