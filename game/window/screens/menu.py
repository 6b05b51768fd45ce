"""The menu."""

from math import ceil

from game.window.screens.base import Dialog
from game.window.screens.links import LINK_HEIGHT, as_link, link_line, quit_line
from game.window.screens.seats import SeatsDialog
from game.window.ui.canvas import LEFT
from game.window.ui.elements import Control, Element, Look
from game.window.ui.groups import column, grid, space
from game.window.ui.surfaces import rule


class Menu(Dialog):
    title = "Menu"
    key = "Esc"
    gives_way = True

    def _open_seats(self) -> None:
        self.shell.close()
        self.shell.open(SeatsDialog(self.shell))

    def describe(self) -> Element:
        shell, wait = self.shell, self.lobby.game.view.between_rounds_refusal
        wait = wait or shell.session.mode.restart_refusal
        again = Control(
            "new-game", "New game", self.shell.opener(ConfirmNewGame), "N", refusal=wait
        )
        seats = Control(
            "seats",
            "Seats",
            self._open_seats,
            SeatsDialog.key,
            refusal=shell.session.seats_refusal,
        )
        ways = [link_line(shell, link) for link in shell.links]
        ways += as_link(seats, "seats"), as_link(again, "repeat"), quit_line(shell)
        rows = ceil(len(ways) / 2)
        buttons = column(
            Control("resume", "Resume", shell.close, "Esc", Look.PRIMARY),
            space(14),
            grid([column(rule(), way) for way in ways], rows, (28, 0), align=LEFT),
        )
        return self.panel((700, 190 + (LINK_HEIGHT + 1.2) * rows), buttons)


class ConfirmNewGame(Dialog):
    title = "Start a new game?"

    def describe(self) -> Element:
        words = self.shell.session.mode.restart_warning
        return self.question(words, "Keep playing", "Start again", self.shell.session.new_game)
