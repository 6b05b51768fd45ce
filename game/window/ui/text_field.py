"""A line of text that is being typed. It starts selected, so a first letter replaces it."""

from unicodedata import normalize

from game.window.ui import clipboard, theme
from game.window.ui.canvas import Canvas
from game.window.ui.elements import FIT, Control, Frame, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import inset, row, stack
from game.window.ui.inputs import Composing, Editing, Intent, Key, Typed, Typing

_FIELD = Frame(theme.WHITE, theme.NAVY, radius=8, line=2)
_SELECTED = Frame((196, 218, 250), radius=3)
_CURSOR = 2  # its width


class TextField:
    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self.longest = longest
        self._is_selected = True
        self._cursor = len(text)
        self._composing = ""

    def describe(self, field_id: str, name: str) -> Control:
        text, cursor = (
            self._without_the_selection() if self._composing else (self.text, self._cursor)
        )
        before = text[:cursor] + self._composing

        def draw_marks(canvas: Canvas, box: Box) -> None:
            style = canvas.fitted(words.words, words.style, box.width + 1)
            start, end = (
                box.left + canvas.measure(part, style) for part in (text[:cursor], before)
            )
            if self._composing:
                canvas.fill(Box(start, box.bottom - 4, end - start, _CURSOR), theme.NAVY)
            canvas.fill(Box(end, box.top + 2, _CURSOR, box.height - 4), theme.INK)

        words = Text(field_id, before + text[cursor:], theme.STRONG, spoken="")
        frame = _SELECTED if self._is_selected and not self._composing else None
        line = stack(words, frame=frame, art=draw_marks, width=FIT, height=36)
        return Control(
            f"{field_id}.field",
            name,
            self._go_to_the_end,
            look=Look.BARE,
            content=row(line, padding=inset(16), frame=_FIELD),
            typed=self.text,
            has_cursor=True,
            is_tab_stop=False,  # it takes the keys wherever the focus is
            height=56,
        )

    def type(self, typing: Typing) -> None:
        """Take typed, composed or pasted text."""
        match typing:
            case Composing(text):
                self._composing = _printable(text)[: self.longest]
            case Typed(text):
                self._insert(text)
            case Editing.PASTE:
                self._insert(" ".join(clipboard.paste().split()))
            case Editing.SELECT_ALL:
                self._is_selected, self._cursor = True, len(self.text)

    def takes(self, event: Intent) -> bool:
        """Act on an editing key. False for any other input."""
        key, text, cursor = event.name if isinstance(event, Key) else "", self.text, self._cursor
        if key in ("Backspace", "Delete") and self._is_selected:
            text, cursor = "", 0
        elif key == "Backspace":
            text, cursor = text[: max(cursor - 1, 0)] + text[cursor:], cursor - 1
        elif key == "Delete":
            text = text[:cursor] + text[cursor + 1 :]
        elif key in ("Left", "Right") and not self._is_selected:
            cursor += 1 if key == "Right" else -1
        elif key in ("Left", "Home"):
            cursor = 0
        elif key in ("Right", "End"):
            cursor = len(text)
        else:
            return False
        self.text, self._cursor, self._is_selected = text, min(max(cursor, 0), len(text)), False
        return True

    def _go_to_the_end(self) -> None:
        self.takes(Key("End"))

    def _without_the_selection(self) -> tuple[str, int]:
        return ("", 0) if self._is_selected else (self.text, self._cursor)

    def _insert(self, new: str) -> None:
        self._composing = ""
        if not new:
            return
        text, cursor = self._without_the_selection()
        before, after = normalize("NFC", text[:cursor] + _printable(new)).lstrip(), text[cursor:]
        before = before[: self.longest - len(after)]
        self.text, self._cursor, self._is_selected = before + after, len(before), False


def _printable(text: str) -> str:
    return "".join(letter for letter in text if letter.isprintable())
