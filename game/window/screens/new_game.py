"""The question before a new game."""

from game.model.money import dollars, short_dollars
from game.window.screens.base import Dialog
from game.window.ui.elements import Element


class ConfirmNewGame(Dialog):
    def describe(self) -> Element:
        view = self.lobby.game.view
        words = (
            f"This game ends at {dollars(view.bankroll)}, "
            f"and the next starts with {short_dollars(view.rules.bankroll)}. Your history is kept."
        )
        if self.lobby.contest:
            words = "It starts again from the first round. Your history and your results are kept."
        return self.question(words, "Keep playing", "Start again", self.shell.session.new_game)
