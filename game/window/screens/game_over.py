"""The end of a game: a summary, and a way to start again."""

from collections.abc import Callable

from game.model.money import dollars, short_dollars
from game.model.view import View
from game.play.tally import Tally
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Dialog
from game.window.ui.inputs import Key, Pressed
from game.window.ui.interaction import PAUSE_SECONDS
from game.window.ui.screen import Shell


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
        figures = [
            ("Rounds", f"{tally.rounds:,}"),
            ("Won", f"{tally.wins:,}"),
            ("Lost", f"{tally.losses:,}"),
            ("Pushed", f"{tally.pushes:,}"),
            ("Blackjacks", f"{tally.naturals:,}"),
            ("Charlies", f"{tally.charlies:,}"),
            ("Best streak", f"{tally.best_streak:,}"),
            ("Peak", short_dollars(tally.peak)),
        ]
        columns = body.columns(4, 8)
        for index, (name, figure) in enumerate(figures):
            column, y = columns[index % 4], body.top + 76 + 88 * (index // 4)
            canvas.text(figure, (column.x, y), theme.FIGURE, fit=column.width)
            canvas.text(name, (column.x, y + 31), theme.CAPTION, theme.TEXT_SOFT)
