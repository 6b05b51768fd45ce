"""Asks for a table's name."""

from collections.abc import Callable

from game.play.own_tables import name_refusal, tidied
from game.store.own_tables import LONGEST_NAME, OwnTable
from game.window.screens.typing_dialog import TypingDialog
from game.window.shell import Shell
from game.window.ui.elements import Element
from game.window.ui.text_field import TextField


class TableName(TypingDialog):
    title = "Name this table"

    def __init__(self, shell: Shell, table: OwnTable, then: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._key, self.field = table.key, TextField(table.name, LONGEST_NAME)
        self._then = then

    def describe(self) -> Element:
        refusal = name_refusal(self.lobby.store.own_tables, self._key, self.field.text)
        return self.name_form(refusal, self._use)

    def _use(self) -> None:
        self.shell.close()
        self._then(tidied(self.field.text))
