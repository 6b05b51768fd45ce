"""The list of courses, from which Learn changes to another."""

from collections.abc import Callable
from functools import partial

from game.features.lessons.course import progress_in_words
from game.features.lessons.parts import Syllabus
from game.text.plurals import counted
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import Control, Element, Look, Text
from game.window.ui.groups import column, inset, note, row

_ROW, _GAP = 84, 8


class Courses(Dialog):
    title = "Courses"

    def __init__(
        self, shell: Shell, current: Syllabus, take_up: Callable[[Syllabus], None]
    ) -> None:
        super().__init__(shell)
        self._current = current
        self._take_up = take_up

    def describe(self) -> Element:
        rows = [self._course(each) for each in self.shell.features.of(Syllabus)]
        footer = row(self.close_button()._replace(width=240), justify=CENTRE)
        return self.panel((720, 190 + len(rows) * (_ROW + _GAP)), column(*rows, gap=_GAP), footer)

    def _course(self, syllabus: Syllabus) -> Control:
        name, is_current = f"course.{syllabus.name.lower()}", syllabus is self._current
        progress = progress_in_words(self.lobby.store, syllabus.keys)
        size = counted(len(syllabus.keys), "lesson", "lessons")
        content = row(
            column(
                Text(f"{name}.name", syllabus.name, theme.HEADING, height=36),
                note(f"{name}.about", syllabus.about, height=28),
                justify=CENTRE,
            ),
            Text(f"{name}.progress", progress or size, theme.LABEL, theme.GOLD, RIGHT, width=130),
            padding=inset(20),
        )
        control = Control(name, "", partial(self._choose, syllabus), look=Look.ROW, content=content)
        return control._replace(chosen=is_current, has_cursor=is_current, height=_ROW)

    def _choose(self, syllabus: Syllabus) -> None:
        self.shell.close()
        if syllabus is not self._current:
            self._take_up(syllabus)
