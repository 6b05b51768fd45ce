"""The words that are part of a room: its sign, and the rules on the felt's ribbon."""

from contextlib import closing
from functools import partial
from itertools import pairwise
from math import cos, degrees, sin

import pygame
from pygame import Surface

from game.play.rooms import Room
from game.window.table.furniture import RIBBON_CENTRE, RIBBON_RADIUS
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.fonts import Fonts
from game.window.ui.geometry import Point
from game.window.ui.typesetting import set_line

_OVERSAMPLING = 2  # letters are turned at this size, so that they stay crisp
_PAYOUT = theme.HEADING._replace(size=25, spacing=2.2)
_MOTTO = theme.KEY._replace(size=16, spacing=1)
_MOTTO_ANGLE = 0.187  # radians from the middle
_WIDEST = {_PAYOUT: 380, _MOTTO: 280}
_SIGN_AT = (640, 57)


def inks(room: Room) -> tuple[theme.Colour, theme.Colour]:
    """The colours of the payout and of the smaller lines."""
    accent = theme.rgb(room.accent)
    return accent, theme.mix(accent, theme.WHITE, 0.4)


def letter_the_room(image: Surface, canvas: Canvas, room: Room, lines: tuple[str, ...]) -> None:
    """The payout goes in the middle, and the other lines share the two sides."""
    payout, *mottoes = lines
    large, small = inks(room)
    half = (len(mottoes) + 1) // 2
    with closing(Fonts()) as fonts:  # its own, since this runs on the painter's thread
        letter = partial(_along_the_ribbon, image, canvas, fonts)
        letter(payout, _PAYOUT, large, 0, 0)
        for side, some in ((-1, mottoes[:half]), (1, mottoes[half:])):
            for place, words in enumerate(some):
                letter(
                    words, _MOTTO, small, side * _MOTTO_ANGLE, 18 * (place - (len(some) - 1) / 2)
                )
        if room.sign:
            _sign(image, canvas, fonts, room.sign, small)


def _sign(image: Surface, canvas: Canvas, fonts: Fonts, words: str, colour: theme.Colour) -> None:
    font = fonts.get(theme.SCRIPT.file, canvas.pixels(theme.SCRIPT.size))
    sign = set_line(font, words, theme.SCRIPT, colour, canvas.scale)
    image.blit(sign, sign.get_rect(center=canvas.to_pixel(_SIGN_AT)))


def _along_the_ribbon(
    image: Surface,
    canvas: Canvas,
    fonts: Fonts,
    words: str,
    style: theme.TextStyle,
    colour: theme.Colour,
    angle: float,
    drop: float,
) -> None:
    scale = canvas.scale * _OVERSAMPLING
    font = fonts.get(style.file, round(style.size * scale))
    edges = [font.size(words[:n])[0] / scale for n in range(len(words) + 1)]
    spacing = min(style.spacing, (_WIDEST[style] - edges[-1]) / len(words))
    edges = [edge + count * spacing for count, edge in enumerate(edges)]
    radius = RIBBON_RADIUS + drop
    for letter, (left, right) in zip(words, pairwise(edges), strict=True):
        turn = angle + (left + right - edges[-1]) / 2 / radius
        at = RIBBON_CENTRE.x + radius * sin(turn), RIBBON_CENTRE.y + radius * cos(turn)
        if letter != " ":
            glyph = pygame.transform.rotozoom(font.render(letter, True, colour), degrees(turn), 1)
            _stamp(image, glyph, canvas.to_pixel(at), colour)


def _stamp(image: Surface, large: Surface, centre: Point, colour: theme.Colour) -> None:
    """Shrink a glyph to its true size, placed to a fraction of a pixel."""
    times = _OVERSAMPLING
    left, right_by = divmod(round(times * centre[0] - large.width / 2), times)
    top, down_by = divmod(round(times * centre[1] - large.height / 2), times)
    size = large.width // times + 2, large.height // times + 2
    padded = Surface((times * size[0], times * size[1]), pygame.SRCALPHA)
    padded.fill((*colour[:3], 0))  # or the edges would be averaged with black
    padded.blit(large, (right_by, down_by), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(pygame.transform.smoothscale(padded, size), (left, top))
