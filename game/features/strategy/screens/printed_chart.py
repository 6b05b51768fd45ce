"""The strategy chart as one whole page."""

from contextlib import closing
from itertools import chain, combinations, pairwise
from math import ceil
from pathlib import Path

from pygame import Rect

from game.features.coach.chart_text import CARDS_MATTER, MEANINGS, moves_by_letters
from game.features.strategy.parts import Marks
from game.features.strategy.printout import Grid, Printout
from game.features.strategy.screens.paper import HEAD, NO_HAND, PAGE_DPI, Paper
from game.model import Move
from game.odds.results import rows_of
from game.text.rules import strategy_sentences
from game.window.ui import theme
from game.window.ui.fonts import Fonts
from game.window.ui.theme import BLACK, TextStyle

_MARGIN = 80
_GAP = 44  # between two grids
_MOST_COLUMNS = 3
_TALLEST_ROW = 74
_LEGEND_LINE = 58
_PLAY_LINE = 38
_HOW_TO_READ = (
    "Find your hand at the left of a grid, and the dealer’s face-up card along its top. A soft "
    "hand has an ace that counts 11, and any other hand is hard. A card of 10 is any ten, jack, "
    "queen or king, and A is an ace."
)
_PAIRS_FIRST = " Two cards of one value are looked up under Pairs."


def save(printout: Printout, path: Path) -> None:
    """Raises FileTrouble."""
    with closing(Fonts()) as fonts:
        paper = Paper(PAGE_DPI, fonts)
        _Page(printout, paper).draw()
        paper.save(path)


def _tallest(columns: list[list[Grid]]) -> float:
    return max(sum(len(grid.lines) + HEAD for grid in column) for column in columns)


class _Page:
    def __init__(self, printout: Printout, paper: Paper) -> None:
        self._printout, self._paper, self._chart = printout, paper, printout.chart

    def draw(self) -> None:
        _, rules, title, _, marks = printout = self._printout
        room = self._paper.image.get_rect().inflate(-2 * _MARGIN, -2 * _MARGIN)
        large = theme.for_a_name(title, theme.TITLE._replace(size=64))
        top = self._paragraph(f"{printout.strategy}: {title}", large, room.top)
        top = self._paragraph(printout.facts, theme.STRONG._replace(size=30), top + 6)
        small = theme.NOTE._replace(size=28)
        top = self._paragraph(" ".join(strategy_sentences(rules)), small, top + 6)
        how = _HOW_TO_READ + (_PAIRS_FIRST if rules.offers(Move.SPLIT) else "")
        how = how.replace("face-up card", "total") if rules.game.shows_both else how
        top = self._paragraph(f"{how} {printout.notes}", theme.LABEL._replace(size=28), top + 12)
        if marks:
            room.height = self._index_plays(marks, room) - room.top - 20
        foot = self._legend(room)
        self._grids(Rect(room.left, top + 20, room.width, foot - top - 40))

    def _columns(self) -> list[list[Grid]]:
        """Each page has a column, or shares one if there are many. A lone page fills two."""
        pages = self._printout.grids(joined=not self._printout.rules.game.is_classic)  # long ones
        if len(pages) == 1:
            return [pages[0][:1], pages[0][1:]]
        ways = (
            [list(chain(*pages[start:end])) for start, end in pairwise((0, *cuts, len(pages)))]
            for cuts in combinations(range(1, len(pages)), min(len(pages), _MOST_COLUMNS) - 1)
        )
        return min(ways, key=_tallest)

    def _grids(self, room: Rect) -> None:
        columns = self._columns()
        height = min(int(room.height / _tallest(columns)), _TALLEST_ROW)
        width = (room.width + _GAP) // len(columns)
        for number, column in enumerate(columns):
            line = Rect(room.left + number * width, room.top, width - _GAP, height)
            for grid in column:
                marks = self._printout.marks
                self._paper.grid(self._chart, grid, line, marks)
                line.top += int((len(grid.lines) + HEAD) * height)

    def _legend(self, room: Rect) -> int:
        """Draw it at the foot of the page, and return its top."""
        moves = moves_by_letters(c for column in self._chart.values() for c in column.values())
        entries = [(move, letters, MEANINGS[letters]) for letters, move in moves.items()]
        entries.append((Move.HIT, "", CARDS_MATTER))
        if any(
            row not in column for row in rows_of(self._chart) for column in self._chart.values()
        ):
            entries.append((Move.HIT, NO_HAND, "cannot be dealt"))
        top = room.bottom - _LEGEND_LINE * ((len(entries) + 2) // 3)
        for number, (move, letters, meaning) in enumerate(entries):
            down, across = divmod(number, 3)
            box = Rect(room.left + across * 450, top + down * _LEGEND_LINE, 54, 46)
            self._paper.cell(box, theme.STRONG._replace(size=28), move, letters, not letters)
            words = self._paper.font(theme.NOTE._replace(size=28)).render(
                meaning.capitalize(), True, BLACK
            )
            self._paper.image.blit(words, words.get_rect(midleft=(box.right + 16, box.centery)))
        return top

    def _index_plays(self, marks: Marks, room: Rect) -> int:
        """List the best at the foot of the page, and return the top of the list."""
        plays = marks.printed_plays
        rows, width, style = ceil(len(plays) / 3), room.width // 3, theme.LABEL._replace(size=27)
        first = room.bottom - rows * _PLAY_LINE
        for number, play in enumerate(plays):
            across, down = divmod(number, rows)
            line = self._paper.font(style).render(play, True, BLACK)
            self._paper.image.blit(line, (room.left + across * width, first + down * _PLAY_LINE))
        how = marks.printed_how_to_read
        image = self._paper.wrapped(how, theme.NOTE._replace(size=26), room.width)
        return self._paper.image.blit(image, image.get_rect(bottomleft=(room.left, first - 10))).top

    def _paragraph(self, words: str, style: TextStyle, top: int) -> int:
        """Draw it across the page, and return where it ends."""
        page = self._paper.image
        lines = self._paper.wrapped(words, style, page.width - 2 * _MARGIN)
        return page.blit(lines, (_MARGIN, top)).bottom
