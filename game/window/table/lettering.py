"""The rules, lettered in an arc on the felt."""

from math import cos, degrees, sin

import pygame
from pygame import Surface

from game.window.table import layout
from game.window.ui import shapes, theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import STAGE, Box, Point

_ARC_RADIUS = 1000
_LETTERING = Box.around((STAGE.x, 260), 760, 160)


def draw_lettering(canvas: Canvas, lines: tuple[str, str], opacity: float) -> None:
    image = canvas.cached(lines, lambda: _render_lettering(canvas, lines))
    canvas.place(image, _LETTERING.centre, opacity)


def _on_arc(canvas: Canvas, lowest: float, angle: float) -> Point:
    """A pixel of the lettering's image, on the arc whose lowest point is at `lowest`."""
    radius = _ARC_RADIUS + lowest - layout.MESSAGE.y
    x = _LETTERING.width / 2 + radius * sin(angle)
    y = lowest - _LETTERING.top - radius * (1 - cos(angle))
    return x * canvas.scale, y * canvas.scale


def _render_arcs(canvas: Canvas) -> Surface:
    paths = ""
    for lowest in (layout.MESSAGE.y - 41, layout.MESSAGE.y + 41):
        points = (_on_arc(canvas, lowest, step / 100) for step in range(-36, 37))
        paths += f'<polyline points="{shapes.points(points)}"/>'
    stroke = shapes.paint("stroke", (*theme.GOLD, 110))
    return shapes.draw_svg(
        f'<g fill="none" {stroke} stroke-width="{1.6 * canvas.scale}">{paths}</g>',
        canvas.to_rect(_LETTERING).size,
    )


def _render_lettering(canvas: Canvas, lines: tuple[str, str]) -> Surface:
    image = _render_arcs(canvas)
    rows = (
        (theme.LETTERING, theme.FELT_GOLD, layout.MESSAGE.y - 14, 3.0),
        (theme.CAPTION, theme.FELT_TEXT, layout.MESSAGE.y + 19, 1.4),
    )
    for words, (style, colour, lowest, spacing) in zip(lines, rows, strict=True):
        # Turned at three times the size, so that the letters stay crisp.
        large = style._replace(size=style.size * 3)
        widths = [canvas.measure(letter, large) / 3 + spacing for letter in words]
        along = -sum(widths) / 2
        for letter, width in zip(words, widths, strict=True):
            angle = (along + width / 2) / (_ARC_RADIUS + lowest - layout.MESSAGE.y)
            along += width
            glyph = canvas.font(large).render(letter, True, colour)
            turned = pygame.transform.rotozoom(glyph, degrees(angle), 1)
            _stamp(image, turned, _on_arc(canvas, lowest, angle), colour)
    return image


def _stamp(image: Surface, large: Surface, centre: Point, colour: theme.Colour) -> None:
    """Shrink a glyph to a third, placed to a third of a pixel."""
    left, right_by = divmod(round(3 * centre[0] - large.width / 2), 3)
    top, down_by = divmod(round(3 * centre[1] - large.height / 2), 3)
    size = large.width // 3 + 2, large.height // 3 + 2
    padded = Surface((3 * size[0], 3 * size[1]), pygame.SRCALPHA)
    padded.fill((*colour[:3], 0))  # or the edges would be averaged with black
    padded.blit(large, (right_by, down_by), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(pygame.transform.smoothscale(padded, size), (left, top))
