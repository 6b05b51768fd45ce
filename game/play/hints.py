"""The line that takes a newcomer through the first round."""

from game.model import Move
from game.model.legality import insurance_stake
from game.model.money import DOLLAR, short_dollars
from game.model.outcomes import Outcome, is_even_money, net_of
from game.model.view import View
from game.play.bet_slip import BetSlip

OTHER_ROOMS = "Want to double or split? Other rooms in the Lobby (F2) let you."
_HOW_TO_MOVE = "Beat the dealer without going over 21. Hit takes a card; Stand stops."


def _insurance_hint(view: View) -> str:
    if refusal := view.move_refusal(Move.INSURE):
        return f"{refusal}."
    if is_even_money(view.rules, view.hands[0], insurance_stake(view.bet)):
        full = short_dollars(net_of(view.rules, Outcome.NATURAL, view.bet))
        sure = short_dollars(view.bet)
        return f"Win {sure} for sure, or else {full} unless the dealer has blackjack too."
    return "Insurance is a side bet that the dealer has blackjack. It pays 2 to 1."


def _first_bet_hint(view: View, slip: BetSlip, *, is_new: bool) -> str:
    if not slip.is_empty and (refusal := view.bet_refusal(slip.amount)):
        return f"{refusal}."
    if not is_new:
        return ""
    if not slip.is_empty:
        return "Add more chips, or press Deal when you are ready."
    least = view.rules.min_bet
    which = f"of {short_dollars(least)} or more" if least > DOLLAR else "below"
    return f"Start by clicking a chip {which}. It is only play money."


def hint(view: View, slip: BetSlip, rounds_played: int, *, has_moved: bool) -> str:
    if view.game_over:
        return ""
    if Move.DECLINE in view.moves:
        return _insurance_hint(view)
    if view.is_open and len(view.hands) > 1:
        return f"Hand {view.turn + 1} of {len(view.hands)}"
    if view.is_open:
        return "" if has_moved else _HOW_TO_MOVE
    if rounds_played == 0:
        return _first_bet_hint(view, slip, is_new=not has_moved)
    if view.shuffle_due and view.rules.penetration:
        return "The cut card is out: the shoe will be shuffled before the next deal."
    if view.hands and view.hands[0].split_ace:
        return "Split aces get one card each, and 21 after a split is not a blackjack."
    if rounds_played == 1 and slip.is_empty and not view.bet_refusal(view.bet):
        return "Deal plays the same bet again. Help (F1) has the rules."
    return ""
