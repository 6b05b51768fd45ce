"""The question before one of the player's tables is removed."""

from game.model.money import dollars
from game.store.own_tables import OwnTable
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui.elements import Element


class ConfirmRemoval(Dialog):
    title = "Remove this table?"

    def __init__(self, shell: Shell, table: OwnTable) -> None:
        super().__init__(shell)
        self._table = table

    def describe(self) -> Element:
        key = self._table.key
        money = dollars(self.lobby.game_at(key).view.bankroll)
        title = self.lobby.venue_at(key).title
        words = (
            f"“{title}” and its bankroll of {money} will be gone for good. "
            "Its rounds stay in History."
        )
        return self.question(words, "Keep it", "Remove it", self._remove)

    def _remove(self) -> None:
        self.lobby.remove_own_table(self._table)
        self.shell.close()
