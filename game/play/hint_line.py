"""The messages that a sitting has for the table: a warning, and a hint or else a tip."""

from game.play.hints import hint
from game.play.notices import Message, Rank, SaveNotices
from game.play.session import Session
from game.play.tips import Tips


class HintLine:
    """Tell it of each deal and move before they are made."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._saves = SaveNotices(session.lobby.store)
        self._tips = Tips(session)

    def before_deal(self) -> None:
        self._tips.move_on()
        self._saves.count_deal()

    def before_move(self) -> None:
        self._tips.move_on()

    def warning(self) -> Message:
        """A refusal, or else what there is to say about saving."""
        session = self._session
        refusal = session.notice.text or (session.is_between_rounds and session.betting.excess)
        return Message(Rank.WARNING, refusal) if refusal else self._saves.message(session.game)

    def hint(self) -> Message:
        """What to do next, or a tip if that is plain."""
        session, advice = self._session, self._advice()
        if advice.words or session.awaits_a_computer or not session.is_shown:
            return advice
        return self._tips.due()

    def _advice(self) -> Message:
        session = self._session
        for companion in session.companions:
            if companion.hint:
                return Message(Rank.COACH, companion.hint)
        if session.pause:
            return Message(Rank.PROMPT, session.pause.hint)
        if session.awaits_a_computer:
            return Message(Rank.GUIDE, "")
        of_the_mode = None if session.view.is_open else session.mode.hint_between_rounds()
        if of_the_mode is not None:
            return Message(Rank.GUIDE, of_the_mode)
        return hint(session.betting, session.game.tally.rounds)
