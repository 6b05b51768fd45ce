"""A screen that is a titled panel over the one below."""

from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import STAGE, Box
from game.window.ui.inputs import Key, Pressed
from game.window.ui.interaction import PAUSE_SECONDS
from game.window.ui.screen import Screen, Shell

_MARGIN = 36
_TITLE_HEIGHT = 92
_BUTTON_HEIGHT = 56


class Dialog(Screen):
    see_through = True

    def __init__(self, shell: Shell, title: str, width: float, height: float) -> None:
        super().__init__(shell)
        self.title = title
        self.frame = frame = Box.around(STAGE.centre, width, height)
        left, inner = frame.left + _MARGIN, width - 2 * _MARGIN
        self.footer = Box(left, frame.bottom - 28 - _BUTTON_HEIGHT, inner, _BUTTON_HEIGHT)
        top = frame.top + _TITLE_HEIGHT
        self.body = Box(left, top, inner, self.footer.top - 16 - top)

    def close_button(self, label: str = "Close") -> Control:
        box = Box.around(self.footer.centre, 240, self.footer.height)
        return Control(label, box, self.shell.close, "Esc", Look.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, theme.VEIL)
        canvas.panel(self.frame, theme.PANEL, theme.BRASS, radius=20)
        canvas.text(self.title, (self.frame.x, self.frame.top + 48), theme.TITLE)
        self.draw_body(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        """Draw what is not a control, inside `body`."""


class Interruption(Dialog):
    """Opens in the middle of play, so someone who is still tapping Enter has not read it yet."""

    _since_last_key = 0.0

    def advance(self, seconds: float) -> bool:
        self._since_last_key += seconds
        return False

    def intercept(self, happening: Key | Pressed) -> bool:
        if happening not in (Key("Enter"), Key("Space")):
            self._since_last_key = PAUSE_SECONDS
            return False
        too_soon, self._since_last_key = self._since_last_key < PAUSE_SECONDS, 0
        return too_soon
