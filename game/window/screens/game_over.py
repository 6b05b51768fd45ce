"""The end of a game: a summary, and a way to start again."""

from collections.abc import Callable

from game.model.money import dollars, short_dollars
from game.play.figures import figures
from game.play.lobby import Lobby
from game.training.reviewer import Reviewer
from game.window.screens.history import History
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Interruption
from game.window.ui.screen import Shell
from game.window.ui.widgets import draw_figures


class GameOver(Interruption):
    def __init__(self, shell: Shell, lobby: Lobby, new_game: Callable[[], None]) -> None:
        super().__init__(shell, "Game over", 860, 520)
        self._lobby = lobby
        self._reviewer = Reviewer(lobby.database, shell.analyst, shell.grader, lobby.game.id)
        self._new_game = new_game

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        return self._reviewer.advance(seconds)

    def controls(self) -> list[Control]:
        shell, (left, middle, right) = self.shell, self.footer.columns(3, 16)
        return [
            Control("New game", right, self._new_game, "Enter", Look.PRIMARY),
            Control(
                "Review", middle, lambda: shell.open(History(shell, self._lobby, "Review")), "R"
            ),
            Control("See the table", left, shell.close, "Esc"),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        view, tally, body = self._lobby.game.view, self._lobby.game.tally, self.body
        reason = (
            f"You have {dollars(view.bankroll)} left, "
            f"and the minimum bet is {short_dollars(view.rules.min_bet)}."
        )
        canvas.text(reason, (body.x, body.top + 10), colour=theme.TEXT_SOFT, fit=body.width)
        listed = figures(tally)
        for row, top in ((listed[:4], body.top + 52), (listed[4:], body.top + 140)):
            draw_figures(canvas, row, body._replace(top=top, height=76))
        review, y = self._reviewer.review, body.top + 254
        if review.has_edges and not review.total.ungraded:
            canvas.text(review.headline, (body.x, y), theme.STRONG, theme.GOLD, fit=body.width)
            canvas.text(review.luck_sentence, (body.x, y + 34), colour=theme.TEXT_SOFT)
        else:
            canvas.text(self.shell.working, (body.x, y), colour=theme.TEXT_SOFT)
