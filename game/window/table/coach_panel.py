"""The coach's words: beside a single hand, or above split hands."""

from game.training.coach import Remark
from game.window.table.layout import COACH, WIDE_COACH
from game.window.ui import theme
from game.window.ui.canvas import LEFT, LINE_SPACING, Canvas
from game.window.ui.geometry import Box

_MARGIN = 16


def draw_remark(canvas: Canvas, remark: Remark) -> None:
    width = COACH.width - 2 * _MARGIN
    reason_top = 88 if remark.against else 66
    panel = COACH._replace(height=reason_top + 12 + _reason_height(canvas, remark, width))
    canvas.panel(panel, theme.PLAQUE, radius=14)
    left = panel.left + _MARGIN
    _draw_verdict(canvas, remark, Box(left, panel.top + 4, width, 0))
    _draw_reason(canvas, remark, Box(left, panel.top + reason_top, width, 0))


def draw_wide_remark(canvas: Canvas, remark: Remark) -> None:
    canvas.panel(WIDE_COACH, theme.PLAQUE, radius=14)
    inside = WIDE_COACH.grown(-_MARGIN)
    _draw_verdict(canvas, remark, Box(inside.left, WIDE_COACH.top, 290, 0))
    width = inside.width - 306
    top = WIDE_COACH.y - _reason_height(canvas, remark, width) / 2
    _draw_reason(canvas, remark, Box(inside.right - width, top, width, 0))


def as_one_line(remark: Remark) -> str:
    headline = f"{remark.headline} {remark.against}".rstrip()
    return f"Coach, {remark.about}: {headline[0].lower()}{headline[1:]}."


def _draw_verdict(canvas: Canvas, remark: Remark, area: Box) -> None:
    rows = (
        (f"COACH  ·  {remark.about}", 16, theme.KEY, theme.GOLD),
        (remark.headline, 42, theme.TOTAL, theme.TEXT),
        (remark.against, 67, theme.CAPTION, theme.TEXT),
    )
    for words, down, style, colour in rows:
        canvas.text(words, (area.left, area.top + down), style, colour, LEFT, area.width)


def _reason_height(canvas: Canvas, remark: Remark, width: float) -> float:
    return len(canvas.wrap(remark.reason, theme.NOTE, width)) * theme.NOTE.size * LINE_SPACING


def _draw_reason(canvas: Canvas, remark: Remark, area: Box) -> None:
    canvas.paragraph(remark.reason, area, theme.NOTE, theme.FELT_TEXT)
