"""Rows, columns and grids."""

import pygame
import pytest

from game.window.ui import theme
from game.window.ui.canvas import RIGHT, Canvas
from game.window.ui.elements import FILL, FIT, Overflow, Text, walk
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, grid, inset, paragraph, row, stack
from game.window.ui.layout import lay_out

ROOM = Box(10, 20, 400, 300)


@pytest.fixture
def placed():
    pygame.font.init()
    canvas = Canvas(pygame.Surface((1280, 800)))
    return lambda element: {each.id: each for each in walk(lay_out(element, ROOM, canvas))}


def block(name, **size):
    return stack(id=name, **size)


def test_a_row_shares_what_fixed_widths_leave(placed):
    found = placed(row(block("a", width=100, height=50), block("b"), block("c"), gap=10))
    assert [found[name].box for name in "abc"] == [
        (10, 145, 100, 50),
        (120, 20, 140, 300),
        (270, 20, 140, 300),
    ]


def test_a_column_has_padding_and_one_child_may_take_the_rest(placed):
    children = block("a", height=40, width=100), block("b", height=FILL)
    found = placed(column(*children, gap=5, padding=inset(20, 10), align=RIGHT))
    assert [found[name].box for name in "ab"] == [(290, 30, 100, 40), (30, 75, 360, 235)]


def test_a_grid_fills_one_column_and_then_the_next(placed):
    found = placed(grid([block(name, height=30) for name in "abc"], 2, (20, 4)))
    assert [found[name].box[:2] for name in "abc"] == [(10, 20), (10, 54), (220, 20)]


def test_a_place_of_its_own_wins_over_the_parents(placed):
    assert placed(row(at(Box(1, 2, 3, 4), block("a"))))["a"].box == (1, 2, 3, 4)


def test_a_paragraph_pushes_down_what_follows(placed):
    found = placed(column(paragraph("text", "word " * 40), block("next", height=1)))
    lines = len(found["text"].lines)
    assert lines > 3 and found["text"].box.width <= 400
    assert found["next"].box.top == pytest.approx(20 + lines * theme.BODY.size * 1.3)


def test_a_line_that_is_too_long_shrinks_or_is_cut(placed):
    words = "a long line of words " * 3
    found = placed(column(Text("small", words), Text("cut", words, overflow=Overflow.CUT)))
    assert found["small"].style.size < theme.BODY.size == found["cut"].style.size
    assert found["cut"].lines[0].endswith("…")
    assert max(found[name].box.width for name in ("small", "cut")) <= 400.01


def test_a_panel_can_hug_its_text(placed):
    found = placed(stack(stack(Text("text", "19"), id="pill", padding=inset(18), width=FIT)))
    assert found["pill"].box.width == pytest.approx(found["text"].box.width + 36)
    assert found["text"].style == theme.BODY


def test_words_do_not_run_into_a_per_cent_sign(sit):
    canvas = sit().app.canvas
    widths = [canvas.measure(words, theme.HEADING) for words in ("5% off", "5 off", "%")]
    assert widths[0] >= widths[1] + 0.6 * widths[2]
