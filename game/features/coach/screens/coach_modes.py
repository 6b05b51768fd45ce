"""The choice of when the coach speaks."""

from functools import partial

from game.features.coach.keys import COACH_KEY
from game.features.coach.settings import CoachMode, choose_coach_mode, coach_mode
from game.window.screens.base import Dialog
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Element, Look, Text
from game.window.ui.groups import column, inset, note, two_lines


class CoachModes(Dialog):
    title = "When should the coach speak?"

    def describe(self) -> Element:
        key = note("key", f"At the table, {COACH_KEY} changes this.", align=CENTRE, height=30)
        return self.panel(
            (700, 470), column(*map(self._mode, CoachMode), key, gap=8), self.main_close_button()
        )

    def _mode(self, mode: CoachMode) -> Control:
        name, is_chosen = f"coach.{mode}", mode is coach_mode(self.lobby)
        words = two_lines(
            Text(f"{name}.name", mode.words, theme.BUTTON, spoken=""),
            note(f"{name}.meaning", mode.meaning(self.shell.session.mode.aid)),
            padding=inset(20),
        )
        choose = partial(choose_coach_mode, self.lobby, mode)
        control = Control(name, mode.words, choose, look=Look.ROW, content=words, height=72)
        return control._replace(chosen=is_chosen, has_cursor=is_chosen)
