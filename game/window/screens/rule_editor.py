"""The custom table's rules."""

from collections.abc import Callable
from functools import partial

from game.model.money import dollars
from game.model.rules import Rules
from game.model.view import View
from game.play.rule_form import FIELDS, Option, options, value_text
from game.training.edge_text import edge_text
from game.training.questions import table_edge
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell

_ROWS = 8
_ROW = 56
_LABEL_WIDTH = 196


class RuleEditor(Dialog):
    def __init__(self, shell: Shell, view: View, play_by: Callable[[Rules], None]) -> None:
        super().__init__(shell, "Custom table", 1200, 660)
        self._view = view
        self._rules = view.rules
        self._play_by = play_by

    def _places(self) -> dict[str, Box]:
        columns = self.body.columns(2, 44)
        return {
            key: Box(
                column.left + _LABEL_WIDTH, column.top + row * _ROW, column.width - _LABEL_WIDTH, 44
            )
            for index, key in enumerate(FIELDS)
            for column, row in [(columns[index // _ROWS], index % _ROWS)]
        }

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for key, box in self._places().items():
            offered = options(self._rules, key)
            if FIELDS[key].stepped:
                less, *_, more = box.columns(5, 6)
                boxes = [less, more]
            else:
                boxes = box.columns(len(offered), 6)
            controls += map(partial(self._control, key), offered, boxes)
        stranded = self._view.bankroll < self._rules.min_bet and not self._view.game_over
        money = dollars(self._view.bankroll)
        refusal = f"Your {money} here would not cover that minimum bet" if stranded else None
        cancel, _, _, play = self.footer.columns(4, 16)
        return [
            *controls,
            Control(
                "Save and play",
                play,
                lambda: self._play_by(self._rules),
                "S",
                Look.PRIMARY,
                refusal,
            ),
            Control("Cancel", cancel, self.shell.close, "Esc"),
        ]

    def _control(self, key: str, option: Option, box: Box) -> Control:
        return Control(
            option.label,
            box,
            partial(self._choose, option.rules),
            refusal=option.refusal,
            chosen=option.chosen,
            rapid=True,
            group=FIELDS[key].label,
        )

    def _choose(self, rules: Rules) -> None:
        self._rules = rules

    def draw_body(self, canvas: Canvas) -> None:
        for key, box in self._places().items():
            at = (box.left - _LABEL_WIDTH, box.y)
            canvas.text(FIELDS[key].label, at, theme.LABEL, align=LEFT, fit=_LABEL_WIDTH - 10)
            if FIELDS[key].stepped:
                canvas.text(value_text(self._rules, key), box.centre, theme.LABEL)
        edge = self.shell.analyst.ask(table_edge, self._rules)
        last = [*self._places().values()][-1].moved(0, _ROW)
        canvas.text(
            "House edge", (last.left - _LABEL_WIDTH, last.y), theme.HEADING, theme.GOLD, LEFT
        )
        words = edge_text(edge.value) if edge else self.shell.working
        words += " (in your favour)" * bool(edge and edge.value < 0)
        canvas.text(words, last.centre, theme.HEADING if edge else theme.NOTE, theme.GOLD)
        note = "New rules keep this table’s bankroll and shuffle the shoe."
        canvas.text(note, self.footer.centre, theme.NOTE, theme.TEXT_SOFT)
