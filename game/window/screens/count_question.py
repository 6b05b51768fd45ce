"""Asks for the running count, and grades the answer."""

from collections.abc import Callable
from functools import partial

from game.training.counting import TAGS, signed, verdict
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.dialog import EnterGuard, dialog
from game.window.ui.elements import Control, Element, Look, Text
from game.window.ui.groups import column, note, row, space
from game.window.ui.inputs import Intent, Key


class CountQuestion(Dialog):
    def __init__(
        self, shell: Shell, count: int, then: Callable[[], None] = lambda: None, title: str = ""
    ) -> None:
        super().__init__(shell)
        self._count = count
        self._then = then
        self._title = title or shell.routes["count-question"].name
        self._guard = EnterGuard()
        self._size, self._negative = 0, False
        self._typing = self._graded = False

    @property
    def _answer(self) -> int:
        return -self._size if self._negative else self._size

    def describe(self) -> Element:
        typed = "−" if self._negative and not self._size else signed(self._answer)
        answer = Text("answer", typed, theme.FIGURE._replace(size=52), align=CENTRE, live=True)
        answer = answer._replace(spoken=f"Your answer: {typed}")
        if self._graded:
            colour = theme.WIN if self._answer == self._count else theme.LOSS
            line = Text(
                "verdict", verdict(self._answer, self._count), theme.STRONG, colour, live=True
            )
            dial = row(answer)
            footer: Element = self.main_close_button("Go on")._replace(action=self._go_on)
        else:
            line = Text("how", "Type it, or use the buttons.", colour=theme.TEXT_SOFT, live=True)
            less = Control("less", "−1", partial(self._step, -1), "Down", rapid=True, width=90)
            more = Control("more", "+1", partial(self._step, 1), "Up", rapid=True, width=90)
            dial = row(less, answer, more)
            footer = row(
                self.close_button("Skip")._replace(action=self._go_on),
                Control("check", "Check", self._check, "Enter", Look.PRIMARY),
                gap=16,
            )
        body = column(
            space(12),
            dial._replace(width=330, height=64),
            space(17),
            line._replace(align=CENTRE, height=38),
            note("tags", TAGS, align=CENTRE, height=38),
        )
        return dialog(self._title, (700, 380), body, footer)

    def advance(self, seconds: float) -> bool:
        self._guard.advance(seconds)
        return False

    def intercept(self, event: Intent) -> bool:
        key = event.name if isinstance(event, Key) and not self._graded else ""
        if key.isdigit():
            tens = self._size % 10 if self._typing else 0
            self._size, self._typing = 10 * tens + int(key), True
        elif key in ("-", "+"):
            self._negative = key == "-"
        elif key in ("Backspace", "Delete"):
            self._size, self._negative = 0, False
        return self._guard.holds_back(event)

    def _step(self, by: int) -> None:
        answer = self._answer + by
        self._size, self._negative = abs(answer), answer < 0
        self._typing = False

    def _check(self) -> None:
        self._graded = True

    def _go_on(self) -> None:
        self.shell.close()
        self._then()
