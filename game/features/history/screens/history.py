"""The History screen: tabs over the rounds of one game or of all time."""

from functools import partial
from typing import Literal

from game.features.history.exports import Export
from game.features.history.past import game_title
from game.features.history.records import PastGame, has_games_in_modes
from game.features.history.review import WITHOUT_CONTESTS
from game.features.history.screens.game_list import GameList
from game.features.history.screens.history_page import HistoryPage
from game.features.history.screens.review import ReviewPage
from game.features.history.screens.round_list import RoundsPage
from game.features.history.screens.statistics import Statistics
from game.window.screens.base import Sheet
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import RIGHT
from game.window.ui.elements import Control, Element, Text
from game.window.ui.groups import Subject, choices, row
from game.window.ui.inputs import Intent

Tab = Literal["rounds", "statistics", "review"]

_PAGES: dict[Tab, type[HistoryPage]] = {
    "rounds": RoundsPage,
    "statistics": Statistics,
    "review": ReviewPage,
}
_TABS: dict[Tab, str] = {"rounds": "Rounds", "statistics": "Statistics", "review": "Review"}
_SCOPES = {"this": "This game", "all": "All time", "past": "Past games…"}


class History(Sheet):
    title = "History"
    key = "F3"
    gives_way = True

    def __init__(
        self, shell: Shell, tab: Tab = "rounds", game: int | None = None, about: str = ""
    ) -> None:
        """With a `game`, it opens on that past game, which `about` names."""
        super().__init__(shell)
        self._tab = tab
        self._export = Export(shell.features, self.lobby.store)
        self._has_contests = has_games_in_modes(self.lobby.store)
        if game is None or game == self.lobby.game.id:
            self._choose_scope("this" if self.lobby.game.tally.rounds else "all")
        else:
            self._show("past", game, about)

    def _show(self, scope: str, game: int | None, about: str) -> None:
        self._scope, self._game, self._about = scope, game, about
        self._choose_tab(self._tab)

    def _choose_tab(self, tab: Tab) -> None:
        self._export.forget_news()
        self._tab, self._page = tab, _PAGES[tab](self, self._game)

    def _choose_scope(self, scope: str) -> None:
        if scope == "past":
            self.shell.open(GameList(self.shell, self._show_past_game))
        elif scope == "this":
            which = "just finished" if self.shell.session.mode.is_over else "in play"
            self._show(scope, self.lobby.game.id, f"The game {which}  ·  {self.lobby.title}")
        else:
            self._show(scope, None, "Every game at every table")

    def _show_past_game(self, game: PastGame) -> None:
        self._show("past", game.id, game_title(self.lobby, game))

    def describe(self) -> Element:
        tabs = choices(Subject("tab", "Tab"), _TABS, self._tab, self._choose_tab)
        scopes = choices(Subject("scope", "Scope"), _SCOPES, self._scope, self._choose_scope)
        export = Control(
            "export",
            "Export",
            partial(self._export.start, self._game),
            "X",
            refusal=self._export.refusal(self._game),
            tip="Save these rounds as a CSV file, for a spreadsheet",
        )
        return self.sheet(
            self._page.body(),
            tabs._replace(width=320, height=46),
            scopes._replace(width=390, height=46),
            export._replace(width=130, height=46),
            footer=row(*self._footer(), padding=(8, 0, 8, 0), height=20),
        )

    def _footer(self) -> list[Text]:
        if self._export.news:
            return [Text("exported", self._export.news, theme.CAPTION, theme.GOLD, live=True)]
        about, notice = self._about, self.lobby.store.bad_rounds_notice
        if self._game is None and self._tab != "rounds" and self._has_contests:
            about = WITHOUT_CONTESTS
        return [
            Text("about", about, theme.CAPTION, theme.TEXT_SOFT, live=True),
            Text("damage", notice, theme.CAPTION, theme.WARNING, RIGHT, live=True),
        ]

    def intercept(self, event: Intent) -> bool:
        self._page.on_input()
        return False

    def advance(self, seconds: float) -> bool:
        return self._page.advance(seconds) | self._export.advance()
