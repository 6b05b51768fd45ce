"""When the coach speaks about a tournament's bets, and about the moves of a deciding round."""

from collections.abc import Callable

from game.analysis.analyst import Analyst, NoAnswer
from game.features.coach.settings import CoachMode, coach_mode
from game.features.tournaments import counsel, questions
from game.features.tournaments.chances import MoveOdds
from game.features.tournaments.counsel import Counsel
from game.features.tournaments.tournament import Bet, Tournament
from game.model import Move
from game.model.view import View
from game.play.lobby import Lobby
from game.play.rivals.turn import BettingTurn


class StackCoach:
    """It goes by the coach's mode. A hint lasts for one bet, or for one seat's turn to play."""

    def __init__(
        self, lobby: Lobby, analyst: Analyst, mode: CoachMode | None = None, *, advises: bool = True
    ) -> None:
        """With a `mode`, it keeps to that whatever the player has chosen.

        Unless it `advises`, it speaks only afterwards.
        """
        self._lobby = lobby
        self._analyst = analyst
        self._own_mode = mode
        self._advises = advises
        self._hinted: object = None
        self._verdict: Callable[[], Counsel | None] = lambda: None

    @property
    def _mode(self) -> CoachMode:
        return self._own_mode or coach_mode(self._lobby)

    def hint_for_the_bet(self, turn: BettingTurn) -> None:
        self._hinted = turn

    def hint_for_the_hand(self, now: Tournament, view: View) -> None:
        self._hinted = now, view.at

    def _advises_on(self, subject: object) -> bool:
        return self._advises and (self._mode is CoachMode.BEFORE or self._hinted == subject)

    def before_the_bet(self, turn: BettingTurn, *, is_secret: bool) -> Counsel | None:
        """The bet that it advises, if it is to speak and has worked that out."""
        if not self._advises_on(turn):
            return None
        if turn.rounds_left:
            return counsel.by_rule_of_thumb(turn)
        odds = self._analyst.ask(questions.bet_odds, turn, is_secret, urgent=True)
        return counsel.before_the_bet(odds) if odds else _waiting(odds)

    def before_the_move(self, now: Tournament, view: View) -> Counsel | None:
        if now.rounds_left or not self._advises_on((now, view.at)):
            return None
        odds = self._move_odds(now, view)
        return counsel.before_the_move(odds) if odds else _waiting(odds)

    def _move_odds(self, now: Tournament, view: View) -> MoveOdds | NoAnswer:
        seen = view.without_secrets()
        return self._analyst.ask(questions.move_odds, seen, now.must_win, urgent=True)

    def note_bet(self, turn: BettingTurn, bet: Bet, *, is_allowed: bool = True) -> None:
        """A person is about to make this bet."""
        was_advised = self._advises_on(turn)

        def verdict() -> Counsel | None:
            if turn.rounds_left:
                return counsel.about_an_early_bet(turn, bet.amount)
            odds = self._analyst.ask(
                questions.bet_odds, turn, bet.is_secret, bet.amount, urgent=True
            )
            return (
                counsel.after_the_bet(odds, bet.amount, praises=not was_advised) if odds else None
            )

        self._verdict = verdict if is_allowed else lambda: None

    def note_move(
        self, now: Tournament, view: View, move: Move, *, is_allowed: bool = True
    ) -> None:
        """A person is about to make this move. If that calls for no word, the last word stands."""
        was_advised, earlier = self._advises_on((now, view.at)), self._verdict

        def verdict() -> Counsel | None:
            odds = self._move_odds(now, view)
            own = counsel.after_the_move(odds, move, praises=not was_advised) if odds else None
            return own or earlier()

        if is_allowed and not now.rounds_left:
            self._verdict = verdict

    def forget(self) -> None:
        """The round has been cleared away."""
        self._verdict = lambda: None

    def afterwards(self) -> Counsel | None:
        """Its latest word on what has been bet and played in this round."""
        return None if self._mode is CoachMode.OFF else self._verdict()


def _waiting(why: NoAnswer) -> Counsel:
    return Counsel("", why.value)
