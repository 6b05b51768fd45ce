"""How a rival bets and moves in a tournament. It is given only what a person there would see."""

from typing import NamedTuple

from game.analysis.analyst import Analyst, NoAnswer
from game.features.tournaments import questions
from game.features.tournaments.habits import habitual_bet, has_a_habit
from game.features.tournaments.tournament import Bet, Tournament
from game.model import Move
from game.model.spots import Seat
from game.model.view import View
from game.play.participants import Computer, Participant, usual_participant
from game.play.rivals.turn import BettingTurn


def rivals_bet(turn: BettingTurn, analyst: Analyst) -> Bet | None:
    """A rival's bet, or None while it is being worked out."""
    bet = habitual_bet(turn)
    if turn.rounds_left or has_a_habit(turn.me.seat):
        return bet
    odds = analyst.ask(questions.bet_odds, turn, bet.is_secret, urgent=True)
    if odds is NoAnswer.PENDING:
        return None
    return bet._replace(amount=odds.best.amount) if odds else bet


class ByTheStacks(NamedTuple):
    """Makes the move with the best chance of coming through, once the analyst has found it."""

    analyst: Analyst
    must_win: bool

    def move(self, view: View) -> Move | None:
        odds = self.analyst.ask(questions.move_odds, view, self.must_win, urgent=True)
        if odds is NoAnswer.PENDING:
            return None
        return odds.best if odds else Computer(self.analyst).move(view)


def participant_in(tournament: Tournament, seat: Seat, analyst: Analyst) -> Participant:
    """Who makes the moves at this seat in the tournament's next round."""
    if seat.is_a_persons or tournament.rounds_left or has_a_habit(seat):
        return usual_participant(seat, analyst)
    return ByTheStacks(analyst, tournament.must_win)
