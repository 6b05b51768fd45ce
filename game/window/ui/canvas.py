"""Draws in stage units, sharply, at whatever size the window has."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.ui import shapes, theme
from game.window.ui.fonts import Fonts
from game.window.ui.geometry import STAGE, Box, Point
from game.window.ui.image_cache import ImageCache
from game.window.ui.strokes import Stroke, repaint
from game.window.ui.theme import Colour, TextStyle
from game.window.ui.typesetting import set_line

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.3
_LEAST_DRAWN = (320, 200)  # pixels
_FEWEST_KEPT = 800 * 500
_LONGEST_LINE = 300  # characters; more would fit no window

# Cache budgets, in windowfuls. Images that are quick to make must not push the slow ones out.
_SLOW_WINDOWS = 2.4
_QUICK_WINDOWS = 0.5
_STRIP = 96  # pixels
_MOST_RECORDINGS = 256
_MOST_MEASURED = 2048


class _BackdropKey(NamedTuple):
    kind: str
    key: Hashable


class _Backdrop:
    def __init__(self, image: Surface) -> None:
        self.image = image
        self.key: Hashable = None
        self.is_finished = False


class Canvas:
    """Collects a frame's strokes, and keeps the images and fonts for one size of window."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = width, height = surface.size
        # A window can be forced below its minimum size, and then shows a corner of the stage.
        width, height = max(width, _LEAST_DRAWN[0]), max(height, _LEAST_DRAWN[1])
        self.drawn_size = width, height
        self.scale = min(width / STAGE.width, height / STAGE.height)
        self.bounds = Box.around(STAGE.centre, width / self.scale, height / self.scale)
        self.missing: dict[Hashable, Callable[[], Surface]] = {}  # what the last frame went without
        self._asked_for: dict[Hashable, Callable[[], Surface]] = {}
        self._backdrops: dict[str, _Backdrop] = {}
        # However small the window is, it has as many pictures to keep.
        self._slow_images = ImageCache(int(max(width * height, _FEWEST_KEPT) * _SLOW_WINDOWS))
        self._quick_images = ImageCache(int(width * height * _QUICK_WINDOWS))
        self._fonts = Fonts()
        self._recordings: dict[Hashable, list[Stroke]] = {}
        self._strokes: list[Stroke] = []  # of the frame that is being drawn
        self._painted: list[Stroke] = []
        self._widths: dict[tuple[str, TextStyle], float] = {}

    def finish_frame(self) -> None:
        """Paint all that has been drawn since the last frame, where it differs from that one."""
        repaint(self.surface, self._painted, self._strokes)
        self._painted, self._strokes = self._strokes, []
        self.missing, self._asked_for = self._asked_for, {}

    def forget_frame(self) -> None:
        """Have the next frame painted whole, since the window may have lost its pixels."""
        self._painted = []

    def pixels(self, length: float) -> int:
        """A length on the stage in whole pixels, and at least one."""
        return max(round(length * self.scale), 1)

    def to_pixel(self, point: Point) -> Point:
        return (point[0] - self.bounds.left) * self.scale, (point[1] - self.bounds.top) * self.scale

    def to_stage(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.bounds.left, pixel[1] / self.scale + self.bounds.top

    def to_rect(self, box: Box) -> Rect:
        left, top = self.to_pixel((box.left, box.top))
        return Rect(round(left), round(top), self.pixels(box.width), self.pixels(box.height))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The image with this key, which is made if it is not in the cache."""
        return self._slow_images.get(key, make)

    def cached_briefly(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The same for an image that is quick to make, and comes in many versions."""
        return self._quick_images.get(key, make)

    def later(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        """An image that is slow to make, or None until a `Painter` has made it.

        `make` runs on another thread, so it must not use this canvas's fonts or caches.
        """
        image = self._slow_images.peek(key)
        if image is None:
            self._asked_for[key] = make
        return image

    def backdrop(
        self,
        kind: str,
        key: Hashable,
        make: Callable[[], Surface],
        sketch: Callable[[Surface], object],
    ) -> None:
        """Cover the window with a slow image, or until it is made with a quick sketch of it.

        Each kind has one surface, which is painted over, since it is as large as the window.
        """
        if kind not in self._backdrops:
            self._backdrops[kind] = _Backdrop(Surface(self.drawn_size, 0, self.surface))
        backdrop = self._backdrops[kind]
        if backdrop.key != key:
            backdrop.key, backdrop.is_finished = key, False
            sketch(backdrop.image)
            self.forget_frame()
        if not backdrop.is_finished:
            self._asked_for[_BackdropKey(kind, key)] = make
        self._blit(backdrop.image, (0, 0), 1)

    @property
    def is_sketch(self) -> bool:
        """Whether this frame's backdrop is unfinished. What only decorates can wait with it."""
        return any(isinstance(key, _BackdropKey) for key in self._asked_for)

    def receive(self, key: Hashable, image: Surface) -> None:
        """Take a slow image that a `Painter` has made."""
        self.missing.pop(key, None)
        if not isinstance(key, _BackdropKey):
            self._slow_images.get(key, lambda: image)
            return
        backdrop = self._backdrops[key.kind]
        if backdrop.key == key.key:
            backdrop.image.blit(image)
            backdrop.is_finished = True
            self.forget_frame()

    def release(self) -> None:
        """Let go of every image now, though a picture that is being made still refers to this."""
        images = self._slow_images, self._quick_images
        for cache in (*images, self._backdrops, self._recordings, self.missing):
            cache.clear()
        self._fonts.close()
        self._painted = []

    def draw_recorded(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Draw something that seldom changes, without working its parts out for every frame.

        The key must hold all that its look depends on.
        """
        strokes = self._recordings.get(key)
        if strokes is not None:
            self._strokes += strokes
            return
        if len(self._recordings) >= _MOST_RECORDINGS:
            self._recordings.clear()
        first = len(self._strokes)
        draw()
        self._recordings[key] = self._strokes[first:]

    def picture(self, name: str, width: float) -> Surface:
        """An SVG from the assets, `width` units wide."""
        pixels = self.pixels(width)
        return self.cached(
            (name, pixels),
            lambda: shapes.render_svg(shapes.read_svg(name), (pixels, 2 * pixels)),
        )

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        def tinted() -> Surface:
            image = self.picture(f"icons/{name}.svg", size).copy()
            image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return image

        self.place(self.cached((name, size, colour), tinted), centre)

    def halo(self, box: Box, colour: Colour, radius: float, blur: float, opacity: int) -> None:
        """Draw a soft glow or shadow that shows round the edges of a box."""
        size, tint = self.to_rect(box).size, (*colour[:3], opacity)
        shape = size, self.pixels(radius), self.pixels(blur), tint
        self.place(self.cached(shape, lambda: shapes.soft_box(*shape)), box.centre)

    def place(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        """Draw an image with its middle at a point."""
        x, y = self.to_pixel(centre)
        self._blit(image, (round(x - image.width / 2), round(y - image.height / 2)), opacity)

    def fill(self, box: Box, colour: Colour) -> None:
        rect = self.to_rect(box)
        self._strokes.append(Stroke(colour, (*rect.topleft, *rect.size)))

    def panel(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: float = theme.CORNER,
        line: float = 1.5,
        opacity: float = 1,
        foot: Colour | None = None,
    ) -> None:
        """Draw a box with round corners. With a `foot`, the fill fades down to that colour."""
        rect = self.to_rect(box)
        look = self.pixels(radius), fill, edge, self.pixels(line), foot
        cap = self.pixels(radius) + self.pixels(line) + 1
        is_wide = rect.width > 2 * cap
        size = (2 * cap + _STRIP, rect.height) if is_wide else rect.size
        image = self.cached((size, look), lambda: shapes.rounded_box(size, *look))
        if not is_wide:
            self._blit(image, rect.topleft, opacity)
            return
        # With two ends and a strip that is repeated between them, one image serves every width.
        end = rect.right - cap
        middle = ((x, cap, min(_STRIP, end - x)) for x in range(rect.left + cap, end, _STRIP))
        for x, start, width in ((rect.left, 0, cap), *middle, (end, cap + _STRIP, cap)):
            area = x, rect.top, width, rect.height
            self._strokes.append(Stroke(image, area, opacity, start))

    def font(self, style: TextStyle) -> pygame.Font:
        return self._fonts.get(style.file, self.pixels(style.size))

    def measure(self, words: str, style: TextStyle) -> float:
        """The width of a line of text, in stage units."""
        width = self._widths.get((words, style))
        if width is None:
            if len(self._widths) >= _MOST_MEASURED:
                self._widths.clear()
            spacing = style.spacing * max(len(words) - 1, 0)
            width = self.font(style).size(words)[0] / self.scale + spacing
            self._widths[words, style] = width
        return width

    def fitted(self, words: str, style: TextStyle, width: float) -> TextStyle:
        """The style, made as much smaller as the words need to fit."""
        while style.size > 6 and self.measure(words, style) > width:
            style = style._replace(size=style.size - 1)
        return style

    def text(
        self,
        words: str,
        at: Point,
        style: TextStyle = theme.BODY,
        colour: Colour = theme.TEXT,
        align: float = CENTRE,
        fit: float | None = None,
        opacity: float = 1,
    ) -> Box:
        """Draw one line with its capitals centred on `at`, shrunk if it is wider than `fit`."""
        style = self.fitted(words, style, fit) if fit else style
        font = self.font(style)
        image = self.cached_briefly(
            (words, style, colour), lambda: set_line(font, words, style, colour, self.scale)
        )
        x, y = self.to_pixel(at)
        baseline = y + style.size * self.scale * 0.33
        corner = round(x - image.width * align), round(baseline) - font.get_ascent()
        self._blit(image, corner, opacity)
        width = image.width / self.scale
        return Box(at[0] - width * align, at[1] - style.size / 2, width, style.size)

    def shortened(self, words: str, style: TextStyle, width: float) -> str:
        """The words, cut off with an ellipsis if they are wider than this."""
        if len(words) <= _LONGEST_LINE and self.measure(words, style) <= width:
            return words
        words = words[:_LONGEST_LINE]
        while words and self.measure(words + "…", style) > width:
            words = words[:-1]
        return words + "…"

    def wrap(self, words: str, style: TextStyle, width: float) -> list[str]:
        """Break words into lines of at most this width."""
        lines: list[str] = []
        for word in words.split(" "):
            if lines and self.measure(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _blit(self, image: Surface, corner: tuple[int, int], opacity: float) -> None:
        self._strokes.append(Stroke(image, (*corner, *image.size), opacity))
