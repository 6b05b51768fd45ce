"""Asks for a table's name."""

from collections.abc import Callable

from game.play.own_tables import name_refusal, tidied
from game.store.own_tables import LONGEST_NAME, OwnTable
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Element, Look
from game.window.ui.groups import column, note, row
from game.window.ui.inputs import Intent
from game.window.ui.text_field import TextField


class TableName(Dialog):
    takes_text = True

    def __init__(self, shell: Shell, table: OwnTable, then: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._key, self._field = table.key, TextField(table.name, LONGEST_NAME)
        self._then = then

    def describe(self) -> Element:
        refusal = name_refusal(self.lobby.store.own_tables, self._key, self._field.text)
        how = note("how", f"Type up to {LONGEST_NAME} letters.", align=CENTRE, live=True, height=44)
        if refusal:
            how = how._replace(words=f"{refusal}.", colour=theme.WARNING)
        use = Control("use", "Use this name", self._use, "Enter", Look.PRIMARY, refusal and "")
        return self.panel(
            (660, 300),
            column(self._field.describe("name", "Name"), how),
            row(self.close_button("Cancel"), use, gap=16),
        )

    def typed(self, text: str) -> None:
        self._field.type(text)

    def intercept(self, event: Intent) -> bool:
        return self._field.takes(event)

    def _use(self) -> None:
        self.shell.close()
        self._then(tidied(self._field.text))
