"""The list of every game that has been played, to choose one for History."""

from collections.abc import Callable
from functools import partial

from game.features.history.past import game_title, local_time
from game.features.history.records import PastGame, count_past_games, past_games
from game.model.money import dollars
from game.text.plurals import counted
from game.window.screens.base import Dialog
from game.window.screens.illustrations import poster_of
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import FILL, Control, Element, Look, ScrollBar, Text
from game.window.ui.groups import listing, note, row, space, two_lines
from game.window.ui.scroller import Scroller

_ROWS = 7
_ROW = 68


class GameList(Dialog):
    title = "Choose a game"

    def __init__(self, shell: Shell, show: Callable[[PastGame], None]) -> None:
        super().__init__(shell)
        self._show = show
        self._scroller = Scroller(count_past_games(self.lobby.store), _ROWS)
        self._showing: dict[int, PastGame] = {}
        self._places = range(0)
        self.advance(0)

    def advance(self, seconds: float) -> bool:
        places = self._scroller.showing
        if places != self._places:
            games = past_games(self.lobby.store, places.start, _ROWS)
            self._places, self._showing = places, dict(zip(places, games, strict=False))
        return False

    def describe(self) -> Element:
        if not self._showing:
            words = note("empty", "Each game that you play will be here.", align=CENTRE, live=True)
            return self.panel((620, 260), words, self.main_close_button())
        rows = listing("games", "Games", map(self._row, self._showing), gap=4)
        body = row(rows, ScrollBar(self._scroller), gap=8, height=FILL)
        show = partial(self._pick, self._scroller.selected)
        footer = row(
            self.close_button("Cancel")._replace(width=240),
            space(),
            Control("show", "Show it", show, "Enter", Look.PRIMARY, width=240),
        )
        return self.panel((900, 196 + _ROWS * (_ROW + 4)), body, footer)

    def _row(self, place: int) -> Control:
        game = self._showing[place]
        name, last = f"game.{game.id}", game.last
        played = counted(game.rounds, "round", "rounds")
        played += f"  ·  last played {local_time(last)}" if last else ""
        money = ""
        if last:
            money = self.lobby.venue_at(last.table).outcome(self.lobby.store, game.id)
            money = money or dollars(last.bankroll)
        content = row(
            poster_of(self.lobby.venue_at(last.table).room, 54, 54) if last else space(54),
            two_lines(
                Text(f"{name}.title", game_title(self.lobby, game), theme.LABEL),
                note(f"{name}.rounds", played),
            ),
            Text(f"{name}.bankroll", money, theme.TOTAL, align=RIGHT, width=150),
            gap=16,
            padding=(8, 0, 18, 0),
        )
        control = Control(name, "", partial(self._pick, place), look=Look.ROW, content=content)
        return control._replace(has_cursor=place == self._scroller.selected, height=_ROW)

    def _pick(self, place: int) -> None:
        for game in past_games(self.lobby.store, place, 1):
            self.shell.close()
            self._show(game)
