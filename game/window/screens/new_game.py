"""The question before a new game."""

from game.window.screens.base import Dialog
from game.window.ui.elements import Element


class ConfirmNewGame(Dialog):
    title = "Start a new game?"

    def describe(self) -> Element:
        words = self.shell.session.mode.restart_warning
        return self.question(words, "Keep playing", "Start again", self.shell.session.new_game)
