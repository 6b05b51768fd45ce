"""What screens are built from: wallpaper, paper, and cloth inside a rail."""

from functools import partial
from typing import Any

import pygame
from pygame import Surface

from game.window.ui import shapes, theme
from game.window.ui.canvas import Canvas
from game.window.ui.elements import Control, Element, Frame, Group, ScrollBar, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import Child, column, stack
from game.window.ui.theme import Colour

_PAPER = Frame(theme.PAPER, radius=14, foot=theme.mix(theme.PAPER, theme.PAPER_DARK, 0.6))
_WALNUT = ((107, 65, 38), (59, 33, 18))
_RAIL = 9
_SCALLOP = 80


def paper(*children: Child, **options: Any) -> Group:
    """A column on paper. Its texts and controls change to the colours that suit it."""
    sheet = column(*children, **{"frame": _PAPER, "padding": (28, 20, 28, 20), **options})
    return sheet._replace(children=tuple(map(_inked, sheet.children)))


def _inked(element: Element) -> Element:
    if isinstance(element, Text):
        return element._replace(colour=theme.INKS.get(element.colour, element.colour))
    if isinstance(element, Control):
        return element._replace(on_paper=True, content=element.content and _inked(element.content))
    if isinstance(element, ScrollBar):
        return element._replace(on_paper=True)
    if isinstance(element, Group) and not element.is_dark:
        return element._replace(children=tuple(map(_inked, element.children)))
    return element


def cloth(colours: tuple[Colour, Colour], *children: Child, **options: Any) -> Group:
    """A column on cloth of a light and a dark colour, inside a walnut rail."""
    art = partial(_draw_cloth, colours)
    return column(*children, **{"padding": (28, 24, 28, 24), **options}, art=art, is_dark=True)


def swatch(colours: tuple[Colour, Colour], *children: Child, **options: Any) -> Group:
    """A column on a piece of cloth with no rail, to lie on paper."""
    top, foot = _shades(colours)
    return column(*children, frame=Frame(top, foot=foot), is_dark=True, **options)


def _shades(colours: tuple[Colour, Colour]) -> tuple[Colour, Colour]:
    """Dim a felt's colours for the top and foot of a cloth, so that small print reads on it."""
    return theme.mix(*colours, 0.36), theme.mix(*colours, 0.72)


def _draw_cloth(colours: tuple[Colour, Colour], canvas: Canvas, box: Box) -> None:
    top, foot = _shades(colours)
    canvas.panel(box, _WALNUT[0], radius=16, foot=_WALNUT[1])
    canvas.panel(box.grown(-_RAIL), top, theme.BRASS, radius=9, foot=foot)


def rule(colour: Colour = theme.RULE, *, upright: bool = False) -> Group:
    """A fine line across a column, or down a row."""
    line = stack(frame=Frame(colour, radius=0))
    return line._replace(width=1.2) if upright else line._replace(height=1.2)


def wallpaper(colour: Colour, *children: Child) -> Group:
    """The children over a whole window of softly lit wallpaper."""

    def draw(canvas: Canvas, box: Box) -> None:
        finished, plain = partial(_wallpaper, canvas, colour), theme.mix(colour, theme.BLACK, 0.3)
        canvas.backdrop("wallpaper", colour, finished, lambda image: image.fill(plain))

    return stack(*children, art=draw)


def _wallpaper(canvas: Canvas, colour: Colour) -> Surface:
    dark = theme.mix(colour, theme.BLACK, 0.66)
    stops = shapes.gradient_stop(0, colour) + shapes.gradient_stop(1, dark)
    light = shapes.draw_opaque_svg(
        '<defs><radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="48" cy="14" r="76">'
        f'{stops}</radialGradient></defs><rect width="96" height="60" fill="url(#lamp)"/>',
        (96, 60),
    )
    image = pygame.transform.smoothscale(light.convert(), canvas.drawn_size)
    side = canvas.pixels(_SCALLOP)
    arcs = "".join(f"M{x} {y}a40 40 0 0 1 80 0" for x, y in ((0, 80), (-40, 40), (40, 40)))
    pattern = (
        f'<path d="{arcs}" fill="none" {shapes.paint("stroke", (*theme.BRASS, 17))} '
        f'transform="scale({side / _SCALLOP})"/>'
    )
    shapes.tile(image, shapes.draw_svg(pattern, (side, side)))
    shapes.add_grain(image, 5)
    return image
