"""Smooth shapes. pygame's own round corners are jagged, so these go through SVG."""

from collections.abc import Iterable
from io import BytesIO
from random import Random

import pygame
from pygame import Rect, Surface

from game.asset_paths import asset_path
from game.window.ui.geometry import Point
from game.window.ui.theme import Colour


def paint(attribute: str, colour: Colour | None) -> str:
    """A colour as an SVG `fill` or `stroke`."""
    if colour is None:
        return f'{attribute}="none"'
    red, green, blue, alpha = (*colour, 255)[:4]
    return f'{attribute}="#{red:02x}{green:02x}{blue:02x}" {attribute}-opacity="{alpha / 255:.3f}"'


def points(pixels: Iterable[Point]) -> str:
    """Points as an SVG polygon or polyline takes them."""
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in pixels)


def read_svg(asset: str) -> str:
    return asset_path(asset).read_text("utf-8")


def render_svg(source: str, size: tuple[int, int]) -> Surface:
    """Render an SVG document as large as fits the size."""
    return _load(source, size).convert_alpha()


def _load(source: str, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size)


def _document(body: str, size: tuple[int, int]) -> str:
    return f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'


def elements_of(source: str) -> str:
    """What an SVG document holds, to be placed inside another."""
    return source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]


def draw_svg(body: str, size: tuple[int, int]) -> Surface:
    """Render SVG elements whose coordinates are pixels."""
    return render_svg(_document(body, size), size)


def draw_opaque_svg(body: str, size: tuple[int, int]) -> Surface:
    """Render SVG elements that cover the whole image, which then needs no second copy."""
    image = _load(_document(body, size), size)
    image.set_alpha(None)
    return image


def rounded_box(
    size: tuple[int, int],
    radius: int,
    fill: Colour | None,
    edge: Colour | None,
    line: int,
    foot: Colour | None = None,
) -> Surface:
    """Render the corners alone and stretch what lies between, since SVG is slow on large areas.

    With a `foot`, the fill fades to that colour from top to bottom.
    """
    corner = max(radius, line) + 1
    width, height = (min(length, 2 * corner + 1) for length in size)
    fade, filling = "", paint("fill", fill)
    if fill and foot and foot != fill:
        height, filling = size[1], 'fill="url(#fade)"'
        stops = gradient_stop(0, fill) + gradient_stop(1, foot)
        fade = (
            f'<defs><linearGradient id="fade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
            f'y2="{height}">{stops}</linearGradient></defs>'
        )
    inset = line / 2 if edge else 0
    round_by = max(min(radius, width / 2, height / 2) - inset, 0)
    small = draw_svg(
        f'{fade}<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" '
        f'height="{height - 2 * inset}" rx="{round_by}" {filling} {paint("stroke", edge)} '
        f'stroke-width="{line}"/>',
        (width, height),
    )
    box = Surface(size, pygame.SRCALPHA)
    for from_x, from_width, x, to_width in _slices(width, size[0], corner):
        for from_y, from_height, y, to_height in _slices(height, size[1], corner):
            piece = small.subsurface(from_x, from_y, from_width, from_height)
            place = Rect(x, y, to_width, to_height)
            pygame.transform.scale(piece, place.size, box.subsurface(place))
    return box


def gradient_stop(offset: float, colour: Colour) -> str:
    opacity = (*colour, 255)[3] / 255
    return f'<stop offset="{offset}" stop-color="rgb{colour[:3]}" stop-opacity="{opacity:.3f}"/>'


def _slices(small: int, full: int, corner: int) -> list[tuple[int, int, int, int]]:
    if small == full:
        return [(0, small, 0, full)]
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, full - 2 * corner),
        (corner + 1, corner, full - corner, corner),
    ]


def soft_box(size: tuple[int, int], radius: int, blur: int, colour: Colour) -> Surface:
    """A shadow or a halo for a rounded box, with `2 * blur` of margin on each side."""
    full = (size[0] + 4 * blur, size[1] + 4 * blur)
    shrink = max(blur / 2, 1)  # a blur hides that it was worked out small
    small = Surface((round(full[0] / shrink), round(full[1] / shrink)), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))  # or the edges would be blurred with black
    margin = round(2 * blur / shrink)
    body = small.get_rect().inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(small, colour, body, border_radius=round(radius / shrink))
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1)
    return pygame.transform.smoothscale(blurred, full)


def tile(surface: Surface, image: Surface, flags: int = 0) -> None:
    """Cover the surface with copies of the image."""
    for x in range(0, surface.width, image.width):
        for y in range(0, surface.height, image.height):
            surface.blit(image, (x, y), special_flags=flags)


def add_grain(surface: Surface, depth: int) -> None:
    """Darken each pixel by a little at random, which gives cloth a nap and hides banding."""
    side = 256
    grain = pygame.image.frombytes(Random(0).randbytes(side * side), (side, side), "P")
    grain.set_palette([(255 - level * depth // 100,) * 3 for level in range(256)])
    tile(surface, grain.convert(surface), pygame.BLEND_RGB_MULT)
