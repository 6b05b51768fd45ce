"""A titled sheet of paper over the screen below."""

from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FILL, Element, Frame, Group
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import Child, at, heading, space, stack
from game.window.ui.inputs import Intent, Key
from game.window.ui.interaction import PAUSE_SECONDS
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


class EnterGuard:
    """Holds back Enter when a dialog opens in mid-play, since it has not been read yet."""

    def __init__(self) -> None:
        self._since_last_key = 0.0

    def advance(self, seconds: float) -> None:
        self._since_last_key += seconds

    def holds_back(self, event: Intent) -> bool:
        if not (isinstance(event, Key) and event.name in ("Enter", "Space")):
            self._since_last_key = PAUSE_SECONDS
            return False
        too_soon = self._since_last_key < PAUSE_SECONDS
        self._since_last_key = 0
        return too_soon
