"""The bets that can be foreseen, which the rivals make and the coach reckons with."""

from game.features.tournaments.tournament import Bet
from game.model.spots import Seat
from game.play.rivals.cast import RIVALS
from game.play.rivals.turn import BettingTurn


def has_a_habit(seat: Seat) -> bool:
    """Whether someone who has watched this seat can tell what it will bet."""
    return seat.owner in RIVALS and not RIVALS[seat.owner].works_it_out


def wants_secrecy(turn: BettingTurn) -> bool:
    """Whether this is the bet to hide: one for the title, with seats still to bet."""
    is_for_the_title = turn.must_win and not turn.rounds_left
    return turn.me.has_secret and is_for_the_title and not turn.is_last_to_bet


def habitual_bet(turn: BettingTurn) -> Bet:
    """The bet that a rival's habit comes to."""
    rival = RIVALS[turn.me.seat.owner]
    return Bet(turn.within_limits(rival.bet(turn)), rival.keeps_secrets and wants_secrecy(turn))
