"""Finished rounds played back on the table, with next, previous and replay."""

from game.play.rule_text import limits_line
from game.play.slides import Slides
from game.scenario.narration import narrate_bankroll
from game.window.screens.help import Help
from game.window.table import layout
from game.window.table.table_view import TableView
from game.window.table.top_bar import Link, draw_top_bar, top_bar_controls
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell

_ERROR = Box.around((layout.PLAYER_ROW.x, 440), 900, 180)


class Replay(TableView):
    def __init__(self, shell: Shell, slides: Slides, way_out: Link, first: int = 0) -> None:
        super().__init__(shell)
        self._slides = slides
        self._way_out = way_out
        self._go_to(first)

    def _go_to(self, index: int) -> None:
        slide = self._slides.get(index)
        assert slide is not None
        self._index, self._slide = index, slide
        self.set_table(slide.rules, slide.bankroll)
        self.shell.say(slide.title)
        self.shell.say(slide.error or narrate_bankroll(slide.bankroll))
        self.show(slide.events)

    def controls(self) -> list[Control]:
        bar, shell = layout.CONTROL_BAR, self.shell
        boxes = iter(Box.around(bar.centre, 624, bar.height).columns(3, 12))

        def step(label: str, by: int, key: str, refusal: str = "") -> Control:
            index = self._index + by
            there = self._slides.get(index) is not None
            look = Look.PRIMARY if by > 0 else Look.PLAIN
            why = None if there else refusal
            return Control(label, next(boxes), lambda: self._go_to(index), key, look, why)

        links = [("Help", "F1", lambda: shell.open(Help(shell, self.rules))), self._way_out]
        return [
            step("Previous", -1, "Left", "This is the first one"),
            step("Replay", 0, "R"),
            step("Next", 1, "Right", "This is the last one"),
            *top_bar_controls(shell, links),
        ]

    def hint(self) -> str:
        return self._slide.warning and f"Warning: {self._slide.warning}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        slide = self._slide
        draw_top_bar(canvas, slide.title, "" if slide.error else limits_line(slide.rules), room=980)
        if slide.error:
            canvas.panel(_ERROR, theme.PLAQUE, theme.WARNING, radius=18)
            canvas.text("This cannot be played", (_ERROR.x, _ERROR.top + 34), theme.HEADING)
            canvas.paragraph(slide.error, _ERROR.grown(-24).moved(0, 36), align=CENTRE)
