"""The words that are part of a room: its sign, and the rules and pay table on its felt."""

from contextlib import closing
from functools import partial
from itertools import pairwise
from math import cos, degrees, sin

import pygame
from pygame import Surface

from game.play.rooms import Room
from game.text.rules import FeltWords
from game.window.table.furniture import PAY_TABLES, RIBBON_CENTRE, RIBBON_RADIUS
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.fonts import Fonts
from game.window.ui.geometry import Box, Point
from game.window.ui.typesetting import set_line

_OVERSAMPLING = 2  # letters are turned at this size, so that they stay crisp
_PAYOUT = theme.HEADING._replace(size=25, spacing=2.2)
_MOTTO = theme.KEY._replace(size=16, spacing=1)
_MOTTO_ANGLE = 0.187  # radians from the middle
_WIDEST = {_PAYOUT: 380, _MOTTO: 280}
_SIGN_AT = (640, 57)
_TITLE, _ENTRY = theme.KEY._replace(size=16), theme.KEY._replace(size=17)  # of a pay table
_PANEL, _LINE = 98, 22  # its width, and the height of a line


def inks(room: Room) -> tuple[theme.Colour, theme.Colour]:
    """The colours of the payout and of the smaller lines."""
    accent = theme.rgb(room.accent)
    return accent, theme.mix(accent, theme.WHITE, 0.4)


def letter_the_room(image: Surface, canvas: Canvas, room: Room, felt: FeltWords) -> None:
    """The payout goes in the middle, and the other lines share the two sides."""
    payout, *mottoes = felt.lines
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
        write = partial(_write, image, canvas, fonts)
        if room.sign:
            write(room.sign, theme.SCRIPT, small, center=_SIGN_AT)
        for table, (x, y, _) in zip(felt.tables, PAY_TABLES, strict=False):
            top = y - _LINE * len(table.lines) / 2
            write(table.title, _TITLE, large, center=(x, top - 5))
            line = Box.around((x, top + 8), _PANEL, 1)
            pygame.draw.rect(image, theme.mix(large, theme.BLACK, 0.3), canvas.to_rect(line))
            for place, (words, pays) in enumerate(table.lines, 1):
                level = top + _LINE * place
                if pays:
                    write(words, _ENTRY, small, midleft=(line.left, level))
                    write(pays, _ENTRY, large, midright=(line.right, level))
                else:
                    write(words, _ENTRY, small, center=(x, level))


def _write(
    image: Surface,
    canvas: Canvas,
    fonts: Fonts,
    words: str,
    style: theme.TextStyle,
    colour: theme.Colour,
    **anchor: Point,
) -> None:
    font = fonts.get(style.file, canvas.pixels(style.size))
    line = set_line(font, words, style, colour, canvas.scale)
    image.blit(line, line.get_rect(**{side: canvas.to_pixel(at) for side, at in anchor.items()}))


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
