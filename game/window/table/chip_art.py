"""Draws piles of chips."""

from game.model.money import DOLLAR, Cents
from game.play.bet_slip import chips_for
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Point

CHIP_WIDTH = 58
_THICKNESS = 0.1  # of the width
_TALLEST = 5
# Where one, two or three stacks stand, back to front, in chip widths.
_STACK_PLACES = (
    ((0.0, 0.16),),
    ((-0.26, 0.04), (0.22, 0.32)),
    ((-0.42, 0.06), (0.42, 0.06), (0.0, 0.4)),
)


def chip_asset(chip: Cents, *, stacked: bool = False) -> str:
    return f"chips/{chip // DOLLAR or 'cents'}{'-stacked' if stacked else ''}.svg"


def draw_pile(canvas: Canvas, amount: Cents, at: Point, opacity: float = 1) -> None:
    chips = chips_for(amount)[: _TALLEST * len(_STACK_PLACES)]
    # The largest chips go on top and in front, where their numbers say the most.
    stacks = [chips[at : at + _TALLEST][::-1] for at in range(0, len(chips), _TALLEST)][::-1]
    for stack, (right, down) in zip(stacks, _STACK_PLACES[len(stacks) - 1], strict=False):
        for height, chip in enumerate(stack):
            image = canvas.picture(chip_asset(chip, stacked=True), CHIP_WIDTH)
            lean = (height * 7 % 3 - 1) * 0.012  # no hand stacks chips quite straight
            x, y = right + lean, down - height * _THICKNESS
            canvas.place(image, (at[0] + x * CHIP_WIDTH, at[1] + y * CHIP_WIDTH), opacity)
