"""The table in play: turns input into the session's moves, around the mode's own controls."""

from collections.abc import Container, Iterator
from functools import partial

from game.deferred import deferred_imports
from game.model import Move
from game.model.events import Event
from game.model.phase import Phase
from game.parts import TableAddOn
from game.play.bet_slip import TYPING_KEYS
from game.play.hint_line import HintLine
from game.play.notices import Message, Rank
from game.text.seats import seat_name
from game.text.speech import in_words, without_totals
from game.window.screens.add_on import AddOn, Aside, TableAtHand
from game.window.screens.betting_controls import BettingControls
from game.window.screens.core_links import LOBBY
from game.window.screens.table_view import TableView
from game.window.screens.top_bar import link, link_to, subtitle, top_bar
from game.window.shell import Shell
from game.window.table.bet_bar import EDITING_KEYS
from game.window.table.empty_seats import NEXT_KEY, OPEN_KEY
from game.window.table.move_bar import move_bar, moves_in_words
from game.window.ui import theme
from game.window.ui.elements import Element, Group
from game.window.ui.inputs import Intent, Key
from game.window.ui.memo import Memo

with deferred_imports():
    from game.window.screens import menu, seats

_BETTING_KEYS = {*TYPING_KEYS, *EDITING_KEYS, OPEN_KEY, NEXT_KEY}
_READING_SECONDS = 1.5
_LONGEST_FRAME = 0.04  # seconds; nothing is read while the window is stalled


class Playing(TableView):
    """The first screen, which stays open under all others."""

    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.session.notice)
        self._session = session = shell.session
        self._hint_line = HintLine(session)
        self._at_rest_for = 0.0  # seconds
        self._top, self._bar = Memo(), Memo()
        session.say, session.on_seated = self._say, self._lay_table
        session.take_seat()

    def _lay_table(self) -> None:
        shell, game = self.shell, self._session.game
        shell.close_all()
        self.set_table(game.view.rules, game.opening_bankroll, game.events, game.view.discards)
        sit_out = partial(self._deal, sitting_out=True)
        table = TableAtHand(shell, self.director, self._deal, sit_out, self.show)
        kind = shell.features.mode_named(shell.lobby.venue.mode)
        self._controls = kind.controls(table) if kind else BettingControls(table)
        made = (part.make(table) for part in shell.features.of(TableAddOn))
        self._add_ons: list[AddOn] = [self._controls, *filter(None, made)]
        self.show(self._session.resume())
        self._follow_the_session()

    def _say(self, line: str) -> None:
        """A listener is told no more totals than the felt shows."""
        self.shell.say(line, aloud=False)
        self.shell.announce(in_words(line if self._session.shows_totals else without_totals(line)))

    def describe(self) -> Element:
        session, view = self._session, self._session.view
        top = self._top.of(self._top_bar_key(), self._top_bar)
        plates = filter(None, (each.plate() for each in self._add_ons))
        parts = *self._controls.fixtures(), *map(self._in_a_corner, plates)
        if session.is_between_rounds:
            return self.table(
                top, *parts, self._between_rounds(), beside=self._beside_the_message()
            )
        waiting = self.unseen or session.awaits_a_computer
        advised = next(filter(None, (each.advised_move() for each in self._add_ons)), None)
        describe = partial(move_bar, view, self._play, waiting=waiting, advised=advised)
        return self.table(top, *parts, moves=self._bar.of((view, waiting, advised), describe))

    def _between_rounds(self) -> Group | None:
        if self._session.mode.is_over:
            return self._controls.at_the_end()
        if self._session.pause:
            return next(filter(None, (each.before_the_bet() for each in self._add_ons)), None)
        return self._controls.between_rounds()

    def _beside_the_message(self) -> Group | None:
        """They wait for the last cards to be seen, since they would clear those away."""
        if self.unseen or self._session.bet_refusal is not None:
            return None
        return next(filter(None, (each.beside_the_message() for each in self._add_ons)), None)

    def _in_a_corner(self, plate: Group) -> Group:
        """Move a plate down, below anything that the mode has across the top."""
        return plate._replace(at=plate.at and plate.at.moved(0, self._controls.corners_drop))

    def _top_bar_key(self) -> tuple[object, ...]:
        """All that the top bar depends on."""
        session, lobby = self._session, self._session.lobby
        state = session.mode, session.is_between_rounds, session.view.is_open, lobby.store.cause
        return state, self._controls.about(), lobby.settings_changes, self.shell.bounds

    def _top_bar(self) -> Group:
        shell, lobby = self.shell, self.shell.lobby
        words = "Practice" if lobby.is_practice else "", self._controls.about()
        about = subtitle("  ·  ".join(filter(None, words)))
        if lobby.store.is_unsaved:
            about = subtitle("Not being saved", theme.WARNING)
        links = [link_to(shell, LOBBY)]
        if not self._session.mode.seats_refusal:
            to_seats = link(
                "seats", "Seats", "F6", lambda: shell.open(seats.SeatsDialog(shell)), "seats"
            )
            tip = "More spots, and computer players"
            links.append(to_seats._replace(refusal=self._session.seats_refusal, tip=tip))
        mode, *others = self._add_ons
        links += {each.id: each for add_on in (*others, mode) for each in add_on.links()}.values()
        links.append(link("menu", "Menu", "Esc", lambda: shell.open(menu.Menu(shell)), "menu"))
        return top_bar(shell, self.room, lobby.title, about, links)

    def asides(self) -> list[Aside | None]:
        return [
            each._replace(line=self._in_a_corner(each.line)) if each.is_in_a_corner else each
            for each in filter(None, (add_on.aside() for add_on in self._add_ons))
        ]

    def warning_and_hint(self) -> tuple[Message, Message]:
        own = self._controls.hint()
        hint = Message(Rank.GUIDE, own) if own else self._hint_line.hint()
        return self._hint_line.warning(), hint

    def _note_the_message_read(self, ranks: Container[Rank]) -> None:
        messages = self.messages()
        if messages and messages[0].rank in ranks and messages[0].note_read:
            messages[0].note_read()

    def _let_the_message_be_read(self, seconds: float) -> None:
        """A message counts as read once the table has been in sight and at rest for a moment."""
        before, seconds = self._at_rest_for, min(seconds, _LONGEST_FRAME)
        self._at_rest_for = 0 if self.unseen or self.shell.top is not self else before + seconds
        if before // _READING_SECONDS < self._at_rest_for // _READING_SECONDS:
            self._note_the_message_read(set(Rank))

    def spoken_hint(self, hint: str) -> str:
        view = self._session.view
        if not view.is_open:
            return self._controls.spoken_hint() or hint
        if view.phase is Phase.PLAYING or self._session.awaits_a_computer:
            return hint
        if not self._session.shows_totals:
            return f"{hint} {moves_in_words(view)}"
        total, seat = view.hands[0].total, view.spot.seat
        hand = f"{seat_name(seat)} has {total}." if seat_name(seat) else f"You have {total}."
        return f"{hand} {hint} {moves_in_words(view)}"

    def in_words(self) -> Iterator[str]:
        session = self._session
        yield session.lobby.title
        yield from super().in_words()
        yield from (each.spoken or "" for each in self._controls.fixtures())
        for add_on in self._add_ons:
            yield from add_on.in_words()
        if session.is_between_rounds and not (session.pause or session.mode.is_over):
            yield from self._controls.how_to_go_on()
        elif session.view.is_open and not (self.unseen or session.awaits_a_computer):
            yield moves_in_words(session.view)

    def intercept(self, event: Intent) -> bool:
        if super().intercept(event):
            return True
        key = event.name if isinstance(event, Key) else ""
        is_taken = self._controls.takes_key(key)
        self._follow_the_session()
        return is_taken

    def unanswered(self, key: str) -> None:
        session = self._session
        if key == "Enter" and session.view.is_open and not session.awaits_a_computer:
            self.notice.news = moves_in_words(session.view)
        elif key in _BETTING_KEYS and session.bet_refusal:
            self.notice.text = session.bet_refusal
        for add_on in self._add_ons:
            add_on.unanswered(key)

    def uncovered(self) -> None:
        self._follow_the_session()

    def on_shown(self, event: Event) -> None:
        self._session.shown(event)

    def advance(self, seconds: float) -> bool:
        session = self._session
        session.seats.keep_bets()
        session.late_stand.advance(0 if self.unseen else seconds)
        self._let_the_message_be_read(seconds)
        changed = super().advance(seconds)
        if session.awaits_a_computer and self.shell.top is self:  # a dialog may be playing on
            self.show(session.resume())
        changed |= session.mode.work()  # a round may be judged while its cards still move
        self._follow_the_session()
        if not session.is_between_rounds or self.shell.top is not self:
            return changed
        for add_on in self._add_ons:
            changed |= add_on.advance()
        self.unseen |= self.director.busy
        return (not self.director.motion.moving and session.take_up_saved_game()) or changed

    def _follow_the_session(self) -> None:
        scene = self.director.scene
        was_plain = scene.is_plain
        scene.shows_figures = self._session.shows_totals
        scene.shows_counters = any(each.shows_counters for each in self._add_ons)
        self._controls.follow_the_session()
        if was_plain != scene.is_plain:
            self.shell.needs_warm_up = True

    def _deal(self, *, sitting_out: bool = False) -> None:
        self._note_the_message_read({Rank.TIP})  # however briefly it was shown
        self._follow_the_session()
        self.director.scene.is_betting = False
        if sitting_out:  # chips that were placed are kept for later, and are no bet on this round
            self.director.scene.waiting = {}
        for add_on in self._add_ons:
            add_on.note_deal()
        self._hint_line.before_deal()
        self.show(self._session.deal(sitting_out=sitting_out))

    def _play(self, move: Move) -> None:
        self._note_the_message_read({Rank.TIP})
        self._hint_line.before_move()
        self.show(self._session.play(move))
