"""The table in play: turns input into bets and moves, and hands their events to the director."""

from collections.abc import Iterator

from game.model import InvalidInput, Move, Table
from game.model.events import Event, Events, RoundSettled, StackedCardRefused
from game.model.hands import BEST_TOTAL, Total
from game.model.money import Cents
from game.play.bet_slip import TYPING_KEYS, BetSlip
from game.play.hints import hint
from game.play.rule_text import limits_line
from game.play.tally import Tally
from game.scenario.narration import GAME_OVER, NEW_GAME, narrate, narrate_bankroll
from game.window.screens.game_over import GameOver
from game.window.screens.help import Help
from game.window.screens.menu import Menu
from game.window.table import layout, painter
from game.window.table.bet_bar import EDITING_KEYS, bet_controls
from game.window.table.director import Director
from game.window.table.move_bar import MOVE_KEYS, move_controls
from game.window.table.top_bar import Link, draw_top_bar, top_bar_controls
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box, Point
from game.window.ui.inputs import Key, Pressed
from game.window.ui.screen import Screen, Shell

_ACTING_KEYS = {*MOVE_KEYS.values(), "Enter", "Space"}
_GAME_OVER_DELAY = 2.0  # seconds to take in the last round


class TableScreen(Screen):
    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        self._table = table
        self._start_game()

    def _start_game(self) -> None:
        self._view = self._table.view
        self._slip = BetSlip()
        self._tally = Tally(self._view.bankroll)
        self.director = Director(self.shell, self._view.bankroll, self._on_shown)
        self._notice = ""
        self._unseen = False  # the latest cards have not yet been drawn at rest
        self._game_over_in = _GAME_OVER_DELAY
        self.shell.say(narrate_bankroll(self._view.bankroll))

    def _new_game(self) -> None:
        self.shell.close_all()
        self._table.new_game()
        self.shell.say(NEW_GAME)
        self._start_game()

    @property
    def _between_rounds(self) -> bool:
        return self._view.active is None and not self.director.busy

    def controls(self) -> list[Control]:
        shell, view = self.shell, self._view
        links: list[Link] = [
            ("Help", "F1", lambda: shell.open(Help(shell, view.rules))),
            ("Menu", "Esc", lambda: shell.open(Menu(shell, view, self._new_game))),
        ]
        return [*self._playing_controls(), *top_bar_controls(shell, links)]

    def _playing_controls(self) -> list[Control]:
        if not self._between_rounds:
            return move_controls(self._view, self._play, waiting=self._unseen)
        if self._view.game_over:
            box = Box.around(layout.CONTROL_BAR.centre, 260, layout.CONTROL_BAR.height)
            return [Control("Game over", box, self._show_game_over, "Enter", Look.PRIMARY)]
        return bet_controls(self._slip, self._view, self._place, self._deal)

    def intercept(self, happening: Key | Pressed) -> bool:
        self._notice = ""
        if self.director.busy:
            self.director.motion.finish()
        if isinstance(happening, Pressed):
            return self._unseen and happening.at[1] > layout.HINT.top
        key = happening.name
        if key in _ACTING_KEYS and self._unseen:
            return True
        if key in TYPING_KEYS or key in EDITING_KEYS:
            if not self._between_rounds:
                self.refused("Finish this round before you place the next bet")
            elif key in TYPING_KEYS and not self._view.game_over:
                self._type(key)
        return False

    def refused(self, reason: str) -> None:
        self._notice = reason

    def _type(self, character: str) -> None:
        self.director.motion.finish()
        try:
            self._slip.type(character)
        except InvalidInput as error:
            self.refused(str(error))

    def _place(self, amount: Cents, origin: Point) -> None:
        director = self.director
        if director.scene.loose_piles:
            director.motion.finish()
        if amount > self._slip.amount:
            director.chips.toss(amount - self._slip.amount, origin)
        self._slip.place(amount)

    def _deal(self) -> None:
        self.director.scene.waiting_bet = self._slip.amount
        events = self._table.deal(self._slip.to_deal(self._view))
        self._slip.reset()
        self._show(events)

    def _play(self, move: Move) -> None:
        self._show(self._table.play(move))

    def _show(self, events: Events) -> None:
        self._view = view = self._table.view
        self._unseen = True
        self.director.show(events)
        if view.active is not None and view.hands[view.active].total == Total(BEST_TOTAL, False):
            self._play(Move.STAND)

    def _on_shown(self, event: Event) -> None:
        self._tally.count(event)
        self.shell.say(narrate(event))
        if isinstance(event, RoundSettled) and self._view.game_over:
            self.shell.say(GAME_OVER)
        if isinstance(event, StackedCardRefused):
            self.refused(f"The shoe has no other {event.card}, so that practice card is left out")

    def _show_game_over(self) -> None:
        self._game_over_in = 0
        self.shell.open(GameOver(self.shell, self._view, self._tally, self._new_game))

    def advance(self, seconds: float) -> bool:
        changed = self.director.advance(seconds) or self._unseen
        self._unseen = self.director.busy
        if self._between_rounds:
            self.director.scene.waiting_bet = min(self._slip.amount, self._view.highest_bet)
        ended = self._between_rounds and self._view.game_over
        if ended and self._game_over_in > 0 and self.shell.top is self:
            self._game_over_in -= seconds
            if self._game_over_in <= 0:
                self._show_game_over()
                return True
        return changed

    def warm_up(self, canvas: Canvas) -> Iterator[object]:
        return painter.warm_up(canvas, self.shell.settings.four_colour)

    def draw(self, canvas: Canvas) -> None:
        scene, view = self.director.scene, self._view
        painter.draw_table(canvas, scene, view.rules, self.shell.settings.four_colour)
        draw_top_bar(canvas, "House table", limits_line(view.rules))
        painter.draw_bankroll(canvas, scene)
        if self._between_rounds and not view.game_over:
            painter.draw_bet(canvas, scene, self._slip)
        if not self.shell.tip_showing:
            self._draw_hint(canvas)

    def _draw_hint(self, canvas: Canvas) -> None:
        view = self._view
        too_high = self._slip.amount > view.highest_bet
        notice = self._notice or (view.bet_refusal(self._slip.amount) if too_high else "")
        if notice:
            canvas.text(notice, layout.HINT.centre, theme.LABEL, theme.WARNING)
        elif not self.director.busy:
            words = hint(view, self._slip, self._tally.rounds)
            canvas.text(words, layout.HINT.centre, colour=theme.TEXT_SOFT)
