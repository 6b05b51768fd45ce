"""The rules of a table in the lobby."""

from game.play.rooms import Room
from game.window.screens.base import Sheet
from game.window.screens.rules_page import rules_and_poster
from game.window.shell import Shell
from game.window.ui.elements import Element


class TableRules(Sheet):
    title = "Rules"
    key = "R"

    def __init__(self, shell: Shell, key: str) -> None:
        super().__init__(shell)
        self._key = key

    @property
    def room(self) -> Room:
        return self.lobby.venue_at(self._key).room

    def describe(self) -> Element:
        rules = self.lobby.game_at(self._key).view.rules
        return self.sheet(rules_and_poster(self, self.lobby.venue_at(self._key).title, rules))
