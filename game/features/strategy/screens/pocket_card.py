"""The strategy chart as panels the size of a bank card, to cut out and fold."""

from collections.abc import Iterator
from contextlib import closing
from math import ceil
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.features.coach.chart_text import MEANINGS, moves_by_letters
from game.features.strategy.printout import Grid, Printout
from game.features.strategy.screens.paper import CARD_DPI, HEAD, Paper
from game.text.plurals import counted
from game.window.ui import theme
from game.window.ui.fonts import Fonts

_MM = CARD_DPI / 25.4
PANEL = Rect(0, 0, round(54 * _MM), round(85.6 * _MM))
_MARGIN = round(2.2 * _MM)
_ROW = round(3.5 * _MM)
_ACROSS = 3  # panels
_TOP = 260
_WORDS = theme.NOTE._replace(size=28)
_HOW = (
    "Print at 100% (actual size), and each panel is 54 by 86 mm, like a bank card. "
    "Cut round the outside, and fold along the lines between the panels."
)


def save(printout: Printout, path: Path) -> None:
    """Raises FileTrouble."""
    with closing(Fonts()) as fonts:
        paper = Paper(CARD_DPI, fonts)
        width = _ACROSS * PANEL.width
        left = (paper.image.width - width) // 2
        paper.image.blit(paper.wrapped(_HOW, theme.NOTE._replace(size=40), width), (left, 130))
        panels = _panels(printout, paper)
        in_a_row = ceil(len(panels) / ceil(len(panels) / _ACROSS))  # so that four make a square
        for number, blocks in enumerate(panels):
            down, across = divmod(number, in_a_row)
            panel = PANEL.move(left + across * PANEL.width, _TOP + down * PANEL.height)
            pygame.draw.rect(paper.image, theme.BLACK, panel.inflate(2, 2), 2)
            line = Rect(panel.left + _MARGIN, panel.top + _MARGIN, PANEL.width - 2 * _MARGIN, _ROW)
            for block in blocks:
                if isinstance(block, Grid):
                    paper.grid(printout.chart, block, line)
                else:
                    paper.image.blit(block, line)
                line.top += _height(block)
        paper.save(path)


def _height(block: Grid | Surface) -> int:
    return (int((len(block.lines) + HEAD) * _ROW) if isinstance(block, Grid) else block.height) + 8


def _panels(printout: Printout, paper: Paper) -> list[list[Grid | Surface]]:
    """Fill one panel after another."""
    panels: list[list[Grid | Surface]] = [[]]
    for block in _blocks(printout, paper):
        if sum(map(_height, [*panels[-1], block])) > PANEL.height - 2 * _MARGIN + 8:
            panels.append([])
        panels[-1].append(block)
    return panels


def _blocks(printout: Printout, paper: Paper) -> Iterator[Grid | Surface]:
    chart, rules, table, _, marks = printout
    width = PANEL.width - 2 * _MARGIN
    yield paper.wrapped(table, theme.for_a_name(table, theme.TITLE._replace(size=44)), width)
    decks = counted(rules.decks, "deck", "decks")
    soft_17 = "hits" if rules.hits_soft_17 else "stands on"
    yield paper.wrapped(f"{decks}, dealer {soft_17} soft 17. {printout.facts}", _WORDS, width)
    used = moves_by_letters(cell for column in chart.values() for cell in column.values())
    key = " · ".join(f"{letters}\u00a0{MEANINGS[letters]}" for letters in used)
    yield paper.wrapped(key, theme.LABEL._replace(size=27), width)
    yield paper.wrapped(f"A marked cell has exceptions. {printout.notes}", _WORDS, width)
    for page in printout.grids(joined=True):
        yield from page
    if marks:
        yield paper.wrapped(f"{marks.name} index plays", theme.STRONG._replace(size=34), width)
        yield paper.wrapped("\n".join(marks.printed_plays), _WORDS, width)
