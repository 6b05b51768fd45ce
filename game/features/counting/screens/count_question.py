"""Asks for the running count, and grades the answer."""

from collections.abc import Callable

from game.features.counting.count_text import tags_in_words, verdict
from game.features.counting.settings import count_settings
from game.window.screens.base import Dialog, Guarded
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.dial import Dial
from game.window.ui.elements import Control, Element, Look, Text
from game.window.ui.groups import column, note, row, space
from game.window.ui.inputs import Intent


class CountQuestion(Guarded, Dialog):
    """`keep` is given the answer, or None if it is skipped, and returns a line to add."""

    title = "What is the running count?"

    def __init__(
        self, shell: Shell, count: float, keep: Callable[[float | None], str], title: str = ""
    ) -> None:
        super().__init__(shell)
        self._count = count
        self._keep = keep
        self.title = title or self.title
        self._system = count_settings(self.lobby).system
        self._dial = Dial(1 / self._system.scale)
        self._afterword: str | None = None  # until it is graded

    def describe(self) -> Element:
        if self._afterword is None:
            line = Text("how", "Type it, or use the buttons.", colour=theme.TEXT_SOFT, live=True)
            small = note("tags", tags_in_words(self._system))
            footer: Element = row(
                self.close_button("Skip")._replace(action=self._skip),
                Control("check", "Check", self._check, "Enter", Look.PRIMARY),
                gap=16,
            )
        else:
            answer = self._dial.value
            colour = theme.WIN if answer == self._count else theme.LOSS
            line = Text("verdict", verdict(answer, self._count), theme.STRONG, colour, live=True)
            small = note("afterword", self._afterword, live=True)
            footer = self.main_close_button("Go on")
        body = column(
            space(12),
            self._dial.describe(is_open=self._afterword is None),
            space(17),
            line._replace(align=CENTRE, height=38),
            small._replace(align=CENTRE, height=38),
        )
        return self.panel((760, 380), body, footer)

    def intercept(self, event: Intent) -> bool:
        if self._afterword is None:
            self._dial.see(event)
        return super().intercept(event)

    def clicked_outside(self) -> None:
        """A stray click must not skip the question."""

    def _check(self) -> None:
        self._afterword = self._keep(self._dial.value)

    def _skip(self) -> None:
        self._keep(None)
        self.shell.close()
