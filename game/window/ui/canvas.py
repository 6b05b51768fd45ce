"""Draws in stage units, sharply, at whatever size the window has."""

from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.window.assets import asset_path
from game.window.ui import shapes, theme
from game.window.ui.geometry import STAGE, Box, Point
from game.window.ui.image_cache import ImageCache
from game.window.ui.theme import Colour, Type

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.3
_LONGEST_LINE = 300  # characters; more would fit no window

# Cache budgets, in windowfuls. Words come and go, and must not push the art out.
_ART_WINDOWS = 4.5
_WORD_WINDOWS = 0.5


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = width, height = surface.size
        self.scale = min(width / STAGE.width, height / STAGE.height)
        bounds = Box.around(STAGE.centre, width / self.scale, height / self.scale)
        self.bounds = bounds.moved(0, bounds.top * 0.75)  # spare height is better as felt, above
        self._art = ImageCache(int(width * height * _ART_WINDOWS))
        self._words = ImageCache(int(width * height * _WORD_WINDOWS))
        self._fonts: dict[tuple[str, int], pygame.Font] = {}
        self._widths = lru_cache(maxsize=2048)(pygame.Font.size)

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def to_pixel(self, point: Point) -> Point:
        return (point[0] - self.bounds.left) * self.scale, (point[1] - self.bounds.top) * self.scale

    def to_stage(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.bounds.left, pixel[1] / self.scale + self.bounds.top

    def to_rect(self, box: Box) -> Rect:
        left, top = self.to_pixel((box.left, box.top))
        return Rect(round(left), round(top), self.pixels(box.width), self.pixels(box.height))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._art.get(key, make)

    def picture(self, name: str, width: float) -> Surface:
        """An SVG from the assets, `width` units wide."""
        pixels = self.pixels(width)
        return self.cached(
            (name, pixels),
            lambda: shapes.render_svg(asset_path(name).read_text("utf-8"), (pixels, 2 * pixels)),
        )

    def place(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = self.to_pixel(centre)
        self._blit(image, (round(x - image.width / 2), round(y - image.height / 2)), opacity)

    def fill(self, box: Box, colour: Colour) -> None:
        rect = self.to_rect(box)
        if len(colour) == 3:
            self.surface.fill(colour, rect)
            return
        # A strip at a time, so that a veil over the whole window takes no memory.
        strip = Surface((rect.width, 64), pygame.SRCALPHA)
        strip.fill(colour)
        for top in range(rect.top, rect.bottom, strip.height):
            self.surface.blit(strip, (rect.left, top), (0, 0, rect.width, rect.bottom - top))

    def panel(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: float = theme.CORNER,
        line: float = 1.5,
        opacity: float = 1,
    ) -> None:
        rect = self.to_rect(box)
        shape = (rect.size, self.pixels(radius), fill, edge, self.pixels(line))
        self._blit(self.cached(shape, lambda: shapes.rounded_box(*shape)), rect.topleft, opacity)

    def font(self, style: Type) -> pygame.Font:
        key = (style.file, self.pixels(style.size))
        if key not in self._fonts:
            self._fonts[key] = pygame.Font(*key)
        return self._fonts[key]

    def measure(self, words: str, style: Type) -> float:
        return self._widths(self.font(style), words)[0] / self.scale

    def text(
        self,
        words: str,
        at: Point,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: float = CENTRE,
        fit: float | None = None,
        opacity: float = 1,
    ) -> Box:
        """Draw one line with its capitals centred on `at`, shrunk if it is wider than `fit`."""
        while fit and style.size > 6 and self.measure(words, style) > fit:
            style = style._replace(size=style.size - 1)
        font = self.font(style)
        image = self._words.get((words, style, colour), lambda: font.render(words, True, colour))
        x, y = self.to_pixel(at)
        baseline = y + style.size * self.scale * 0.33
        corner = round(x - image.width * align), round(baseline) - font.get_ascent()
        self._blit(image, corner, opacity)
        width = image.width / self.scale
        return Box(at[0] - width * align, at[1] - style.size / 2, width, style.size)

    def shortened(self, words: str, style: Type, width: float) -> str:
        if len(words) <= _LONGEST_LINE and self.measure(words, style) <= width:
            return words
        words = words[:_LONGEST_LINE]
        while words and self.measure(words + "…", style) > width:
            words = words[:-1]
        return words + "…"

    def wrap(self, words: str, style: Type, width: float) -> list[str]:
        lines: list[str] = []
        for word in words.split(" "):
            if lines and self.measure(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def paragraph(
        self,
        words: str,
        box: Box,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: float = LEFT,
    ) -> float:
        """Draw wrapped text from the top of `box`, and return where it ends."""
        top, step = box.top, style.size * LINE_SPACING
        for line in self.wrap(words, style, box.width):
            at = (box.left + box.width * align, top + step / 2)
            self.text(line, at, style, colour, align, fit=box.width)
            top += step
        return top

    def _blit(self, image: Surface, corner: tuple[int, int], opacity: float) -> None:
        if opacity >= 1:
            self.surface.blit(image, corner)
        elif opacity > 0:
            image.set_alpha(round(255 * opacity))
            self.surface.blit(image, corner)
            image.set_alpha(255)
