"""The choice of when the coach speaks."""

from functools import partial

from game.play.settings import CoachMode
from game.window.screens.base import Dialog
from game.window.screens.top_bar import COACH_KEY
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Element, Look, Text
from game.window.ui.groups import column, inset, note, two_lines


class CoachModes(Dialog):
    def describe(self) -> Element:
        key = note("key", f"At the table, {COACH_KEY} changes this.", align=CENTRE, height=30)
        return self.panel(
            (700, 470), column(*map(self._mode, CoachMode), key, gap=8), self.main_close_button()
        )

    def _mode(self, mode: CoachMode) -> Control:
        name, is_chosen = f"coach.{mode}", mode is self.shell.settings.coach
        words = two_lines(
            Text(f"{name}.name", mode.words, theme.BUTTON, spoken=""),
            note(f"{name}.meaning", self.lobby.meaning_of(mode)),
            padding=inset(20),
        )
        choose = partial(self.lobby.change_settings, coach=mode)
        control = Control(name, mode.words, choose, look=Look.ROW, content=words, height=72)
        return control._replace(chosen=is_chosen, has_cursor=is_chosen)
