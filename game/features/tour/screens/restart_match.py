"""The question before a match that is under way is begun again."""

from functools import partial

from game.features.tour.match import Match
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui.elements import Element


class ConfirmRestart(Dialog):
    title = "Start this match again?"

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self._match = match

    def describe(self) -> Element:
        words = (
            f"{self._match.name} goes back to its first round, with new cards. Your stars are kept."
        )
        restart = partial(self.shell.go_to, self._match.key, afresh=True)
        return self.question(words, "Keep it", "Start again", restart)
