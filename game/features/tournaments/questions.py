"""What the tournament's coach can ask the analyst."""

from game.deferred import deferred_imports
from game.features.tournaments.chances import BetOdds, MoveOdds
from game.model.money import Cents
from game.model.rules import Rules
from game.model.view import View
from game.play.rivals.turn import BettingTurn

with deferred_imports():  # they load numpy, which the window never does
    from game.features.tournaments.odds import bets, moves, outcomes


def prepare(rules: Rules) -> bool:
    """Play the deals that every question about a bet is answered from."""
    outcomes.usual_outcomes(rules)
    return True


def bet_odds(turn: BettingTurn, is_secret: bool, also: Cents = 0) -> BetOdds:
    """Each bet's chance. `also` is an amount that must be among them."""
    return bets.for_the_coach(turn, is_secret, also)


def move_odds(view: View, must_win: bool) -> MoveOdds:
    """Each move's chance, from a view without secrets."""
    return moves.move_odds(view, must_win)
