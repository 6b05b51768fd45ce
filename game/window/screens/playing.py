"""The table in play: turns input into the session's bets and moves."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.model import Move
from game.model.events import Event
from game.model.money import dollars
from game.model.phase import Phase
from game.play.bet_slip import TYPING_KEYS
from game.text.rules import limits_line
from game.text.seats import seat_name
from game.training.coach import Remark
from game.window.screens.placing import Placing
from game.window.screens.table_view import TableView
from game.window.screens.top_bar import HINT_KEY, coach_link, link, route_link, subtitle, top_bar
from game.window.shell import Shell
from game.window.table.bet_bar import EDITING_KEYS
from game.window.table.empty_seats import NEXT_KEY, OPEN_KEY
from game.window.table.labels import bankroll
from game.window.table.move_bar import lone_button, move_bar, moves_in_words
from game.window.ui import theme
from game.window.ui.elements import Element, Group
from game.window.ui.inputs import Intent, Key
from game.window.ui.memo import Memo

if TYPE_CHECKING:
    from game.play.awards import Award
    from game.play.contests.contest import Contest
    from game.window.screens.contest_table import ContestTable

_ROOMY_TITLE = 18  # characters; a longer name leaves no room for the limits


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
        self._placing = Placing(self._session, self.director, self._deal)
        self._contest: ContestTable | None = None
        self._awards: list[Award] = []  # on show until the next deal
        if sitting := self._session.sitting:
            from game.window.screens import contest_table  # the plain game never loads it

            scene = self.director.scene
            self._contest = contest_table.ContestTable(self.shell, sitting, scene, self._deal)
            self.director.scene.seats = sitting.contest.seats
        self.show(self._session.resume())
        self._follow_the_session()

    def describe(self) -> Element:
        session, scene = self._session, self.director.scene
        contest = self._contest
        lobby, view = session.lobby, session.view
        heading = (
            lobby.title,
            lobby.room,
            lobby.store.state,
            view.rules,
            session.is_between_rounds,
            view.is_open,
        )
        top = self._top.of(
            (heading, contest and contest.about, lobby.settings, self.shell.bounds), self._top_bar
        )
        money = bankroll(scene, "CHIPS" if contest else "BANKROLL")
        parts = top, self._count(), money, contest.plate() if contest else None, self._award_news()
        if session.is_between_rounds and session.is_over:
            label = "Result" if self._finished_contest else "Summary"
            return self.table(*parts, lone_button("summary", label, self._show_summary, 190))
        if session.is_between_rounds and contest:
            return self.table(*parts, contest.between_rounds(self.room))
        if session.quiz_is_due:
            return self.table(*parts, lone_button("quiz", "Give the count", self._quiz))
        if session.is_between_rounds:
            return self.table(*parts, self._placing.describe(self.room))
        waiting, advised = self.unseen, session.advised_move()
        describe = partial(move_bar, view, self._play, waiting=waiting, advised=advised)
        return self.table(*parts, moves=self._bar.of((view, waiting, advised), describe))

    def _count(self) -> Group | None:
        session = self._session
        if not (session.shows_count or session.is_casino_mode) or (self._contest and self._awards):
            return None
        from game.window.table import count_display  # the plain game never loads it

        # In a match, the standings are in its usual place.
        box = count_display.BESIDE_THE_STANDINGS if self._contest else count_display.CORNER
        if session.is_casino_mode:
            return count_display.discard_display(
                self.director.scene.discards, self.rules.decks, box
            )
        return count_display.count_display(session, box)

    def _award_news(self) -> Group | None:
        if not self._awards:
            return None
        from game.window.screens.trophies import award_news  # not before the first frame

        return award_news(self._awards, self.shell.routes["awards"].key)

    @property
    def _finished_contest(self) -> "Contest | None":
        sitting = self._session.sitting
        return sitting.contest if sitting and sitting.is_finished else None

    def _top_bar(self) -> Group:
        shell, lobby, coaching = self.shell, self.shell.lobby, self._session.coaching
        limits = limits_line(self.rules) if len(lobby.title) <= _ROOMY_TITLE else ""
        limits = self._contest.about if self._contest else limits
        about = subtitle(
            "  ·  ".join(filter(None, ("Practice" if lobby.is_practice else "", limits)))
        )
        if lobby.store.state.is_fault:
            about = subtitle("Not being saved", theme.WARNING)
        hint_tip = (
            "The best move. Here it will count as wrong"
            if lobby.contest
            else "The best move for this hand"
        )
        hint = link("hint", "Hint", HINT_KEY, self._ask_for_hint, "hint")
        seats = route_link(shell, shell.routes["seats"])
        links = (
            route_link(shell, shell.routes["lobby"]),
            seats._replace(
                refusal=self._session.seats_refusal, tip="More spots, and computer players"
            ),
            coach_link(shell),
            hint._replace(refusal=coaching.hint_refusal, tip=hint_tip),
            route_link(shell, shell.routes["menu"]),
        )
        shown = [each for each in links if not (lobby.contest and each.id == seats.id)]
        return top_bar(shell, self.room, lobby.title, about, shown)

    def _ask_for_hint(self) -> None:
        self._session.coaching.ask_for_hint()
        if self._contest:
            self.notice.text = "In a match, a move made with a hint counts as wrong"

    def in_words(self) -> Iterator[str]:
        session = self._session
        yield session.lobby.title
        yield from super().in_words()
        yield f"Bankroll: {dollars(round(self.director.scene.bankroll.target))}"
        if session.shows_count:
            from game.window.table.count_display import count_lines

            yield from count_lines(session)
        if self._contest:
            yield from self._contest.in_words()
        if session.is_between_rounds and self._contest:
            yield "Enter shows the result" if session.is_over else "Enter deals"
        elif session.quiz_is_due:
            yield "Enter opens the quiz"
        elif session.is_between_rounds and not session.view.game_over:
            yield from self._placing.in_words()
        elif session.view.is_open and not self.unseen:
            yield moves_in_words(session.view)

    def intercept(self, event: Intent) -> bool:
        if super().intercept(event):
            return True
        key = event.name if isinstance(event, Key) else ""
        if key in TYPING_KEYS and self._contest and self.rules.side_bets:
            return False  # its side bets have digits for keys
        if key in TYPING_KEYS:
            self.director.motion.finish()
            self._session.type_bet(key)
        elif key in (*EDITING_KEYS, OPEN_KEY, NEXT_KEY):
            self._session.may_bet()
        self._follow_the_session()
        return key in TYPING_KEYS

    def unanswered(self, key: str) -> None:
        super().unanswered(key)
        if key == "Enter" and self._session.view.is_open:
            self.notice.text = moves_in_words(self._session.view)
        elif self.director.scene.is_betting:
            self._placing.answer(key)

    def _follow_the_session(self) -> None:
        session, scene = self._session, self.director.scene
        was_plain = scene.is_plain
        is_kept_from_betting = session.is_over or session.sitting or session.quiz_is_due
        scene.is_betting = session.is_between_rounds and not is_kept_from_betting
        scene.shows_figures = not session.is_casino_mode
        if scene.is_betting:
            self._placing.follow_the_session()
        if was_plain != scene.is_plain:
            self.shell.needs_warm_up = True

    def _deal(self) -> None:
        self._follow_the_session()
        self.director.scene.is_betting, self._awards = False, []
        self.show(self._session.deal())

    def _quiz(self) -> None:
        counter = self._session.counter
        assert counter is not None
        self.shell.open("count-question", counter.running, counter.finish_quiz)

    def uncovered(self) -> None:
        self._follow_the_session()

    def _play(self, move: Move) -> None:
        self.show(self._session.play(move))

    def _show_summary(self) -> None:
        if contest := self._finished_contest:
            route = "day-result" if contest.day else "match-result"
            self.shell.open(route, contest, self._session.game.id)
        else:
            self.shell.open("game-over")

    def on_shown(self, event: Event) -> None:
        self._session.shown(event)

    def advance(self, seconds: float) -> bool:
        self._session.seats.keep_bets()
        self._session.late_stand.advance(0 if self.unseen else seconds)
        changed, session = super().advance(seconds), self._session
        if session.sitting:  # a round is judged while its cards still move
            changed |= session.sitting.score.step()
        self._follow_the_session()
        if not session.is_between_rounds or self.shell.top is not self:
            return changed
        if news := session.take_award_news():
            self._awards, changed = [*self._awards, *news], True
        return (not self.director.motion.moving and session.take_up_saved_game()) or changed

    def remark(self) -> Remark | None:
        return self._session.remark() if self.director.scene.hands else None  # or they were swept

    def warning(self) -> str:
        return self._session.warning()

    def hint(self) -> str:
        return self._session.hint()

    def spoken_hint(self) -> str:
        view = self._session.view
        if view.is_open and view.phase is not Phase.PLAYING:
            whose = f"{seat_name(view.spot.seat)} has" if view.spot.seat.number else "You have"
            return f"{whose} {view.hands[0].total}. {self.hint()} {moves_in_words(view)}"
        is_plain = self.director.scene.is_plain
        if self._contest and not view.is_open:
            return ". ".join(self._contest.in_words())
        if is_plain and not view.is_open and not self._session.game.tally.rounds:
            return "Type a bet, then press Enter. It is only play money."
        return self.hint()
