"""The line by the table's controls: a warning, or else a hint and a new word."""

from game.model import Move
from game.model.events import Event, RoundSettled
from game.play.hints import OTHER_ROOMS, hint
from game.play.mode import Mode
from game.play.new_words import NewWords
from game.play.notices import SaveNotices
from game.play.session import Session

_NEWCOMER_ROUNDS = 5
_TELLS_OF_ROOMS_AT = 3  # rounds


class HintLine:
    """Tell it of each deal and move before they are made, and of each event once it is shown."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lobby = session.lobby
        self._saves = SaveNotices(session.lobby.store)
        self._words = NewWords(session.lobby)
        self._has_moved = session.game.tally.rounds > _NEWCOMER_ROUNDS
        self._tells_of_rooms_in: Mode | None = None

    def before_deal(self) -> None:
        self._note_the_word_on_show()
        self._tells_of_rooms_in = None
        self._saves.count_deal()

    def before_move(self) -> None:
        self._note_the_word_on_show()
        self._has_moved = True

    def see(self, event: Event) -> None:
        if isinstance(event, RoundSettled) and self._is_time_to_tell_of_rooms:
            self._tells_of_rooms_in = self._session.mode
            self._lobby.change_settings(knows_the_rooms=True)

    @property
    def _is_time_to_tell_of_rooms(self) -> bool:
        game = self._session.game
        is_settled_in = game.name == "house" and game.tally.rounds >= _TELLS_OF_ROOMS_AT
        is_plain = game.view.rules.moves == (Move.HIT, Move.STAND)
        is_busy = game.view.game_over or self._lobby.store.notice
        return is_settled_in and is_plain and not (self._lobby.settings.knows_the_rooms or is_busy)

    def warning(self) -> str:
        """What the player must be told now, which takes the hint's place."""
        session = self._session
        if session.notice.text:
            return session.notice.text
        if session.is_between_rounds and session.betting.excess:
            return session.betting.excess
        line = self._saves.line(session.game)
        return line if line and (self._saves.is_fresh or not self._advice()) else ""

    def hint(self) -> str:
        """What to do next, and then a word of the game that has just come up."""
        advice = self._advice()
        word = self._words.line_after(advice) if self._has_room_for_a_word else ""
        return "  ·  ".join(filter(None, (advice, word)))

    @property
    def _has_room_for_a_word(self) -> bool:
        """The reason for a disabled Deal has the line to itself."""
        session = self._session
        is_betting = session.is_between_rounds and not session.mode.bet_refusal
        return session.is_shown and not (is_betting and session.betting.deal.refusal)

    def _note_the_word_on_show(self) -> None:
        """The player is about to act, and so has had the chance to read the line."""
        if self._has_room_for_a_word and not self.warning():
            self._words.note_read(self._advice())

    def _advice(self) -> str:
        session = self._session
        for companion in session.companions:
            if companion.hint:
                return companion.hint
        if (
            self._tells_of_rooms_in is session.mode
            and session.is_between_rounds
            and not session.betting.deal.refusal
        ):
            return OTHER_ROOMS
        if session.pause:
            return session.pause.hint
        if session.awaits_a_computer:
            return ""
        of_the_mode = None if session.view.is_open else session.mode.hint_between_rounds()
        if of_the_mode is not None:
            return of_the_mode
        return hint(session.betting, session.game.tally.rounds, has_moved=self._has_moved)
