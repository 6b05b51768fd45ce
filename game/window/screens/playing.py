"""The table in play: turns input into the session's bets and moves."""

from collections.abc import Iterator
from functools import partial

from game.model import Move
from game.model.events import Event
from game.model.money import Cents, dollars
from game.model.phase import Phase
from game.play.bet_slip import TYPING_KEYS
from game.text.rules import limits_line
from game.training.coach import Remark
from game.window.screens.table_view import TableView
from game.window.screens.top_bar import HINT_KEY, coach_link, link, route_link, subtitle, top_bar
from game.window.shell import Shell
from game.window.table.bet_bar import EDITING_KEYS, BetActions, bet_bar, next_bet
from game.window.table.count_display import count_display, count_text
from game.window.table.labels import bankroll
from game.window.table.move_bar import lone_button, move_bar, moves_in_words
from game.window.ui import theme
from game.window.ui.elements import Element, Group
from game.window.ui.geometry import Point
from game.window.ui.groups import stack
from game.window.ui.inputs import Intent, Key
from game.window.ui.memo import Memo


class Playing(TableView):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.session.notice)
        self._session = session = shell.session
        self._top, self._bar = Memo(), Memo()
        session.say, session.on_seated = shell.say, self._lay_table
        session.take_seat()

    def _lay_table(self) -> None:
        game = self._session.game
        self.shell.close_all()
        self.set_table(game.view.rules, game.opening_bankroll, game.events, game.view.discards)
        self.show(self._session.resume())

    def describe(self) -> Element:
        session, scene = self._session, self.director.scene
        # The count is hidden under a dialog, which may be the quiz.
        count = count_display(session) if session.shows_count and self.shell.top is self else None
        lobby, view, slip = session.lobby, session.view, session.slip
        heading = lobby.title, lobby.room, lobby.store.state, view.rules, view.is_open
        top = self._top.of((heading, lobby.settings, self.shell.bounds), self._top_bar)
        parts = top, count, bankroll(scene)
        if session.is_between_rounds:
            bet = slip, slip.chips, slip.text, slip.is_empty, slip.can_undo
            bar = self._bar.of(
                (view, bet, scene.last_bet, bool(scene.hands)), lambda: stack(*self._betting())
            )
            return self.table(*parts, bar)
        waiting, advised = self.unseen, session.advised_move()
        describe = partial(move_bar, view, self._play, waiting=waiting, advised=advised)
        return self.table(*parts, moves=self._bar.of((view, waiting, advised), describe))

    def _top_bar(self) -> Group:
        shell, lobby, coaching = self.shell, self.shell.lobby, self._session.coaching
        about = subtitle(limits_line(self.rules))
        if lobby.is_practice:
            about = subtitle(f"Practice  ·  {about.words}")
        elif lobby.store.state.is_fault:
            about = subtitle("Not being saved", theme.WARNING)
        hint = link("hint", "Hint", HINT_KEY, self._ask_for_hint, "hint")
        links = (
            route_link(shell, shell.routes["lobby"]),
            coach_link(shell),
            hint._replace(refusal=coaching.hint_refusal, tip="The best move for this hand"),
            route_link(shell, shell.routes["menu"]),
        )
        return top_bar(shell, self.room, lobby.title, about, links)

    def _ask_for_hint(self) -> None:
        self._session.coaching.ask_for_hint()

    def _betting(self) -> Iterator[Element]:
        betting = self._session.betting
        if betting.view.game_over:
            yield lone_button("summary", "Summary", self._show_summary, width=190)
        else:
            actions = BetActions(self._add_chip, self._take_back, self._raise_to, self._deal)
            yield from bet_bar(betting, actions)
            scene = self.director.scene
            yield from next_bet(betting, actions, scene.last_bet, table_is_empty=not scene.hands)

    def in_words(self) -> Iterator[str]:
        session = self._session
        yield session.lobby.title
        yield from super().in_words()
        yield f"Bankroll: {dollars(round(self.director.scene.bankroll.target))}"
        if session.shows_count:
            yield count_text(session)
        if session.is_between_rounds and not session.view.game_over:
            bet, refusal = session.betting.deal
            yield "Type a bet, then press Enter" if refusal else f"Enter deals for {dollars(bet)}"
        elif session.view.is_open and not self.unseen:
            yield moves_in_words(session.view)

    def intercept(self, event: Intent) -> bool:
        if super().intercept(event):
            return True
        key = event.name if isinstance(event, Key) else ""
        if key in TYPING_KEYS:
            self.director.motion.finish()
            self._session.type_bet(key)
        elif key in EDITING_KEYS:
            self._session.may_bet()
        return key in TYPING_KEYS

    def unanswered(self, key: str) -> None:
        super().unanswered(key)
        if key == "Enter" and self._session.view.is_open:
            self.notice.text = moves_in_words(self._session.view)

    def _add_chip(self, chip: Cents, origin: Point) -> None:
        self.director.chips.toss(chip, origin)
        self._session.slip.add(chip)

    def _take_back(self, chip: Cents) -> None:
        if refusal := self._session.betting.take_back_refusal(chip):
            self.notice.text = refusal
        else:
            self.director.chips.take_back(chip)
            self._session.slip.take_back(chip)

    def _raise_to(self, amount: Cents, origin: Point) -> None:
        slip = self._session.slip
        if amount > slip.amount:
            self.director.chips.toss(amount - slip.amount, origin)
        slip.place(amount)

    def _deal(self) -> None:
        session = self._session
        if session.quiz_is_due:
            self.shell.open("count-question", session.start_quiz(), self._deal)
        else:
            self.director.scene.waiting = session.slip.chips
            self.show(session.deal())

    def _play(self, move: Move) -> None:
        self.show(self._session.play(move))

    def _show_summary(self) -> None:
        self._session.summary_was_shown()
        self.shell.open("game-over")

    def on_shown(self, event: Event) -> None:
        self._session.shown(event)

    def advance(self, seconds: float) -> bool:
        self._session.keep_bet()
        self._session.late_stand.advance(0 if self.unseen else seconds)
        if not self._session.slip.is_empty:  # or they would look like part of the new bet
            self.director.chips.collect_winnings()
        changed, session = super().advance(seconds), self._session
        if not session.is_between_rounds:
            return changed
        scene, betting = self.director.scene, session.betting
        is_paying_splits = len(scene.hands) > 1 and scene.loose_piles  # across the circle
        scene.waiting, scene.last_bet = (
            betting.in_the_circle,
            0 if is_paying_splits else betting.last_bet,
        )
        if self.shell.top is not self:
            return changed
        if session.summary_is_due(seconds):
            self._show_summary()
            return True
        return (not self.director.motion.moving and session.take_up_saved_game()) or changed

    def remark(self) -> Remark | None:
        return self._session.remark()

    def warning(self) -> str:
        return self._session.warning()

    def hint(self) -> str:
        return self._session.hint()

    def spoken_hint(self) -> str:
        view = self._session.view
        if view.phase is Phase.INSURANCE:
            return f"You have {view.hands[0].total}. {self.hint()} {moves_in_words(view)}"
        if not view.is_open and not self._session.game.tally.rounds:
            return "Type a bet, then press Enter. It is only play money."
        return self.hint()
