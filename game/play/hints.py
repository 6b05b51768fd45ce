"""The line that takes a newcomer through the first round."""

from game.model.view import View
from game.play.bet_slip import BetSlip


def hint(view: View, slip: BetSlip, rounds_played: int) -> str:
    if view.game_over:
        return ""
    if view.active is not None:
        if rounds_played:
            return ""
        return "Get closer to 21 than the dealer without going over. Hit takes a card; Stand stops."
    if rounds_played == 0:
        if view.bet_refusal(slip.amount):
            return "Start by clicking a chip below. It is only play money."
        return "Add more chips, or press Deal when you are ready."
    if rounds_played == 1 and slip.is_empty:
        return "Deal plays the same bet again, or you can place a new one. Help (F1) has the rules."
    return ""
