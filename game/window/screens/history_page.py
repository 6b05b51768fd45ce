"""One tab of the History screen."""

from game.play.lobby import Lobby
from game.store import history
from game.training.reviewer import Reviewer
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control
from game.window.ui.dialog import Dialog
from game.window.ui.screen import Screen


class HistoryPage(Screen):
    """`game` is one game's id, or None for all time."""

    def __init__(self, dialog: Dialog, lobby: Lobby, game: int | None) -> None:
        super().__init__(dialog.shell)
        self.body, self.footer = dialog.body, dialog.footer
        self.lobby = lobby
        self.game = game
        self.count, self.net = lobby.database.run(lambda db: history.count_and_net(db, game))
        self.load()

    def load(self) -> None:
        raise NotImplementedError

    def controls(self) -> list[Control]:
        return []

    def draw(self, canvas: Canvas) -> None:
        if self.count:
            self.draw_rounds(canvas)
            return
        x, y = self.body.centre
        where = "" if self.game is None else " in this game"
        canvas.text(f"No rounds{where} yet", (x, y - 20), theme.HEADING)
        canvas.text("Each round you finish will be here.", (x, y + 20), colour=theme.TEXT_SOFT)

    def draw_rounds(self, canvas: Canvas) -> None:
        raise NotImplementedError


class ReviewedPage(HistoryPage):
    """A tab that follows the review as values arrive."""

    def load(self) -> None:
        self.reviewer = Reviewer(
            self.lobby.database, self.shell.analyst, self.shell.grader, self.game
        )
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> bool:
        if changed := self.reviewer.advance(seconds):
            self.refresh()
        return changed
