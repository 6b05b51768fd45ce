"""The celebration of a natural or a Charlie."""

from math import cos, pi, sin
from random import Random

from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Point
from game.window.ui.motion import ease_out

_WIDTHS = (12, 18, 26, 36)
_source = Random(21)
# Each spark's direction, reach, delay and width.
_SPARKS = [
    (2 * pi * index / 54, _source.uniform(130, 330), _source.uniform(0, 0.3), _WIDTHS[index % 4])
    for index in range(54)
]


def draw_sparks(canvas: Canvas, centre: Point, progress: float) -> None:
    for direction, reach, delay, width in _SPARKS:
        age = (progress - delay) / 0.7
        if 0 < age < 1:
            distance = 60 + (reach - 60) * ease_out(age)
            x = centre[0] + 1.35 * distance * cos(direction)
            y = centre[1] + 0.6 * distance * sin(direction) + 40 * age * age
            canvas.place(canvas.picture("ui/spark.svg", width), (x, y), min(3 * (1 - age), 1))
