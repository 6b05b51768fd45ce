"""The menu, and its question before a new game."""

from collections.abc import Callable

from game.model.money import dollars, short_dollars
from game.model.view import View
from game.window.screens.help import Help
from game.window.screens.settings import SettingsDialog
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell


class Menu(Dialog):
    shortcut = "Esc"

    def __init__(self, shell: Shell, view: View, new_game: Callable[[], None]) -> None:
        super().__init__(shell, "Menu", 420, 448)
        self._view = view
        self._new_game = new_game

    def controls(self) -> list[Control]:
        shell, view, body = self.shell, self._view, self.body
        rows = (Box(body.left, body.top + 68 * row, body.width, 56) for row in range(5))
        return [
            Control("Resume", next(rows), shell.close, "Esc", Look.PRIMARY),
            Control("Settings", next(rows), lambda: shell.open(SettingsDialog(shell)), "S"),
            Control("Help", next(rows), lambda: shell.open(Help(shell, view.rules)), "F1"),
            Control(
                "New game",
                next(rows),
                lambda: shell.open(ConfirmNewGame(shell, view, self._new_game)),
                "N",
                refusal=view.between_rounds_refusal,
            ),
            Control("Quit", next(rows), shell.quit, "Q"),
        ]


class ConfirmNewGame(Dialog):
    def __init__(self, shell: Shell, view: View, new_game: Callable[[], None]) -> None:
        super().__init__(shell, "Start a new game?", 620, 262)
        self._view = view
        self._new_game = new_game

    def controls(self) -> list[Control]:
        left, right = self.footer.columns(2, 16)
        return [
            Control("Keep playing", left, self.shell.close, "Esc", Look.PRIMARY),
            Control("Start again", right, self._new_game, "Y"),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        view = self._view
        words = (
            f"This game ends at {dollars(view.bankroll)}, "
            f"and the next starts with {short_dollars(view.rules.bankroll)}. Your history is kept."
        )
        canvas.paragraph(words, self.body, colour=theme.TEXT_SOFT, align=CENTRE)
