"""Draws a page. Nothing here changes anything but pixels."""

from collections.abc import Iterable
from functools import partial

from game.window.ui import theme
from game.window.ui.canvas import LINE_SPACING, Canvas
from game.window.ui.elements import Control, Element, Frame, Group, Picture, ScrollBar, Text
from game.window.ui.geometry import Box
from game.window.ui.widgets import Pointing, draw_control, draw_dragged


def draw(canvas: Canvas, elements: Iterable[Element], pointing: Pointing) -> None:
    """Draw laid-out elements in order, and over them any picture that is being dragged."""
    dragged = None
    for element in elements:
        if isinstance(element, Text):
            canvas.draw_recorded(element, partial(_draw_text, canvas, element))
        elif isinstance(element, Group):
            if element.frame:
                frame, box = element.frame, element.box
                canvas.draw_recorded((frame, box), partial(_draw_frame, canvas, frame, box))
            if element.art:
                element.art(canvas, element.box)
        elif isinstance(element, Picture):
            element.draw(canvas, element.box)
        elif isinstance(element, Control):
            draw_control(canvas, element, pointing)
            if element.id == pointing.pressed:
                dragged = element
        else:
            _draw_scroll_bar(canvas, element)
    if dragged and pointing.dragged_to:
        draw_dragged(canvas, dragged, pointing.dragged_to)


def _draw_text(canvas: Canvas, text: Text) -> None:
    box, size = text.box, text.style.size
    for number, line in enumerate(text.lines):
        at = box.left + box.width * text.align, box.top + size * (0.5 + number * LINE_SPACING)
        canvas.text(line, at, text.style, text.colour, text.align, opacity=text.opacity)


def _draw_frame(canvas: Canvas, frame: Frame, box: Box) -> None:
    if frame.fill and not frame.radius:
        canvas.fill(box, frame.fill)
    else:
        canvas.panel(
            box, frame.fill, frame.edge, frame.radius, frame.line, frame.opacity, frame.foot
        )


def _draw_scroll_bar(canvas: Canvas, bar: ScrollBar) -> None:
    track = bar.box._replace(left=bar.box.left + 5, width=bar.box.width - 10)
    thumb = bar.scroller.thumb(track)
    if thumb:
        canvas.panel(track, (0, 0, 0, 30), radius=6)
        canvas.panel(thumb, theme.INK_SOFT if bar.on_paper else theme.TEXT_SOFT, radius=6)
