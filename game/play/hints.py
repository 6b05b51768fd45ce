"""The line that takes a newcomer through the first round."""

from game.model import Move
from game.model.view import View
from game.play.bet_slip import BetSlip

HOW_TO_MOVE = "Get closer to 21 than the dealer without going over. Hit takes a card; Stand stops."
_INSURANCE = "Insurance is a side bet that the dealer has blackjack. It pays 2 to 1."
_WITH_A_NATURAL = "Take it and you win for sure; without it your blackjack may only push."


def hint(view: View, slip: BetSlip, rounds_played: int, *, has_moved: bool) -> str:
    if view.game_over:
        return ""
    if Move.DECLINE in view.moves:
        return _WITH_A_NATURAL if view.hands[0].natural else _INSURANCE
    if view.active is not None:
        return "" if has_moved else HOW_TO_MOVE
    if rounds_played == 0:
        if view.bet_refusal(slip.amount):
            return "Start by clicking a chip below. It is only play money."
        return "Add more chips, or press Deal when you are ready."
    if view.shuffle_due and view.rules.penetration:
        return "The cut card is out: the shoe will be shuffled before the next deal."
    if rounds_played == 1 and slip.is_empty and view.bet:
        return "Deal plays the same bet again, or you can place a new one. Help (F1) has the rules."
    return ""
