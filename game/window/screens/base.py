"""The two kinds of screen that open over a table: a dialog, and a sheet that fills the window."""

from collections.abc import Callable
from typing import Any

from game.play.rooms import Room
from game.window.shell import Shell
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FILL, FIT, Control, Element, Frame, Group, Look
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import Child, at, column, heading, paragraph, row, space, stack
from game.window.ui.inputs import Intent, Key
from game.window.ui.interaction import PAUSE_SECONDS
from game.window.ui.layout import BUTTON_HEIGHT
from game.window.ui.screen import Screen
from game.window.ui.surfaces import cloth, paper, wallpaper

GAP = 20  # between a sheet's panels


class OpenedScreen(Screen):
    """A screen that is opened over another."""

    title = ""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.lobby = shell.lobby

    def close_button(self, label: str = "Close", look: Look = Look.PLAIN) -> Control:
        """Make the button that Esc presses, which comes last for Tab."""
        return Control("close", label, self.shell.close, "Esc", look, order=1)


class Guarded(OpenedScreen):
    """A screen that opens in mid-play, and so holds Enter back until it can have been read."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._since_last_key = 0.0

    def advance(self, seconds: float) -> bool:
        self._since_last_key += seconds
        return False

    def intercept(self, event: Intent) -> bool:
        is_enter = isinstance(event, Key) and event.name in ("Enter", "Space")
        is_too_soon = is_enter and self._since_last_key < PAUSE_SECONDS
        self._since_last_key = 0 if is_enter else PAUSE_SECONDS
        return is_too_soon


class Dialog(OpenedScreen):
    """A screen on a sheet of paper. A click outside it closes it."""

    see_through = True

    def panel(self, size: tuple[float, float], body: Element, footer: Child = None) -> Group:
        """A titled sheet of paper over the screen below."""
        sheet = paper(
            heading("title", self.title, theme.TITLE, align=CENTRE, height=84),
            stack(body, height=FILL),
            space(16) if footer else None,
            stack(footer, height=BUTTON_HEIGHT) if footer else None,
            padding=(36, 8, 36, 28),
            id="dialog",
            art=_draw_border,
        )
        return stack(at(Box.around(STAGE.centre, *size), sheet), frame=Frame(theme.VEIL, radius=0))

    def main_close_button(self, label: str = "Close") -> Control:
        return self.close_button(label, Look.PRIMARY)._replace(width=240)

    def question(self, words: str, no: str, yes: str, action: Callable[[], object]) -> Group:
        """Ask before something that cannot be undone. Enter gives the safe answer."""
        body = column(paragraph("effect", words, align=CENTRE, live=True))
        footer = row(
            Control("close", no, self.shell.close, "Esc", Look.PRIMARY),
            Control("confirm", yes, action, "Y"),
            gap=16,
        )
        return self.panel((720, 290), body, footer)

    def clicked_outside(self) -> None:
        self.shell.close()


class Sheet(OpenedScreen):
    """It takes its colours from a room, which is the player's own unless `room` is overridden."""

    way_back = "Back"

    @property
    def room(self) -> Room:
        return self.lobby.room

    def sheet(self, body: Element, *beside_the_title: Child, footer: Child = None) -> Group:
        """The whole screen: a title bar with the way back, over the body and any footer."""
        header = row(
            self.close_button(self.way_back)._replace(width=136, height=48),
            heading("title", self.title, theme.TITLE, width=FIT),
            space(),
            *beside_the_title,
            gap=GAP,
            height=64,
        )
        parts = column(header, stack(body, height=FILL), footer, gap=12, padding=(24, 14, 24, 22))
        return self.on_wallpaper(parts)

    def on_wallpaper(self, content: Element) -> Group:
        return wallpaper(theme.rgb(self.room.ground), at(STAGE, content))

    def cloth(self, *children: Child, **options: Any) -> Group:
        """A column on the room's own cloth."""
        return cloth(cloth_of(self.room), *children, **options)


def _draw_border(canvas: Canvas, box: Box) -> None:
    canvas.panel(box.grown(-9), None, theme.RULE, radius=8, line=1.2)
