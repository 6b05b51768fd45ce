"""The table in play: turns input into bets and moves."""

from game.model import InvalidInput, Move
from game.model.events import Event, Events, RoundSettled
from game.model.money import Cents
from game.odds.position import Position
from game.play.bet_slip import TYPING_KEYS, BetSlip
from game.play.hints import hint
from game.play.lobby import Lobby, table_title
from game.play.rule_text import limits_line
from game.play.settings import CoachMode
from game.scenario.narration import GAME_OVER, NEW_GAME, narrate_bankroll, narrate_open_round
from game.training import coach
from game.training.coach import Remark
from game.training.counting import QUIZ_EVERY, Count
from game.training.decisions import Decision, must_stand
from game.training.questions import Advice, advise
from game.window.table import painter
from game.window.table.bet_bar import EDITING_KEYS, bet_controls, draw_bet
from game.window.table.count_display import draw_count
from game.window.table.links import Links
from game.window.table.move_bar import lone_button, move_controls
from game.window.table.table_view import TableView
from game.window.table.top_bar import draw_top_bar, top_bar_controls
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control
from game.window.ui.geometry import Point
from game.window.ui.inputs import Key, Pressed
from game.window.ui.screen import Shell

_GAME_OVER_DELAY = 2.0  # seconds to take in the last round
_NEWCOMER_ROUNDS = 5


class TableScreen(TableView):
    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        super().__init__(shell)
        self._lobby = lobby
        self._links = Links(shell, lobby, self._take_seat, self._new_game)
        self._has_moved = lobby.game.tally.rounds > _NEWCOMER_ROUNDS
        self._store_notice, self._deals_since_notice = "", 0
        self._take_seat()
        self.director.fade_in()

    def _take_seat(self) -> None:
        """Show the lobby's current game as it stands."""
        self.shell.close_all()
        self._game = game = self._lobby.game
        self._view = view = game.view
        self._slip = BetSlip()
        self._decisions: list[Decision] = []  # of this round
        self._count, self._rounds_since_quiz = Count(view), 0
        self._game_over_in = _GAME_OVER_DELAY
        self.set_table(view.rules, game.opening_bankroll, game.events, view.discards)
        self.shell.say(narrate_bankroll(view.bankroll))
        if view.active is not None:
            self.shell.say(narrate_open_round(view, game.events))
            self.notice = "Your round is just as you left it"
        self._stand_on_hard_21()

    def _new_game(self) -> None:
        self._game.new_game()
        self.shell.say(NEW_GAME)
        self._take_seat()

    @property
    def _between_rounds(self) -> bool:
        return self._view.active is None and not self.director.busy

    def controls(self) -> list[Control]:
        return [*self._playing_controls(), *top_bar_controls(self.shell, self._links.all())]

    def _playing_controls(self) -> list[Control]:
        if not self._between_rounds:
            return move_controls(self._view, self._play, waiting=self.unseen, advice=self._advice())
        if self._view.game_over:
            return [lone_button("Game summary", self._show_game_over)]
        return bet_controls(self._slip, self._view, self._place, self._deal)

    def intercept(self, happening: Key | Pressed) -> bool:
        if super().intercept(happening):
            return True
        key = happening.name if isinstance(happening, Key) else ""
        if key in TYPING_KEYS or key in EDITING_KEYS:
            if not self._between_rounds:
                self.notice = "Finish this round before you place the next bet"
            elif key in TYPING_KEYS and not self._view.game_over:
                self._type(key)
        return False

    def unanswered(self, key: str) -> None:
        if key == "Enter" and self._view.active is not None:
            choices = [f"{c.key} for {c.label}" for c in self._playing_controls() if c.enabled]
            self.notice = f"Press {', '.join(choices)}"

    def _type(self, character: str) -> None:
        self.director.motion.finish()
        try:
            self._slip.type(character)
        except InvalidInput as error:
            self.notice = str(error)

    def _place(self, amount: Cents, origin: Point) -> None:
        director = self.director
        if director.scene.loose_piles:
            director.motion.finish()
        if amount > self._slip.amount:
            director.chips.toss(amount - self._slip.amount, origin)
        self._slip.place(amount)

    @property
    def _quiz_is_due(self) -> bool:
        return self.shell.settings.count_quiz and self._rounds_since_quiz >= QUIZ_EVERY

    def _deal(self) -> None:
        if self._quiz_is_due:
            self._rounds_since_quiz = 0
            self._links.count_question(self._count.running, self._deal)
            return
        self._rounds_since_quiz += self.shell.settings.count_quiz and self.rules.penetration > 0
        self.director.scene.waiting_bet = self._slip.amount
        events = self._game.deal(self._slip.to_deal(self._view))
        self._slip.reset()
        self._decisions.clear()
        self._deals_since_notice += 1
        self.show(events)

    def _play(self, move: Move) -> None:
        self._has_moved = True
        self._decisions.append(Decision.at(self._view, move))
        self.show(self._game.play(move))

    def show(self, events: Events) -> None:
        self._view = self._game.view
        super().show(events)
        self._stand_on_hard_21()

    def _stand_on_hard_21(self) -> None:
        if must_stand(self._view):
            self.show(self._game.play(Move.STAND))

    def on_shown(self, event: Event) -> None:
        super().on_shown(event)
        self._count.see(event)
        if isinstance(event, RoundSettled):
            self.shell.grader.wake()
            if self._view.game_over:
                self.shell.say(GAME_OVER)

    def _show_game_over(self) -> None:
        self._game_over_in = 0
        self._links.game_over()

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        if not self._between_rounds:
            return changed
        amount, view = self._slip.amount, self._view
        self.director.scene.waiting_bet = amount if amount <= view.highest_bet else 0
        if amount > view.highest_bet and not self.notice:
            self.notice = view.bet_refusal(amount) or ""
        if view.game_over and self._game_over_in > 0 and self.shell.top is self:
            self._game_over_in -= seconds
            if self._game_over_in <= 0:
                self._show_game_over()
                return True
        return changed

    def _advice(self) -> Advice | None:
        """Asked for while the cards are still moving, and shown only in the mode for it."""
        mode = self.shell.settings.coach
        if self._view.active is None or mode is CoachMode.OFF:
            return None
        advice = self.shell.analyst.ask(advise, Position.of(self._view), urgent=True)
        return advice if mode is CoachMode.BEFORE and not self.unseen else None

    def remark(self) -> Remark | None:
        mode = self.shell.settings.coach
        if advice := self._advice():
            return coach.before_the_move(advice, self._view.bet)
        if mode is CoachMode.AFTER or (mode is CoachMode.BEFORE and self._between_rounds):
            return coach.latest_note(self.shell.analyst, self._decisions)
        return None

    def warning(self) -> str:
        """A new word from the store stays up until two more rounds have been dealt."""
        notice = self._lobby.database.notice
        if notice != self._store_notice:
            self._store_notice, self._deals_since_notice = notice, 0
        return self.notice or (notice if self._deals_since_notice < 2 else "")

    def hint(self) -> str:
        return hint(self._view, self._slip, self._game.tally.rounds, has_moved=self._has_moved)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lobby, title = self._lobby, table_title(self._game.name, self.rules)
        if lobby.is_practice or lobby.database.saving:
            draw_top_bar(
                canvas, title, "Practice  ·  " * lobby.is_practice + limits_line(self.rules)
            )
        else:
            draw_top_bar(canvas, title, "Not being saved", colour=theme.WARNING)
        # Hidden under a dialog, which may be the quiz.
        if self.shell.settings.show_count and self.rules.penetration and self.shell.top is self:
            next_round = self._view if self._between_rounds else None
            count = None if self._quiz_is_due else self._count
            draw_count(canvas, count, self.shell.analyst, next_round)
        painter.draw_bankroll(canvas, self.director.scene)
        if self._between_rounds and not self._view.game_over:
            draw_bet(canvas, self._slip, table_is_empty=not self.director.scene.hands)
