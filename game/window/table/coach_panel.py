"""The coach's words, beside the hand."""

from game.training.coach import Remark
from game.window.table.layout import COACH
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.geometry import Box

_MARGIN = 16


def draw_remark(canvas: Canvas, remark: Remark) -> None:
    left, width = COACH.left + _MARGIN, COACH.width - 2 * _MARGIN
    lines = canvas.wrap(remark.reason, theme.NOTE, width)
    panel = COACH._replace(height=80 + 24.7 * len(lines))
    canvas.panel(panel, theme.PLAQUE, radius=14)
    caption = f"COACH  ·  {remark.about}"
    canvas.text(caption, (left, panel.top + 21), theme.KEY, theme.GOLD, LEFT, fit=width)
    canvas.text(remark.headline, (left, panel.top + 49), theme.TOTAL, align=LEFT, fit=width)
    canvas.paragraph(
        remark.reason, Box(left, panel.top + 67, width, 0), theme.NOTE, theme.FELT_TEXT
    )
