"""The menu."""

from math import ceil

from game.window.screens.base import Dialog
from game.window.screens.links import LINK_HEIGHT, as_link, links
from game.window.ui.canvas import LEFT
from game.window.ui.elements import Control, Element, Look
from game.window.ui.groups import column, grid, space
from game.window.ui.surfaces import rule


class Menu(Dialog):
    def _open_seats(self) -> None:
        self.shell.close()
        self.shell.open("seats")

    def describe(self) -> Element:
        shell, wait = self.shell, self.lobby.game.view.between_rounds_refusal
        wait = wait or (sitting.restart_refusal if (sitting := shell.session.sitting) else None)
        again = Control("new-game", "New game", self.opens("new-game"), "N", refusal=wait)
        seats = Control(
            "seats",
            "Seats",
            self._open_seats,
            shell.routes["seats"].key,
            refusal=shell.session.seats_refusal,
        )
        ways = links(shell, as_link(seats, "seats"), as_link(again, "repeat"))
        rows = ceil(len(ways) / 2)
        buttons = column(
            Control("resume", "Resume", shell.close, "Esc", Look.PRIMARY),
            space(14),
            grid([column(rule(), way) for way in ways], rows, (28, 0), align=LEFT),
        )
        return self.panel((700, 190 + (LINK_HEIGHT + 1.2) * rows), buttons)
