"""Bars and rings, for paper."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin, tau
from typing import NamedTuple

from game.window.ui import shapes, theme
from game.window.ui.canvas import CENTRE, RIGHT, Canvas
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import listing, row, stack


class Bar(NamedTuple):
    id: str
    name: str
    value: float
    written: str  # the value in words


def bars(
    chart_id: str, name: str, shown: Sequence[Bar], height: float = 44, name_width: float = 132
) -> Group:
    """Gains run right from a shared line, and losses left."""
    values = [0, *(bar.value for bar in shown)]
    low, span = min(values), (max(values) - min(values)) or 1

    def line(bar: Bar) -> Group:
        ends = -low / span, (bar.value - low) / span
        colour = theme.of_result(bar.value)
        return row(
            Text(f"{bar.id}.name", bar.name, theme.LABEL, width=name_width),
            stack(art=partial(_draw_bar, ends)),
            Text(bar.id, bar.written, theme.TOTAL, colour, RIGHT, width=128),
            gap=8,
            height=height,
            id=f"{chart_id}.{bar.id}",
            spoken=f"{bar.name}: {bar.written}",
        )

    return listing(chart_id, name, map(line, shown))


def _draw_bar(ends: tuple[float, float], canvas: Canvas, box: Box) -> None:
    zero, end = (box.left + box.width * share for share in ends)
    if end != zero:
        width = max(abs(end - zero), 3)
        bar = Box(zero if end > zero else zero - width, box.y - 12, width, 24)
        canvas.panel(bar, theme.PINE if end > zero else theme.CLARET, radius=3)
    canvas.fill(Box(zero - 0.6, box.top, 1.2, box.height + 1), theme.INK)


def ring(ring_id: str, share: float, words: str, size: float = 104) -> Group:
    """A ring that is filled clockwise by a share, round a few letters."""
    figure = Text(ring_id, words, theme.STRONG, align=CENTRE, spoken="")
    art = partial(_draw_ring, round(share, 3))
    return stack(figure, art=art, width=size, height=size, padding=(16, 0, 16, 0))


def _draw_ring(share: float, canvas: Canvas, box: Box) -> None:
    side = canvas.pixels(box.width)
    middle, radius = side / 2, side * 0.44

    def arc(part: float, colour: theme.Colour) -> str:
        turns = (tau * part * step / 90 for step in range(91))
        points = ((middle + radius * sin(turn), middle - radius * cos(turn)) for turn in turns)
        return (
            f'<polyline points="{shapes.points(points)}" fill="none" stroke-linecap="round" '
            f'{shapes.paint("stroke", colour)} stroke-width="{side * 0.1}"/>'
        )

    body = arc(1, theme.RULE) + (arc(share, theme.PINE) if share else "")
    image = canvas.cached(("ring", share, side), lambda: shapes.draw_svg(body, (side, side)))
    canvas.place(image, box.centre)


def progress(
    share: float, colour: theme.Colour = theme.PINE, track: theme.Colour = theme.RULE
) -> Group:
    """A thin track that is filled from the left. Words beside it must say the same."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, track, radius=4)
        if share:
            canvas.panel(box._replace(width=max(box.width * share, 8)), colour, radius=4)

    return stack(art=draw, height=8)
