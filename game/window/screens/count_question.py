"""Asks for the running count, and grades the answer."""

from collections.abc import Callable

from game.training.counting import TAGS, signed, verdict
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Interruption
from game.window.ui.geometry import Box
from game.window.ui.inputs import Key, Pressed
from game.window.ui.screen import Shell


class CountQuestion(Interruption):
    def __init__(
        self,
        shell: Shell,
        count: int,
        then: Callable[[], None] = lambda: None,
        title: str = "What is the running count?",
    ) -> None:
        super().__init__(shell, title, 700, 380)
        self._count = count
        self._then = then
        self._size, self._negative = 0, False
        self._typing = self._graded = False

    @property
    def _answer(self) -> int:
        return -self._size if self._negative else self._size

    def controls(self) -> list[Control]:
        left, right = self.footer.columns(2, 16)
        if self._graded:
            return [self.close_button("Go on")._replace(action=self._go_on)]
        less, _, more = Box.around((self.body.x, self.body.top + 44), 330, 64).columns(3, 30)
        return [
            Control("−1", less, lambda: self._step(-1), "Down", rapid=True),
            Control("+1", more, lambda: self._step(1), "Up", rapid=True),
            Control("Check", right, self._check, "Enter", Look.PRIMARY),
            Control("Skip", left, self._go_on, "Esc"),
        ]

    def intercept(self, happening: Key | Pressed) -> bool:
        key = happening.name if isinstance(happening, Key) and not self._graded else ""
        if key.isdigit():
            self._size = self._size % 10 * 10 * self._typing + int(key)
            self._typing = True
        elif key in ("-", "+"):
            self._negative = key == "-"
        elif key in ("Backspace", "Delete"):
            self._size, self._negative = 0, False
        return super().intercept(happening)

    def _step(self, by: int) -> None:
        answer = self._answer + by
        self._size, self._negative = abs(answer), answer < 0
        self._typing = False

    def _check(self) -> None:
        self._graded = True

    def _go_on(self) -> None:
        self.shell.close()
        self._then()

    def draw_body(self, canvas: Canvas) -> None:
        x, top = self.body.x, self.body.top
        typed = "−" if self._negative and not self._size else signed(self._answer)
        canvas.text(typed, (x, top + 44), theme.FIGURE._replace(size=52))
        if self._graded:
            colour = theme.WIN if self._answer == self._count else theme.LOSS
            canvas.text(verdict(self._answer, self._count), (x, top + 112), theme.STRONG, colour)
        else:
            canvas.text("Type it, or use the buttons.", (x, top + 112), colour=theme.TEXT_SOFT)
        canvas.text(TAGS, (x, top + 150), theme.NOTE, theme.TEXT_SOFT)
