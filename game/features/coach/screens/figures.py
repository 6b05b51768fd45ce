"""The figures behind the coach's line."""

from game.features.coach.keys import FIGURES_KEY
from game.features.coach.remarks import Remark
from game.features.coach.screens.value_bars import value_bars
from game.model.money import short_dollars
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.charts import bars
from game.window.ui.elements import Element, Text
from game.window.ui.groups import column, note, paragraph, space
from game.window.ui.surfaces import rule

_BAR = 40  # the height of each


class CoachFigures(Dialog):
    """A remark in full, with a bar for what each move is worth."""

    title = "The coach’s figures"
    key = FIGURES_KEY

    def __init__(self, shell: Shell, remark: Remark) -> None:
        super().__init__(shell)
        self._remark = remark

    def describe(self) -> Element:
        remark, position = self._remark, self._remark.advice.position
        values = value_bars(position, remark.values, remark.advice.analysis.approximate)
        scale = (
            f"What each move wins or loses on average, with a bet of {short_dollars(remark.stake)}"
        )
        body = column(
            Text(
                "about", remark.about.capitalize(), theme.LABEL, theme.GOLD, align=CENTRE, height=26
            ),
            Text("headline", remark.headline, theme.STRONG, align=CENTRE, live=True, height=40),
            paragraph("reason", remark.reason, align=CENTRE, live=True, height=64),
            rule(),
            note("scale", scale, align=CENTRE, height=44),
            bars("values", "Moves", values, _BAR),
            space(),
        )
        return self.panel((800, 376 + _BAR * len(values)), body, self.main_close_button())
