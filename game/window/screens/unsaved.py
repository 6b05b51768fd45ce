"""The question before quitting would lose rounds."""

from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui.elements import Element


class Unsaved(Dialog):
    title = "Quit without saving?"

    def __init__(self, shell: Shell, loss: str) -> None:
        super().__init__(shell)
        self._loss = loss

    def describe(self) -> Element:
        words = f"{self._loss} Once that is fixed, the game saves and closes by itself."
        return self.question(words, "Keep playing", "Quit anyway", self.shell.stop)

    def advance(self, seconds: float) -> bool:
        saved = not self.lobby.store.is_unsaved
        if saved:
            self.shell.stop()
        return saved
