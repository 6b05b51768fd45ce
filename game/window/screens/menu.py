"""The menu, and the links that it shares with the lobby."""

from functools import partial
from math import ceil

from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui.canvas import LEFT
from game.window.ui.elements import Control, Element, Look
from game.window.ui.groups import column, grid, space
from game.window.ui.surfaces import rule

_LINK = 46  # its height


def _link(control: Control, icon: str) -> Control:
    return control._replace(look=Look.LINK, icon=icon, height=_LINK)


def links(shell: Shell, *more: Control) -> list[Control]:
    """A line for each screen that has an icon, then these, and then Quit."""
    routes = (route for route in shell.routes.values() if route.icon)
    ways = [_link(Control(r.id, r.name, partial(shell.open, r.id), r.key), r.icon) for r in routes]
    return [*ways, *more, _link(Control("quit", "Quit", shell.quit, "Q"), "quit")]


class Menu(Dialog):
    def _open_seats(self) -> None:
        self.shell.close()
        self.shell.open("seats")

    def describe(self) -> Element:
        shell, wait = self.shell, self.lobby.game.view.between_rounds_refusal
        wait = wait or (sitting.restart_refusal if (sitting := shell.session.sitting) else None)
        again = Control("new-game", "New game", self.opens("new-game"), "N", refusal=wait)
        seats = Control(
            "seats", "Seats", self._open_seats, "F6", refusal=shell.session.seats_refusal
        )
        ways = links(shell, _link(seats, "seats"), _link(again, "repeat"))
        rows = ceil(len(ways) / 2)
        buttons = column(
            Control("resume", "Resume", shell.close, "Esc", Look.PRIMARY),
            space(14),
            grid([column(rule(), way) for way in ways], rows, (28, 0), align=LEFT),
        )
        return self.panel((700, 190 + (_LINK + 1.2) * rows), buttons)
