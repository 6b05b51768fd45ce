"""The game's logo: five cards that make 21, over its name."""

from functools import partial

from pygame import Surface

from game.window.ui import shapes, theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import column, space

_WIDTH, _HEIGHT = 320, 226


def logo() -> Group:
    name = Text("logo", "Charlie", theme.SCRIPT._replace(size=68), (255, 228, 150), CENTRE)
    game = Text("logo.game", "BLACKJACK", theme.HEADING._replace(size=21, spacing=7), align=CENTRE)
    lines = space(118), name._replace(height=70), game._replace(height=30)
    return column(*lines, art=_draw, height=_HEIGHT)


def _draw(canvas: Canvas, box: Box) -> None:
    image = canvas.later("logo", partial(_render, canvas.pixels(_WIDTH)))
    if image:
        canvas.place(image, box.centre)


def _render(width: int) -> Surface:
    return shapes.render_svg(shapes.read_svg("logo.svg"), (width, width))
