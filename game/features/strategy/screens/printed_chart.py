"""The strategy chart as one page in black and white. Drawing it needs no window."""

import struct
from collections.abc import Sequence
from contextlib import closing
from io import BytesIO
from itertools import groupby
from math import ceil
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.features.coach.chart_text import (
    CARDS_MATTER,
    MEANINGS,
    card_name,
    letters_at_this_table,
    moves_by_letters,
    row_name,
)
from game.features.strategy.pages import Page
from game.features.strategy.parts import Mark, Marks
from game.model import Move
from game.model.rules import Rules
from game.odds.results import Chart, Row, Situation, rows_of
from game.odds.ups import UP_CARDS
from game.output import FileKind, open_output
from game.text.rules import strategy_sentences
from game.window.ui import theme
from game.window.ui.fonts import Fonts
from game.window.ui.theme import BLACK, WHITE, Colour, TextStyle

_PAGE = Rect(0, 0, 1654, 2200)  # 200 pixels an inch fits both A4 and US Letter
_MARGIN = 80
_GAP = 44  # between two grids
_HEAD = 2.1  # a grid's name and its up cards, in rows
_TALLEST_ROW = 74
_LEGEND_LINE = 58
_PLAY_LINE = 38
# Each move's ground and ink. Surrender is told from hit by a heavy frame.
_SHADES: dict[Move, tuple[Colour, Colour]] = {
    Move.HIT: (WHITE, BLACK),
    Move.STAND: ((205, 205, 205), BLACK),
    Move.DOUBLE: (BLACK, WHITE),
    Move.SPLIT: ((105, 105, 105), WHITE),
    Move.SURRENDER: (WHITE, BLACK),
}
_HOW_TO_READ = (
    "Find your hand at the left of a grid, and the dealer’s face-up card along its top. A soft "
    "hand has an ace that counts 11, and any other hand is hard. 10 stands for any ten, jack, "
    "queen or king, and A for an ace."
)
_PAIRS_FIRST = " Two cards of one value are looked up under Pairs."
_NO_HAND = "–"
_Grid = list[Row]


def save(chart: Chart, rules: Rules, title: str, path: Path, marks: Marks | None = None) -> None:
    """Write a PNG file, whole or not at all. Raises FileTrouble."""
    data = BytesIO()
    with closing(Fonts()) as fonts:
        pygame.image.save(_Page(chart, marks, fonts).draw(rules, title), data, "chart.png")
    with open_output(path, FileKind("a chart that this game saved", _is_a_chart)) as stream:
        stream.buffer.write(data.getvalue())


def _is_a_chart(path: Path) -> bool:
    """A PNG's header gives its size, and no photograph has that of this page."""
    with path.open("rb") as stream:
        return stream.read(24).endswith(b"IHDR" + struct.pack(">II", *_PAGE.size))


class _Page:
    def __init__(self, chart: Chart, marks: Marks | None, fonts: Fonts) -> None:
        pygame.font.init()
        self._marks = marks
        self._chart = chart
        self._image = Surface(_PAGE.size, depth=24)
        self._fonts = fonts

    def draw(self, rules: Rules, title: str) -> Surface:
        self._image.fill(WHITE)
        room = _PAGE.inflate(-2 * _MARGIN, -2 * _MARGIN)
        name = f"{self._marks.name} strategy" if self._marks else "Basic strategy"
        large = theme.for_a_name(title, theme.TITLE._replace(size=64))
        top = self._paragraph(f"{name}: {title}", large, room.top)
        small = theme.NOTE._replace(size=28)
        top = self._paragraph(" ".join(strategy_sentences(rules)), small, top + 6)
        how = _HOW_TO_READ + (_PAIRS_FIRST if rules.offers(Move.SPLIT) else "")
        top = self._paragraph(how, theme.LABEL._replace(size=28), top + 12)
        if self._marks:
            room.height = self._index_plays(self._marks, room) - room.top - 20
        foot = self._legend(room)
        self._grids(Rect(room.left, top + 20, room.width, foot - top - 40))
        return self._image

    def _columns(self) -> list[list[_Grid]]:
        """Hard totals stand alone, or at a Charlie table there is a column for each card count."""
        grids = [
            list(rows) for _, rows in groupby(rows_of(self._chart), lambda r: (r.kind, r.cards))
        ]
        counts = sorted({grid[0].cards for grid in grids} - {0})
        if counts:
            return [[grid for grid in grids if grid[0].cards == count] for count in counts]
        return [grids[:1], grids[1:]]

    def _grids(self, room: Rect) -> None:
        columns = self._columns()
        rows = max(sum(len(grid) + _HEAD for grid in column) for column in columns)
        height = min(int(room.height / rows), _TALLEST_ROW)
        width = (room.width + _GAP) // len(columns)
        for number, column in enumerate(columns):
            top = room.top
            for grid in column:
                self._grid(grid, Rect(room.left + number * width, top, width - _GAP, height))
                top += int((len(grid) + _HEAD) * height)

    def _grid(self, rows: _Grid, line: Rect) -> None:
        """`line` is the size of one row, at the grid's top."""
        width = int(line.width / 11.6)
        left, size = line.right - 10 * width, min(line.height * 0.66, width * 0.56)
        name = Page(f"{rows[0].cards} cards" if rows[0].cards else "", ()).grid_name(rows[0].kind)
        first = Rect(left, line.top + int(_HEAD * line.height), width, line.height)
        heading = Rect(left, first.top - int(1.7 * line.height), 10 * width, line.height)
        self._text(name, theme.HEADING._replace(size=size * 1.2), heading)
        bold = theme.STRONG._replace(size=size)
        for across, up in enumerate(UP_CARDS):
            self._text(card_name(up), bold, first.move(across * width, -0.85 * line.height))
        for down, row in enumerate(rows):
            box = first.move(0, down * line.height)
            self._text(row_name(row), bold, Rect(line.left, box.top, left - line.left, box.height))
            for across, up in enumerate(UP_CARDS):
                cell, place = self._chart[up].get(row), box.move(across * width, 0)
                if cell:
                    letters = letters_at_this_table(cell)
                    plays = self._marks.in_cell(Situation(row, up)) if self._marks else ()
                    self._cell(place, bold, cell.moves[0], letters, cell.cards_matter, plays)
                else:
                    self._cell(place, bold, Move.HIT, _NO_HAND, False)

    def _cell(
        self,
        box: Rect,
        style: TextStyle,
        move: Move,
        letters: str,
        is_marked: bool,
        plays: Sequence[Mark] = (),
    ) -> None:
        ground, ink = _SHADES[move]
        self._image.fill(ground, box)
        line = (4 if plays else 7) if move is Move.SURRENDER else 2
        pygame.draw.rect(self._image, BLACK, box.inflate(2, 2), line)
        if plays:
            upper, lower = (
                Rect(box.left, box.top + top, box.width, box.height // 2)
                for top in (3, box.height // 2 - 3)
            )
            self._text(letters, style._replace(size=min(style.size, upper.height)), upper, ink)
            signs = " ".join(play.sign for play in plays)
            small = style._replace(size=lower.height * 0.85)
            while self._font(small).size(signs)[0] > box.width - 8:
                small = small._replace(size=small.size - 1)
            self._text(signs, small, lower, ink)
        else:
            self._text(letters, style, box, ink)
        if is_marked:
            side, (x, y) = box.width // 3, box.topright
            pygame.draw.polygon(self._image, ink, [(x - side, y), (x, y), (x, y + side)])

    def _legend(self, room: Rect) -> int:
        """Draw it at the foot of the page, and return its top."""
        moves = moves_by_letters(c for column in self._chart.values() for c in column.values())
        entries = [(move, letters, MEANINGS[letters]) for letters, move in moves.items()]
        entries.append((Move.HIT, "", CARDS_MATTER))
        if any(row not in self._chart[up] for row in rows_of(self._chart) for up in UP_CARDS):
            entries.append((Move.HIT, _NO_HAND, "cannot be dealt"))
        top = room.bottom - _LEGEND_LINE * ((len(entries) + 2) // 3)
        for number, (move, letters, meaning) in enumerate(entries):
            down, across = divmod(number, 3)
            box = Rect(room.left + across * 450, top + down * _LEGEND_LINE, 54, 46)
            self._cell(box, theme.STRONG._replace(size=28), move, letters, not letters)
            words = self._font(theme.NOTE._replace(size=28)).render(
                meaning.capitalize(), True, BLACK
            )
            self._image.blit(words, words.get_rect(midleft=(box.right + 16, box.centery)))
        return top

    def _index_plays(self, marks: Marks, room: Rect) -> int:
        """List the best at the foot of the page, and return the top of the list."""
        plays = marks.printed_plays
        rows, width, style = ceil(len(plays) / 3), room.width // 3, theme.LABEL._replace(size=27)
        first = room.bottom - rows * _PLAY_LINE
        for number, play in enumerate(plays):
            across, down = divmod(number, rows)
            line = self._font(style).render(play, True, BLACK)
            self._image.blit(line, (room.left + across * width, first + down * _PLAY_LINE))
        how = marks.printed_how_to_read
        image = self._font(theme.NOTE._replace(size=26)).render(how, True, BLACK, None, room.width)
        return self._image.blit(image, image.get_rect(bottomleft=(room.left, first - 10))).top

    def _font(self, style: TextStyle) -> pygame.Font:
        return self._fonts.get(style.file, round(style.size))

    def _text(self, words: str, style: TextStyle, box: Rect, ink: Colour = BLACK) -> None:
        image = self._font(style).render(words, True, ink)
        self._image.blit(image, image.get_rect(center=box.center))

    def _paragraph(self, words: str, style: TextStyle, top: int) -> int:
        """Draw it across the page, and return where it ends."""
        image = self._font(style).render(words, True, BLACK, None, _PAGE.width - 2 * _MARGIN)
        return self._image.blit(image, (_MARGIN, top)).bottom
