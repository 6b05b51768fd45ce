"""The light and the sparks of a win, which grow with how rare it is."""

from functools import partial
from math import cos, pi, sin
from random import Random

import pygame
from pygame import Surface

from game.play.wins import Win
from game.window.table.layout import PLAYER_ROW
from game.window.ui import shapes
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Point
from game.window.ui.motion import ease_out

_WIDTHS = (12, 18, 26, 36)
_RAYS_WIDTH = 1120
_FLYING = {Win.SMALL: 0, Win.GOOD: 24, Win.HUGE: 70, Win.JACKPOT: 160}
_RAYS = {Win.SMALL: (), Win.GOOD: (0.4,), Win.HUGE: (1,), Win.JACKPOT: (1, 1)}  # opacities
# Stars that stay round the result: right of the middle, down, and width.
_STARS = (
    *((-258, 384, 18), (262, 382, 26), (172, 282, 18), (194, 262, 12)),
    *((-372, 420, 26), (376, 426, 26), (-398, 444, 12), (404, 456, 12)),
    *((-440, 400, 18), (446, 398, 18), (-380, 540, 18), (384, 520, 18)),
    *((-500, 350, 36), (505, 356, 36), (-320, 470, 36), (326, 478, 36), (-300, 268, 26)),
    *((310, 272, 26), (-540, 440, 26), (544, 436, 26), (-200, 620, 26), (230, 570, 36)),
)
_STAYING = {Win.SMALL: 2, Win.GOOD: 4, Win.HUGE: 12, Win.JACKPOT: len(_STARS)}
_source = Random(21)
# Each spark's direction, reach, delay and width. The golden angle spreads any number evenly.
_SPARKS = [
    (index * pi * 0.764, _source.uniform(220, 330 + index), _source.uniform(0, 0.3), width)
    for index, width in enumerate(_WIDTHS * 40)
]


def draw_light(canvas: Canvas, win: Win) -> None:
    """What lies under the cards for as long as the result is on show."""
    for opacity in _RAYS[win]:
        draw_rays(canvas, PLAYER_ROW.centre, opacity)
    for right, down, width in _STARS[: _STAYING[win]]:
        canvas.place(canvas.picture("spark.svg", width), (PLAYER_ROW.x + right, down))


def draw_rays(canvas: Canvas, centre: Point, opacity: float) -> None:
    """Draw a burst of light, once it has been rendered."""
    rays = canvas.later("rays", partial(_rays, canvas))
    if rays:
        canvas.place(rays, centre, opacity)


def _rays(canvas: Canvas) -> Surface:
    """They are rendered small, which softens them."""
    small = shapes.render_svg(shapes.read_svg("rays.svg"), (280, 280))
    return pygame.transform.smoothscale_by(small, canvas.pixels(_RAYS_WIDTH) / small.width)


def draw_sparks(canvas: Canvas, win: Win, progress: float) -> None:
    """Draw the flying sparks, at a `progress` from 0 to 1."""
    for direction, reach, delay, width in _SPARKS[: _FLYING[win]]:
        age = (progress - delay) / 0.7
        if 0 < age < 1:
            distance = 100 + (reach - 100) * ease_out(age)
            x = PLAYER_ROW.x + 1.35 * distance * cos(direction)
            y = PLAYER_ROW.y - 40 + 0.6 * distance * sin(direction) + 40 * age * age
            canvas.place(canvas.picture("spark.svg", width), (x, y), min(3 * (1 - age), 1))
