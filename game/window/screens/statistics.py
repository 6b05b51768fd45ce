"""The bankroll graph and the counts."""

from game.model.money import short_dollars
from game.play.past import figures
from game.store import history
from game.window.screens.history_page import HistoryPage
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Box
from game.window.ui.graph import Graph, Line, draw_graph
from game.window.ui.widgets import draw_figures


class Statistics(HistoryPage):
    def load(self) -> None:
        run, game = self.lobby.database.run, self.game
        self._figures = figures(run(lambda db: history.tally(db, game)), self.net)
        # Games start afresh and tables have their own money, so all time has no one bankroll.
        start = 0 if game is None else self.lobby.game.settled_bankroll - self.net
        points = run(lambda db: history.running_net(db, game))
        name = "Winnings at all tables" if game is None else "Bankroll"
        line = Line(name, tuple((rounds, start + net) for rounds, net in points), theme.GOLD)
        self._graph = Graph(name, "Rounds played", (line,), short_dollars, least_step=100)

    def draw_rounds(self, canvas: Canvas) -> None:
        body = self.body
        draw_graph(canvas, self._graph, body._replace(height=body.height - 104))
        draw_figures(canvas, self._figures, Box(body.left, body.bottom - 84, body.width, 76))
