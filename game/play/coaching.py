"""When the coach speaks at a sitting: by its mode, and when it is asked for a hint."""

from game.model import Move
from game.model.view import View
from game.odds.position import Position
from game.play.lobby import Lobby
from game.play.settings import CoachMode
from game.training import coach
from game.training.analyst import Analyst, NoAnswer
from game.training.coach import Remark
from game.training.questions import Advice, advise


class Coaching:
    """`is_shown` says whether the player has seen all that has happened."""

    def __init__(self, lobby: Lobby, analyst: Analyst) -> None:
        self._lobby = lobby
        self._analyst = analyst
        self._position: tuple[View, Position] | None = None
        self.start_round()
        self.catch_up()

    def start_round(self) -> None:
        self._hinted_hand: tuple[int, int] | None = None
        self._advised: set[int] = set()  # the numbers of the moves that were made on advice

    def note_move(self, move: Move) -> None:
        """Call this before a move is made, and `catch_up` after it."""
        if self._advises:
            self._advised.add(len(self._decisions))
            self._lobby.game.note_hint(save=False)
        if move is Move.SPLIT:  # it makes two new hands
            self._hinted_hand = None

    def catch_up(self) -> None:
        self._decisions = self._lobby.game.decisions

    @property
    def hint_refusal(self) -> str | None:
        is_open, contest = self._lobby.game.view.is_open, self._lobby.contest
        if contest and contest.day:
            return "A day’s deal has no hints"
        return None if is_open else "Deal first, and Hint will tell you the best move"

    def ask_for_hint(self) -> None:
        """Advise on the hand in play, whatever the mode, until that hand ends.

        In a match a hint has its price, so it is for one move, and is saved before it is shown.
        """
        self._hinted_hand = self._hand_in_play
        self._lobby.game.note_hint(save=self._lobby.contest is not None)

    @property
    def _hand_in_play(self) -> tuple[int, int] | None:
        view = self._lobby.game.view
        return (view.at, view.turn) if view.is_open else None

    @property
    def _advises(self) -> bool:
        if self._lobby.contest:
            return self._lobby.game.is_hinted
        active = self._hand_in_play
        is_hinted = active is not None and active == self._hinted_hand
        return is_hinted or self._lobby.settings.coach is CoachMode.BEFORE

    def answer(self, *, is_shown: bool) -> Advice | NoAnswer | None:
        """The advice on the next move, or None if none is wanted.

        It is asked for while the cards still move, and after the move too, so that it is ready.
        """
        view = self._lobby.game.view
        if not view.is_open or (self._lobby.settings.coach is CoachMode.OFF and not self._advises):
            return None
        if self._position is None or self._position[0] is not view:  # each frame asks several times
            self._position = view, Position.of(view)
        answer = self._analyst.ask(advise, self._position[1], self._lobby.game.method, urgent=True)
        return answer if self._advises and is_shown else None

    def remark(self, *, is_shown: bool) -> Remark | None:
        view, mode = self._lobby.game.view, self._lobby.settings.coach
        if advice := self.answer(is_shown=is_shown):
            return coach.before_the_move(advice, view.bet)
        if mode is CoachMode.OFF or (self._advises and (view.is_open or not is_shown)):
            return None
        unaided = [each for n, each in enumerate(self._decisions) if n not in self._advised]
        note = coach.latest_note(self._analyst, self._decisions)
        return note or coach.praise(self._analyst, unaided)
