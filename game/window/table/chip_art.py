"""Draws piles of chips. A `chip_set` is a room's id, or empty for the usual chips."""

from collections.abc import Iterable

import pygame
from pygame import Surface

from game.model.money import DOLLAR, Cents
from game.play.chips import MOST_IN_A_PILE, TOKEN, Chips, stacks_for
from game.window.table.furniture import SALVER
from game.window.ui import shapes
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Point

CHIP_WIDTH = 54
SEAT_CHIP_WIDTH, SIDE_CHIP_WIDTH = 46, 34  # at a full table
FAINT = 0.45  # the opacity of a last bet, which is not placed again until the deal
_BANKROLL_CHIP_WIDTH = 40
_THICKNESS = 0.1  # of the width
_TALLEST = 5
# Where stacks stand, back to front, in chip widths.
_PILE_PLACES = (
    ((0.0, 0.12),),
    ((-0.26, 0.0), (0.22, 0.26)),
    ((-0.42, 0.02), (0.42, 0.02), (0.0, 0.32)),
)
_BANKROLL_PLACES = ((0.0, -0.4), (-1.05, -0.2), (1.05, -0.2), (-0.54, 0.34), (0.54, 0.34))


def chip_asset(chip_set: str, chip: Cents, *, stacked: bool = False) -> str:
    folder = f"chips/{chip_set}" if chip_set else "chips"
    name = "chips/token" if chip == TOKEN else f"{folder}/{chip // DOLLAR or 'cents'}"
    return f"{name}{'-stacked' if stacked else ''}.svg"


def draw_pile(
    canvas: Canvas,
    chip_set: str,
    chips: Chips,
    at: Point,
    opacity: float = 1,
    width: float = CHIP_WIDTH,
) -> None:
    """Draw a bet in up to three stacks. Its last chip is on top of the front one."""
    chips = chips[-MOST_IN_A_PILE:]
    if chips:
        stacks = [chips[start : start + _TALLEST] for start in range(0, len(chips), _TALLEST)]
        placed = zip(stacks, _PILE_PLACES[len(stacks) - 1], strict=True)
        image = canvas.cached_briefly(
            (chip_set, chips, width), lambda: _render(canvas, chip_set, placed, width, (2.2, 2.0))
        )
        canvas.place(image, at, opacity)


def draw_bankroll(canvas: Canvas, chip_set: str, bankroll: Cents) -> None:
    stacks = stacks_for(bankroll)
    placed = zip(stacks, _BANKROLL_PLACES, strict=False)
    image = canvas.cached_briefly(
        (chip_set, stacks),
        lambda: _render(canvas, chip_set, placed, _BANKROLL_CHIP_WIDTH, (3.5, 3.6)),
    )
    canvas.place(image, SALVER.point)


def _render(
    canvas: Canvas, chip_set: str, stacks: Iterable[tuple[Chips, Point]], width: float, size: Point
) -> Surface:
    """`size` is in chip widths."""
    unit = width * canvas.scale
    image = Surface((round(size[0] * unit), round(size[1] * unit)), pygame.SRCALPHA)
    shape = (round(unit), round(unit * 0.7)), round(unit), max(round(unit / 12), 1), (0, 0, 0, 130)
    shadow = canvas.cached(shape, lambda: shapes.soft_box(*shape))

    def put(part: Surface, right: float, down: float) -> None:
        centre = round(image.width / 2 + right * unit), round(image.height / 2 + down * unit)
        image.blit(part, part.get_rect(center=centre))

    for stack, (right, down) in stacks:
        put(shadow, right, down + 0.1)
        for height, chip in enumerate(stack):
            lean = (height * 7 % 3 - 1) * 0.014  # no hand stacks chips quite straight
            art = canvas.picture(chip_asset(chip_set, chip, stacked=True), width)
            put(art, right + lean, down - height * _THICKNESS)
    return image
