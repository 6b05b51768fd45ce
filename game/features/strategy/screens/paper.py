"""A sheet of paper that charts are drawn on, in black and white. It needs no window."""

import struct
import zlib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.features.coach.chart_text import card_name, letters_at_this_table
from game.features.strategy.parts import Mark, Marks
from game.features.strategy.printout import Grid
from game.model import Move
from game.odds.results import Chart, Situation
from game.output import FileKind, open_output
from game.window.ui import theme
from game.window.ui.fonts import Fonts
from game.window.ui.theme import BLACK, WHITE, Colour, TextStyle

PAGE_DPI, CARD_DPI = 200, 300
HEAD = 2.1  # a grid's name and its up cards, in rows
NO_HAND = "–"
_INCHES = (8.27, 11)  # which fits both A4 and US Letter
_INCHES_A_METRE = 39.37
_PNG_HEADER = 33  # bytes
# Each move's ground and ink. Surrender is told from hit by a heavy frame.
_SHADES: dict[Move, tuple[Colour, Colour]] = {
    Move.HIT: (WHITE, BLACK),
    Move.STAND: ((205, 205, 205), BLACK),
    Move.DOUBLE: (BLACK, WHITE),
    Move.SPLIT: ((105, 105, 105), WHITE),
    Move.SURRENDER: (WHITE, BLACK),
}


def _size_at(dpi: int) -> tuple[int, int]:
    return round(_INCHES[0] * dpi), round(_INCHES[1] * dpi)


def _is_a_chart(path: Path) -> bool:
    """A PNG's header gives its size, and no photograph has that of these pages."""
    sizes = tuple(b"IHDR" + struct.pack(">II", *_size_at(dpi)) for dpi in (PAGE_DPI, CARD_DPI))
    with path.open("rb") as stream:
        return stream.read(24).endswith(sizes)


class Paper:
    def __init__(self, dpi: int, fonts: Fonts) -> None:
        pygame.font.init()
        self.image = Surface(_size_at(dpi), depth=24)
        self.image.fill(WHITE)
        self._dpi, self._fonts = dpi, fonts

    def save(self, path: Path) -> None:
        """Write a PNG file with its size on paper, whole or not at all. Raises FileTrouble."""
        data = BytesIO()
        pygame.image.save(self.image, data, "chart.png")
        png, a_metre = data.getvalue(), round(self._dpi * _INCHES_A_METRE)
        chunk = b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1)
        chunk = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        with open_output(path, FileKind("a chart that this game saved", _is_a_chart)) as stream:
            stream.buffer.write(png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:])

    def grid(self, chart: Chart, grid: Grid, line: Rect, marks: Marks | None = None) -> None:
        """`line` is the size of one row, at the grid's top."""
        width = int(line.width / 11.6)
        left, size = line.right - 10 * width, min(line.height * 0.72, width * 0.56)
        first = Rect(left, line.top + int(HEAD * line.height), width, line.height)
        heading = Rect(
            left, first.top - int(1.75 * line.height), len(grid.ups) * width, line.height
        )
        self.text(grid.name, theme.HEADING._replace(size=size * 1.15), heading)
        bold = theme.STRONG._replace(size=size)
        for across, up in enumerate(grid.ups):
            self.text(card_name(up), bold, first.move(across * width, -0.85 * line.height))
        for down, (label, row) in enumerate(grid.lines):
            box = first.move(0, down * line.height)
            self.text(label, bold, Rect(line.left, box.top, left - line.left, box.height))
            for across, up in enumerate(grid.ups):
                cell, place = chart[up].get(row), box.move(across * width, 0)
                if cell:
                    letters = letters_at_this_table(cell)
                    plays = marks.in_cell(Situation(row, up)) if marks else ()
                    self.cell(place, bold, cell.moves[0], letters, cell.cards_matter, plays)
                else:
                    self.cell(place, bold, Move.HIT, NO_HAND, False)

    def cell(
        self,
        box: Rect,
        style: TextStyle,
        move: Move,
        letters: str,
        is_marked: bool,
        plays: Sequence[Mark] = (),
    ) -> None:
        ground, ink = _SHADES[move]
        self.image.fill(ground, box)
        line = (4 if plays else min(7, box.height // 7)) if move is Move.SURRENDER else 2
        pygame.draw.rect(self.image, BLACK, box.inflate(2, 2), line)
        if plays:
            upper, lower = (
                Rect(box.left, box.top + top, box.width, box.height // 2)
                for top in (3, box.height // 2 - 3)
            )
            self.text(letters, style._replace(size=min(style.size, upper.height)), upper, ink)
            signs = " ".join(play.sign for play in plays)
            small = style._replace(size=lower.height * 0.85)
            while self.font(small).size(signs)[0] > box.width - 8:
                small = small._replace(size=small.size - 1)
            self.text(signs, small, lower, ink)
        else:
            self.text(letters, style, box, ink)
        if is_marked:
            side, (x, y) = box.width // 3, box.topright
            pygame.draw.polygon(self.image, ink, [(x - side, y), (x, y), (x, y + side)])

    def font(self, style: TextStyle) -> pygame.Font:
        return self._fonts.get(style.file, round(style.size))

    def text(self, words: str, style: TextStyle, box: Rect, ink: Colour = BLACK) -> None:
        image = self.font(style).render(words, True, ink)
        self.image.blit(image, image.get_rect(center=box.center))

    def wrapped(self, words: str, style: TextStyle, width: int) -> Surface:
        return self.font(style).render(words, True, BLACK, None, width)
