"""Rows of upright bars that share one labelled axis, for paper."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.window.ui import theme
from game.window.ui.canvas import LEFT, RIGHT, Canvas
from game.window.ui.elements import Picture
from game.window.ui.geometry import Box
from game.window.ui.graph import ticks

_AXIS = 58  # the room for its labels
_TITLE, _FOOT = 34, 46
_LABEL = 36  # the least room for a column's name
_SMALL = theme.NOTE._replace(size=17)


class Series(NamedTuple):
    name: str
    values: tuple[float, ...]
    label: Callable[[float], str]
    colour: theme.Colour | None = None  # with none, gains are green and losses red
    least_step: int = 1


def columns_picture(
    picture_id: str, x_title: str, names: Sequence[str], series: Sequence[Series]
) -> Picture:
    def in_words(each: Series) -> str:
        pairs = zip(names, each.values, strict=True)
        listed = "; ".join(f"at {name}, {each.label(value)}" for name, value in pairs)
        return f"Graph: {each.name}, by {x_title.lower()}: {listed}."

    words = " ".join(map(in_words, series))
    return Picture(picture_id, words, partial(_draw, x_title, tuple(names), tuple(series)))


def _draw(
    x_title: str, names: tuple[str, ...], series: tuple[Series, ...], canvas: Canvas, box: Box
) -> None:
    height, width = (box.height - _FOOT) / len(series), box.width - _AXIS
    for number, each in enumerate(series):
        top = box.top + number * height
        canvas.text(each.name, (box.left, top + 12), theme.CAPTION, theme.INK, LEFT, box.width)
        _draw_series(canvas, each, Box(box.left + _AXIS, top + _TITLE, width, height - _TITLE - 10))
    stride = width / len(names)
    every, first = ceil(_LABEL / stride), names.index("0") if "0" in names else 0
    for place in range(first % every, len(names), every):
        at = box.left + _AXIS + stride * (place + 0.5), box.bottom - _FOOT + 9
        canvas.text(names[place], at, _SMALL, theme.INK_SOFT)
    canvas.text(x_title, (box.right - width / 2, box.bottom - 10), theme.CAPTION, theme.INK_SOFT)


def _draw_series(canvas: Canvas, series: Series, plot: Box) -> None:
    low, high = min(0, *series.values), max(0, *series.values)
    levels = ticks(low, high, max(int(plot.height // 32), 2), series.least_step)

    def height_of(value: float) -> float:
        return plot.bottom - plot.height * (value - levels[0]) / (levels[-1] - levels[0])

    for level in levels:
        y = height_of(level)
        canvas.fill(Box(plot.left, y, plot.width, 1), theme.RULE if level else theme.INK)
        canvas.text(
            series.label(level), (plot.left - 8, y), _SMALL, theme.INK_SOFT, RIGHT, _AXIS - 8
        )
    stride = plot.width / len(series.values)
    for place, value in enumerate(series.values):
        top, foot = sorted((height_of(value), height_of(0)))
        bar = Box.around((plot.left + stride * (place + 0.5), 0), min(stride * 0.76, 44), 0)
        colour = series.colour or (theme.PINE if value > 0 else theme.CLARET)
        canvas.fill(bar._replace(top=top, height=foot - top), colour)
