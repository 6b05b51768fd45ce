"""A titled sheet of paper over the screen below."""

from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FILL, Element, Frame, Group
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import Child, at, heading, space, stack
from game.window.ui.layout import BUTTON_HEIGHT
from game.window.ui.surfaces import paper


def dialog(title: str, size: tuple[float, float], body: Element, footer: Child = None) -> Group:
    sheet = paper(
        heading("title", title, theme.TITLE, align=CENTRE, height=84),
        stack(body, height=FILL),
        space(16) if footer else None,
        stack(footer, height=BUTTON_HEIGHT) if footer else None,
        padding=(36, 8, 36, 28),
        id="dialog",
        art=_draw_border,
    )
    return stack(at(Box.around(STAGE.centre, *size), sheet), frame=Frame(theme.VEIL, radius=0))


def _draw_border(canvas: Canvas, box: Box) -> None:
    canvas.panel(box.grown(-9), None, theme.RULE, radius=8, line=1.2)
