"""The question before a match that is under way is begun again."""

from functools import partial

from game.play.contests.contest import Contest
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui.elements import Element


class ConfirmRestart(Dialog):
    def __init__(self, shell: Shell, match: Contest) -> None:
        super().__init__(shell)
        self._match = match

    def describe(self) -> Element:
        words = (
            f"{self._match.name} goes back to its first round, with new cards. Your stars are kept."
        )
        restart = partial(self.shell.take_part, self._match.key, afresh=True)
        return self.question(words, "Keep it", "Start again", restart)
