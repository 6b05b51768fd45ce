"""Smooth shapes. pygame's own round corners are jagged, so these go through SVG."""

from collections.abc import Iterable
from io import BytesIO

import pygame
from pygame import Rect, Surface

from game.window.ui.geometry import Point
from game.window.ui.theme import Colour


def paint(attribute: str, colour: Colour | None) -> str:
    """A colour as an SVG `fill` or `stroke`."""
    if colour is None:
        return f'{attribute}="none"'
    red, green, blue, alpha = (*colour, 255)[:4]
    return f'{attribute}="#{red:02x}{green:02x}{blue:02x}" {attribute}-opacity="{alpha / 255:.3f}"'


def points(pixels: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in pixels)


def render_svg(source: str, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size).convert_alpha()


def draw_svg(body: str, size: tuple[int, int]) -> Surface:
    """Render SVG elements whose coordinates are pixels."""
    return render_svg(f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>', size)


def rounded_box(
    size: tuple[int, int], radius: int, fill: Colour | None, edge: Colour | None, line: int
) -> Surface:
    """Renders the corners alone and stretches what lies between: SVG is slow on large areas."""
    corner = max(radius, line) + 1
    width, height = (min(length, 2 * corner + 1) for length in size)
    inset = line / 2 if edge else 0
    round_by = max(min(radius, width / 2, height / 2) - inset, 0)
    small = draw_svg(
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{round_by}" {paint("fill", fill)} {paint("stroke", edge)} stroke-width="{line}"/>',
        (width, height),
    )
    box = Surface(size, pygame.SRCALPHA)
    for from_x, from_width, x, to_width in _slices(width, size[0], corner):
        for from_y, from_height, y, to_height in _slices(height, size[1], corner):
            piece = small.subsurface(from_x, from_y, from_width, from_height)
            place = Rect(x, y, to_width, to_height)
            pygame.transform.scale(piece, place.size, box.subsurface(place))
    return box


def _slices(small: int, full: int, corner: int) -> list[tuple[int, int, int, int]]:
    if small == full:
        return [(0, small, 0, full)]
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, full - 2 * corner),
        (corner + 1, corner, full - corner, corner),
    ]


def soft_shadow(size: tuple[int, int], radius: int, blur: int, opacity: int) -> Surface:
    """The shadow of a rounded box, with `2 * blur` of margin on each side."""
    full = (size[0] + 4 * blur, size[1] + 4 * blur)
    shrink = max(blur / 2, 1)  # a blur hides that it was worked out small
    small = Surface((round(full[0] / shrink), round(full[1] / shrink)), pygame.SRCALPHA)
    margin = round(2 * blur / shrink)
    body = small.get_rect().inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(small, (0, 0, 0, opacity), body, border_radius=round(radius / shrink))
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1)
    return pygame.transform.smoothscale(blurred, full)
