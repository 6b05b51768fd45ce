"""The list of a scenario file's cases."""

from collections.abc import Callable
from functools import partial

from game.features.replays.scenario_file import ScenarioFile
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import Control, Element, Look, Overflow, ScrollBar, Text
from game.window.ui.groups import column, inset, listing, row
from game.window.ui.scroller import Scroller

_ROWS = 12
_ROW = 42


class CaseList(Dialog):
    title = "All cases"
    key = "L"

    def __init__(
        self, shell: Shell, file: ScenarioFile, current: int, go_to: Callable[[int], None]
    ) -> None:
        super().__init__(shell)
        self._file = file
        self._go_to = go_to
        self._scroller = Scroller(len(file), _ROWS)
        self._scroller.select(current + _ROWS // 2)  # so that those after it show too
        self._scroller.select(current)

    def describe(self) -> Element:
        scroller = self._scroller
        cases = listing("cases", "Cases", map(self._case, scroller.showing), gap=4)
        body = column(row(cases, ScrollBar(scroller), gap=8, height=_ROWS * (_ROW + 4) - 4))
        show = partial(self._show, scroller.selected)
        footer = row(
            self.close_button()._replace(width=255),
            Text(
                "place", self._file.place(scroller.selected), theme.LABEL, theme.TEXT_SOFT, CENTRE
            ),
            Control("show", "Show it", show, "Enter", Look.PRIMARY, width=255),
        )
        return self.panel((1140, 760), body, footer)

    def _case(self, index: int) -> Control:
        case, name = self._file.replay(index), f"case.{index + 1}"
        colour = theme.WARNING if case.error else theme.TEXT_SOFT
        content = row(
            Text(f"{name}.title", case.title, overflow=Overflow.CUT),
            Text(f"{name}.result", case.result, theme.LABEL, colour, RIGHT, width=230),
            gap=18,
            padding=inset(16),
        )
        control = Control(name, "", partial(self._show, index), look=Look.ROW, content=content)
        return control._replace(has_cursor=index == self._scroller.selected, height=_ROW)

    def _show(self, index: int) -> None:
        self.shell.close()
        self._go_to(index)

    def advance(self, seconds: float) -> bool:
        self._scroller.set_count(len(self._file))
        return False
