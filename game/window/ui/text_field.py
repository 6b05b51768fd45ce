"""A line of text that is being typed. It starts selected, so a first letter replaces it."""

from game.window.ui import theme
from game.window.ui.elements import FIT, Frame, Group, Text
from game.window.ui.groups import inset, row, stack
from game.window.ui.inputs import Intent, Key

_FIELD = Frame(theme.WHITE, theme.NAVY, radius=8, line=2)
_SELECTED = Frame((196, 218, 250), radius=3)


class TextField:
    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self._longest = longest
        self._is_selected = True

    def describe(self, text_id: str, name: str) -> Group:
        text = Text(text_id, self.text, theme.STRONG, live=True, spoken=f"{name}: {self.text}")
        return row(
            stack(text, frame=_SELECTED if self._is_selected else None, width=FIT, height=36),
            stack(frame=Frame(theme.INK, radius=0), width=2, height=32),
            gap=1,
            padding=inset(16),
            frame=_FIELD,
            height=56,
        )

    def type(self, text: str) -> None:
        kept = "" if self._is_selected else self.text
        letters = "".join(letter for letter in text if letter.isprintable())
        self.text, self._is_selected = (kept + letters).lstrip()[: self._longest], False

    def takes(self, event: Intent) -> bool:
        """Act on an editing key. False for any other input."""
        key = event.name if isinstance(event, Key) else ""
        if key in ("Backspace", "Delete"):
            self.text = "" if self._is_selected or key == "Delete" else self.text[:-1]
        if is_taken := key in ("Backspace", "Delete", "Right", "End"):
            self._is_selected = False
        return is_taken
