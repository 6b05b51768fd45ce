"""The History screen: tabs over the rounds of this game or of all time."""

from game.play.lobby import Lobby
from game.window.screens.review import ReviewPage
from game.window.screens.round_list import RoundList
from game.window.screens.statistics import Statistics
from game.window.ui.canvas import Canvas
from game.window.ui.choices import choices
from game.window.ui.controls import Control
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box, Point
from game.window.ui.inputs import Key, Pressed
from game.window.ui.screen import Screen, Shell

_TABS = {"Rounds": RoundList, "Statistics": Statistics, "Review": ReviewPage}
_SCOPES = {"This game": False, "All time": True}


class History(Dialog):
    shortcut = "F3"

    def __init__(self, shell: Shell, lobby: Lobby, tab: str = "Rounds") -> None:
        super().__init__(shell, "History", 1256, 784)
        self._lobby = lobby
        self._generation = lobby.database.generation
        self._open(tab, all_time=not lobby.game.tally.rounds)

    def _open(self, tab: str, *, all_time: bool) -> None:
        self._tab, self._all_time = tab, all_time
        game = None if all_time else self._lobby.game.id
        self._page: Screen = _TABS[tab](self, self._lobby, game)

    def controls(self) -> list[Control]:
        body, top = self.body, self.frame.top + 26
        tabs = choices(
            "Tab",
            Box(body.left, top, 130 * len(_TABS), 44),
            {name: name for name in _TABS},
            self._tab,
            lambda tab: self._open(tab, all_time=self._all_time),
        )
        scopes = choices(
            "Scope",
            Box(body.right - 270, top, 270, 44),
            _SCOPES,
            self._all_time,
            lambda all_time: self._open(self._tab, all_time=all_time),
        )
        close = Control("Close", self.footer._replace(width=200), self.shell.close, "Esc")
        return [*tabs, *scopes, *self._page.controls(), close]

    def intercept(self, happening: Key | Pressed) -> bool:
        return self._page.intercept(happening)

    def dragged(self, to: Point) -> None:
        self._page.dragged(to)

    def advance(self, seconds: float) -> bool:
        if self._generation != self._lobby.database.generation:  # a damaged file was set aside
            self.shell.close_all()
            return True
        return self._page.advance(seconds)

    def draw_body(self, canvas: Canvas) -> None:
        self._page.draw(canvas)
