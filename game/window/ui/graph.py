"""A line graph with labelled axes, for paper."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from pygame import Surface

from game.window.ui import shapes, theme
from game.window.ui.canvas import LEFT, RIGHT, Canvas
from game.window.ui.elements import Picture
from game.window.ui.geometry import Box, Point


class Line(NamedTuple):
    name: str
    points: tuple[Point, ...]
    colour: theme.Colour
    dashed: bool = False


class Band(NamedTuple):
    """The area between two lines. Where bands overlap, they grow darker."""

    name: str
    upper: tuple[Point, ...]
    lower: tuple[Point, ...]
    colour: theme.Colour


class Graph(NamedTuple):
    y_title: str
    x_title: str
    lines: tuple[Line, ...]
    y_label: Callable[[int], str]
    least_step: int = 1
    span: tuple[float, ...] = ()  # values that the y axis always reaches
    bands: tuple[Band, ...] = ()


def ticks(low: float, high: float, most: int, least_step: int = 1) -> range:
    """Round numbers that span `low` to `high` in about `most` steps or fewer."""
    steps = (least_step * size * 10**power for power in count() for size in (1, 2, 5))
    step = next(step for step in steps if step * most >= high - low)
    first, last = int(low // step), -int(-high // step)
    return range(first * step, max(last, first + 1) * step + 1, step)


def graph_picture(picture_id: str, graph: Graph) -> Picture:
    """A graph, with words that give each line's ends and extremes."""
    parts = [f"Graph: {graph.y_title or graph.lines[0].name}, by {graph.x_title.lower()}."]
    for line in graph.lines:
        heights = [round(y) for _, y in line.points]
        first, last, low, high = map(
            graph.y_label, (heights[0], heights[-1], min(heights), max(heights))
        )
        parts.append(f"{line.name}: from {first} to {last}, lowest {low}, highest {high}.")
    for band in graph.bands:
        low, high = (graph.y_label(round(edge[-1][1])) for edge in (band.lower, band.upper))
        parts.append(f"{band.name}: at the end, from {low} to {high}.")
    return Picture(picture_id, " ".join(parts), partial(_draw, graph))


def _draw(graph: Graph, canvas: Canvas, box: Box) -> None:
    head = 48 if graph.y_title else 18
    plot = Box(box.left + 76, box.top + head, box.width - 98, box.height - head - 56)
    across, heights = zip(*(point for line in graph.lines for point in line.points), strict=True)
    heights += (*graph.span, *(y for band in graph.bands for _, y in (*band.upper, *band.lower)))
    last = max(*across, 1)
    xs = [x for x in ticks(0, last, int(plot.width // 100)) if x <= last]
    ys = ticks(min(heights), max(heights), max(int(plot.height // 70), 2), graph.least_step)

    def place(x: float, y: float) -> tuple[float, float]:
        up = (y - ys[0]) / (ys[-1] - ys[0])
        return plot.left + plot.width * x / last, plot.bottom - plot.height * up

    for y in ys:
        _, level = place(0, y)
        canvas.fill(Box(plot.left, level, plot.width, 1), theme.RULE)
        at = (plot.left - 10, level)
        canvas.text(graph.y_label(y), at, theme.NOTE, theme.INK_SOFT, RIGHT, fit=68)
    for x in xs:
        canvas.text(f"{x:,}", (place(x, 0)[0], plot.bottom + 19), theme.NOTE, theme.INK_SOFT)
    canvas.text(graph.y_title, (box.left, box.top + 12), theme.HEADING, theme.INK, LEFT)
    canvas.text(graph.x_title, (plot.x, box.bottom - 10), theme.CAPTION, theme.INK_SOFT)

    strokes = [(line, [place(*point) for point in line.points]) for line in graph.lines]
    areas = [
        ((*band.colour[:3], 55), [place(*point) for point in (*band.upper, *band.lower[::-1])])
        for band in graph.bands
    ]
    if not areas:  # the first line is shaded down to the axis
        first, along = strokes[0]
        under = [(along[0][0], plot.bottom), *along, (along[-1][0], plot.bottom)]
        areas = [((*first.colour[:3], 30), under)]
    right = plot.right
    for line in reversed(graph.lines) if len(graph.lines) > 1 else ():
        name = canvas.text(line.name, (right, box.top + 12), theme.CAPTION, theme.INK, RIGHT)
        strokes.append((line, [(name.left - 46, name.y), (name.left - 8, name.y)]))
        right = name.left - 70

    def render() -> Surface:
        rect, paths = canvas.to_rect(box), ""

        def inside(points: list[Point]) -> str:
            pixels = map(canvas.to_pixel, points)
            return shapes.points((x - rect.left, y - rect.top) for x, y in pixels)

        for colour, area in areas:
            paths += f'<polygon points="{inside(area)}" {shapes.paint("fill", colour)}/>'
        for line, points in strokes:
            pattern = f"{7 * canvas.scale} {5 * canvas.scale}" if line.dashed else "none"
            paths += (
                f'<polyline points="{inside(points)}" {shapes.paint("stroke", line.colour)} '
                f'stroke-width="{2.5 * canvas.scale}" stroke-dasharray="{pattern}"/>'
            )
        return shapes.draw_svg(f'<g fill="none" stroke-linejoin="bevel">{paths}</g>', rect.size)

    canvas.place(canvas.cached((graph, box), render), box.centre)
