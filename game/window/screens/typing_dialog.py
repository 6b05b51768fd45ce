"""What the dialogs that ask for a line of text share."""

from collections.abc import Callable

from game.window.screens.base import Dialog
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Group, Look
from game.window.ui.fonts import lacks
from game.window.ui.groups import column, note, row
from game.window.ui.inputs import Intent, Typing
from game.window.ui.text_field import TextField


class TypingDialog(Dialog):
    takes_text = True
    field: TextField

    def form(
        self,
        width: float,
        what: str,
        name: str,
        how: str,
        refusal: str | None,
        use: Callable[[], None],
    ) -> Group:
        """`what` is the thing asked for, and `name` what a screen reader calls the field."""
        line = note("how", how, align=CENTRE, live=True, height=44)
        if refusal:
            line = line._replace(words=f"{refusal[0].upper()}{refusal[1:]}.", colour=theme.WARNING)
        button = Control("use", f"Use this {what}", use, "Enter", Look.PRIMARY, refusal and "")
        body = column(self.field.describe(what, name), line)
        return self.panel((width, 300), body, row(self.close_button("Cancel"), button, gap=16))

    def name_form(self, refusal: str | None, use: Callable[[], None]) -> Group:
        """The form that asks for a name."""
        how = f"Type up to {self.field.longest} letters."
        if any(lacks(theme.STRONG.file, letter) for letter in self.field.text):
            how = "The game’s typeface lacks some of these letters. They will show as boxes."
        return self.form(660, "name", "Name", how, refusal, use)

    def typed(self, typing: Typing) -> None:
        self.field.type(typing)

    def intercept(self, event: Intent) -> bool:
        return self.field.takes(event)
