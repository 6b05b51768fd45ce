"""When the coach speaks in a game: by the player's choice, and when it is asked for a hint."""

from game.analysis.analyst import NoAnswer
from game.analysis.decisions import Decision
from game.analysis.questions import Advice, advise
from game.features.coach import remarks
from game.features.coach.remarks import Remark
from game.features.coach.settings import CoachMode, coach_mode
from game.model import Move
from game.model.view import View
from game.odds.position import Position
from game.play.companion import Companion
from game.play.mode import Aid
from game.play.session import Session


class Coaching(Companion):
    """The coach beside one game. It never speaks of what is still to be shown."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._game = session.game
        self._position: tuple[View, Position] | None = None
        self._warned_at: View | None = None  # of a hint's price
        self._praised: set[str] = set()  # in earlier rounds, since the same praise wears thin
        self._last_praise = ""
        self.note_deal()

    def note_deal(self) -> None:
        self._praised.add(self._last_praise)
        self._hinted_hand: tuple[int, int] | None = None
        self._advised: set[int] = set()  # the numbers of the moves that were made on advice

    def before_move(self, move: Move) -> None:
        if self._advises and self._game.view.spot.seat.is_players:
            self._advised.add(len(self._game.decisions))
            self._game.note_hint(save=False)
        if move is Move.SPLIT:  # it makes two new hands
            self._hinted_hand = None

    @property
    def hint(self) -> str:
        has_failed = self._advice() is NoAnswer.FAILED
        return "The coach could not work this hand out." if has_failed else ""

    @property
    def hint_refusal(self) -> str | None:
        """Why Hint cannot be pressed now."""
        if self._aid.hint_refusal or self._game.view.is_open:
            return self._aid.hint_refusal
        return "Deal first, and Hint will tell you the best move"

    def ask_for_hint(self) -> None:
        """Advise on the hand in play until that hand ends.

        A hint that has a price is for one move and needs a second press. It is saved at once.
        """
        price, view = self._aid.hint_price, self._game.view
        if price and self._warned_at is not view and not self._game.is_hinted:
            self._warned_at = view
            self._session.notice.text = f"{price}. Press Hint again if you want one."
            return
        self._hinted_hand = self._hand_in_play
        self._game.note_hint(save=not self._aid.is_free)

    @property
    def _aid(self) -> Aid:
        return self._session.mode.aid

    @property
    def _mode(self) -> CoachMode:
        return CoachMode.OFF if self._aid.is_silent else coach_mode(self._session.lobby)

    @property
    def _hand_in_play(self) -> tuple[int, int] | None:
        view = self._game.view
        return (view.at, view.turn) if view.is_open else None

    @property
    def _advises(self) -> bool:
        if not self._aid.is_free:
            return self._game.is_hinted
        active = self._hand_in_play
        is_hinted = active is not None and active == self._hinted_hand
        return is_hinted or self._mode is CoachMode.BEFORE

    def _advice(self) -> Advice | NoAnswer | None:
        """The advice on the next move, or None if none is wanted.

        It is asked for while the cards still move, and after the move too, so that it is ready.
        """
        session, view = self._session, self._game.view
        is_quiet = self._mode is CoachMode.OFF and not self._advises
        if is_quiet or not (view.is_open and self._game.is_graded):
            return None
        if self._position is None or self._position[0] is not view:  # each frame asks several times
            self._position = view, Position.of(view)
        answer = session.analyst.ask(advise, self._position[1], self._game.strategy, urgent=True)
        return answer if self._advises and session.is_shown else None

    def advised_move(self) -> Move | None:
        """The move that the coach is telling the player to make."""
        advice = self._advice()
        return advice.advised if advice else None

    def remark(self) -> Remark | None:
        """What the coach has to say now."""
        view, analyst, advice = self._game.view, self._session.analyst, self._advice()
        if advice:
            return remarks.before_the_move(advice, view.bet)
        is_unsettled = view.is_open or not self._session.is_shown
        if self._mode is CoachMode.OFF or (self._advises and is_unsettled):
            return None
        decisions = self._game.decisions
        unaided = [each for n, each in enumerate(decisions) if n not in self._advised]
        return remarks.latest_note(analyst, decisions) or self._new_praise(unaided)

    def _new_praise(self, decisions: list[Decision]) -> Remark | None:
        """An index play is confirmed every time."""
        praise = remarks.praise(self._session.analyst, decisions)
        if praise is None or praise.advice.is_index_play:
            return praise
        self._last_praise = praise.short_reason
        return None if praise.short_reason in self._praised else praise
