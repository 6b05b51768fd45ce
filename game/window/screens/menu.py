"""The menu."""

from game.window.screens.base import Dialog
from game.window.screens.links import LINK_HEIGHT, as_link, link_line, quit_button
from game.window.ui.elements import Control, Element, Look
from game.window.ui.groups import column, space
from game.window.ui.surfaces import rule


class Menu(Dialog):
    title = "Menu"
    key = "Esc"
    gives_way = True

    def describe(self) -> Element:
        shell, wait = self.shell, self.lobby.game.view.between_rounds_refusal
        wait = wait or shell.session.mode.restart_refusal
        again = Control(
            "new-game", "New game", self.shell.opener(ConfirmNewGame), "N", refusal=wait
        )
        ways = [link_line(shell, link) for link in shell.links if link.is_listed]
        ways += as_link(again, "repeat"), as_link(quit_button(shell), "quit")
        buttons = column(
            Control("resume", "Resume", shell.close, "Esc", Look.PRIMARY),
            space(14),
            *(column(rule(), way) for way in ways),
        )
        return self.panel((440, 190 + (LINK_HEIGHT + 1.2) * len(ways)), buttons)


class ConfirmNewGame(Dialog):
    title = "Start a new game?"

    def describe(self) -> Element:
        words = self.shell.session.mode.restart_warning
        return self.question(words, "Keep playing", "Start again", self.shell.session.new_game)
