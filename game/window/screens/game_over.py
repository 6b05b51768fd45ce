"""The end of a game: a summary, and a way to start again."""

from collections.abc import Callable

from game.model.money import dollars, short_dollars
from game.model.view import View
from game.play.past import figures
from game.store.tally import Tally
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Dialog
from game.window.ui.inputs import Key, Pressed
from game.window.ui.interaction import PAUSE_SECONDS
from game.window.ui.screen import Shell
from game.window.ui.widgets import draw_figures


class GameOver(Dialog):
    def __init__(
        self, shell: Shell, view: View, tally: Tally, new_game: Callable[[], None]
    ) -> None:
        super().__init__(shell, "Game over", 680, 440)
        self._view = view
        self._tally = tally
        self._new_game = new_game
        self._since_last_key = 0.0

    def advance(self, seconds: float) -> bool:
        self._since_last_key += seconds
        return False

    def intercept(self, happening: Key | Pressed) -> bool:
        """Someone still tapping Enter to hurry the last round has not read this yet."""
        if happening not in (Key("Enter"), Key("Space")):
            self._since_last_key = PAUSE_SECONDS
            return False
        too_soon, self._since_last_key = self._since_last_key < PAUSE_SECONDS, 0
        return too_soon

    def controls(self) -> list[Control]:
        left, right = self.footer.columns(2, 16)
        return [
            Control("New game", right, self._new_game, "Enter", Look.PRIMARY),
            Control("See the table", left, self.shell.close, "Esc"),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        view, tally, body = self._view, self._tally, self.body
        reason = (
            f"You have {dollars(view.bankroll)} left, "
            f"and the minimum bet is {short_dollars(view.rules.min_bet)}."
        )
        canvas.text(reason, (body.x, body.top + 10), colour=theme.TEXT_SOFT, fit=body.width)
        listed = figures(tally)
        for row, top in ((listed[:4], body.top + 52), (listed[4:], body.top + 140)):
            draw_figures(canvas, row, body._replace(top=top, height=76))
