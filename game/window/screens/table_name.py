"""Asks for a table's name."""

from collections.abc import Callable

from game.play.own_tables import name_refusal, tidied
from game.store.own_tables import LONGEST_NAME, OwnTable
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FIT, Control, Element, Frame, Look, Text
from game.window.ui.groups import column, inset, note, row, stack
from game.window.ui.inputs import Intent, Key

_FIELD = Frame(theme.WHITE, theme.NAVY, radius=8, line=2)
_SELECTED = Frame((196, 218, 250), radius=3)


class TableName(Dialog):
    takes_text = True

    def __init__(self, shell: Shell, table: OwnTable, then: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._key, self._name = table.key, table.name
        self._then = then
        self._is_selected = True  # so the first letter replaces it

    def describe(self) -> Element:
        refusal = name_refusal(self.lobby.store.own_tables, self._key, self._name)
        name = Text("name", self._name, theme.STRONG, live=True, spoken=f"Name: {self._name}")
        field = row(
            stack(name, frame=_SELECTED if self._is_selected else None, width=FIT, height=36),
            stack(frame=Frame(theme.INK, radius=0), width=2, height=32),
            gap=1,
            padding=inset(16),
            frame=_FIELD,
            height=56,
        )
        how = note("how", f"Type up to {LONGEST_NAME} letters.", align=CENTRE, live=True, height=44)
        if refusal:
            how = how._replace(words=f"{refusal}.", colour=theme.WARNING)
        use = Control("use", "Use this name", self._use, "Enter", Look.PRIMARY, refusal and "")
        return self.panel(
            (660, 300), column(field, how), row(self.close_button("Cancel"), use, gap=16)
        )

    def typed(self, text: str) -> None:
        kept = "" if self._is_selected else self._name
        letters = "".join(letter for letter in text if letter.isprintable())
        self._name, self._is_selected = (kept + letters).lstrip()[:LONGEST_NAME], False

    def intercept(self, event: Intent) -> bool:
        key = event.name if isinstance(event, Key) else ""
        if key in ("Backspace", "Delete"):
            self._name = "" if self._is_selected or key == "Delete" else self._name[:-1]
        if is_taken := key in ("Backspace", "Delete", "Right", "End"):
            self._is_selected = False
        return is_taken

    def _use(self) -> None:
        self.shell.close()
        self._then(tidied(self._name))
