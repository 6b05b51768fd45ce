"""The two kinds of screen that open over a table: a dialog, and a sheet that fills the window."""

from collections.abc import Callable
from typing import Any

from game.play.rooms import Room
from game.window.shell import Shell
from game.window.table.room_art import cloth_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.dialog import dialog
from game.window.ui.elements import FILL, FIT, Control, Element, Group, Look
from game.window.ui.enter_guard import EnterGuard
from game.window.ui.geometry import STAGE
from game.window.ui.groups import Child, at, column, heading, paragraph, row, space, stack
from game.window.ui.inputs import Intent
from game.window.ui.screen import Screen
from game.window.ui.surfaces import cloth, wallpaper

GAP = 20  # between a sheet's panels


class Opened(Screen):
    """A screen that is opened over another."""

    title = ""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.lobby = shell.lobby

    def close_button(self, label: str = "Close", look: Look = Look.PLAIN) -> Control:
        """Make the button that Esc presses, which comes last for Tab."""
        return Control("close", label, self.shell.close, "Esc", look, order=1)


class Guarded(Opened):
    """A screen that opens in mid-play, and so holds Enter back until it can have been read."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._guard = EnterGuard()

    def advance(self, seconds: float) -> bool:
        self._guard.advance(seconds)
        return False

    def intercept(self, event: Intent) -> bool:
        return self._guard.holds_back(event)


class Dialog(Opened):
    see_through = True

    def panel(self, size: tuple[float, float], body: Element, footer: Child = None) -> Group:
        return dialog(self.title, size, body, footer)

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


class Sheet(Opened):
    """It takes its colours from a room, which is the player's own unless `room` is overridden."""

    way_back = "Back"

    @property
    def room(self) -> Room:
        return self.lobby.room

    def sheet(self, body: Element, *beside_the_title: Child, footer: Child = None) -> Group:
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
        return cloth(cloth_of(self.room), *children, **options)
