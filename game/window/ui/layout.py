"""Gives every element its box."""

from collections.abc import Sequence

from game.window.ui.canvas import LINE_SPACING, Canvas
from game.window.ui.elements import (
    FILL,
    FIT,
    Axis,
    Control,
    Element,
    Group,
    Length,
    Overflow,
    Size,
    Text,
)
from game.window.ui.geometry import Box

BUTTON_HEIGHT = 56
_ROUNDING = 0.01  # so that a text fits the box that was measured for it


def lay_out(element: Element, box: Box, canvas: Canvas) -> Element:
    """The same element, placed in `box`. The canvas is used only to measure text."""
    if isinstance(element, Text):
        return _set_text(element, box, canvas)
    if isinstance(element, Group) and element.layouts is not None:
        kept, key = element.layouts, (box, canvas.scale)
        if key not in kept:
            kept.clear()
            kept[key] = lay_out(element._replace(layouts=None), box, canvas)
        return kept[key]
    if isinstance(element, Group):
        box = element.at or box
        boxes = _boxes_inside(element, box, canvas)
        children = [lay_out(*pair, canvas) for pair in zip(element.children, boxes, strict=True)]
        return element._replace(box=box, children=tuple(children))
    if isinstance(element, Control) and element.content:
        return element._replace(box=box, content=lay_out(element.content, box, canvas))
    return element._replace(box=box)


def _set_text(text: Text, box: Box, canvas: Canvas) -> Text:
    """Break a text into lines that fit, and give it a box only as large as they are."""
    lines, room = _lines(text, box.width, canvas), box.width + _ROUNDING
    style, width = text.style, max([canvas.measure(line, text.style) for line in lines])
    if width > room:
        longest = max(lines, key=lambda line: canvas.measure(line, text.style))
        style = canvas.fitted(longest, style, room)
        width = max(canvas.measure(line, style) for line in lines)
    height = style.size * (1 + LINE_SPACING * (len(lines) - 1))
    tight = Box(box.left + (box.width - width) * text.align, box.y - height / 2, width, height)
    return text._replace(box=tight, lines=lines, style=style)


def _lines(text: Text, width: float, canvas: Canvas) -> tuple[str, ...]:
    if text.overflow is Overflow.WRAP:
        return tuple(canvas.wrap(text.words, text.style, width + _ROUNDING))
    if text.overflow is Overflow.CUT:
        return (canvas.shortened(text.words, text.style, width + _ROUNDING),)
    return (text.words,)


def _boxes_inside(group: Group, box: Box, canvas: Canvas) -> list[Box]:
    left, top, right, bottom = group.padding
    room = Box(box.left + left, box.top + top, box.width - left - right, box.height - top - bottom)
    if group.axis is Axis.STACK and all(c.width is c.height is None for c in group.children):
        return [room] * len(group.children)  # the commonest case, and much the quickest
    widths = _widths(group, room.width, canvas)
    down = group.axis is Axis.COLUMN
    wanted = [
        _length(child.height, FIT if down else FILL, child, width, canvas)
        for child, width in zip(group.children, widths, strict=True)
    ]
    heights = _along(wanted, room.height, group.gap) if down else _across(wanted, room.height)
    lefts = _starts(widths, room.left, room.width, group, along=group.axis is Axis.ROW)
    tops = _starts(heights, room.top, room.height, group, along=down)
    return list(map(Box, lefts, tops, widths, heights))


def _widths(group: Group, room: float, canvas: Canvas) -> list[float]:
    wanted = [_length(child.width, FILL, child, None, canvas) for child in group.children]
    return _along(wanted, room, group.gap) if group.axis is Axis.ROW else _across(wanted, room)


def _length(
    length: Length, usual: Size, element: Element, width: float | None, canvas: Canvas
) -> float | None:
    """Measure a width or, given the width, a height. None is a share of the room that is left."""
    length = usual if length is None else length
    if length is FILL:
        return None
    if not isinstance(length, Size):
        return length
    return _own_width(element, canvas) if width is None else _own_height(element, width, canvas)


def _along(wanted: Sequence[float | None], room: float, gap: float) -> list[float]:
    fixed = sum(filter(None, wanted)) + gap * (len(wanted) - 1)
    share = max(room - fixed, 0) / max(wanted.count(None), 1)
    return [share if length is None else min(length, room) for length in wanted]


def _across(wanted: Sequence[float | None], room: float) -> list[float]:
    return [room if length is None else min(length, room) for length in wanted]


def _starts(
    lengths: list[float], start: float, room: float, group: Group, *, along: bool
) -> list[float]:
    if not along:
        return [start + (room - length) * group.align for length in lengths]
    start += (room - sum(lengths) - group.gap * (len(lengths) - 1)) * group.justify
    starts = []
    for length in lengths:
        starts.append(start)
        start += length + group.gap
    return starts


def _own_width(element: Element, canvas: Canvas) -> float:
    if isinstance(element, Text):
        return canvas.measure(element.words, element.style)
    if not isinstance(element, Group):
        return 0
    widths = [
        _own_width(child, canvas) if isinstance(child.width, Size | None) else child.width
        for child in element.children
    ]
    return _together(element, widths, Axis.ROW) + element.padding[0] + element.padding[2]


def _own_height(element: Element, width: float, canvas: Canvas) -> float:
    if isinstance(element, Text):
        return len(_lines(element, width, canvas)) * element.style.size * LINE_SPACING
    if not isinstance(element, Group):
        return BUTTON_HEIGHT if isinstance(element, Control) else 0
    left, top, right, bottom = element.padding
    widths = _widths(element, width - left - right, canvas)
    heights = [
        _own_height(child, across, canvas)
        if isinstance(child.height, Size | None)
        else child.height
        for child, across in zip(element.children, widths, strict=True)
    ]
    return _together(element, heights, Axis.COLUMN) + top + bottom


def _together(group: Group, lengths: list[float], adds_up_along: Axis) -> float:
    if lengths and group.axis is adds_up_along:
        return sum(lengths) + group.gap * (len(lengths) - 1)
    return max(lengths, default=0)
