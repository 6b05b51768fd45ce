"""The bankroll graph and the counts."""

from game.model.money import short_dollars
from game.play.figures import figures
from game.store import history
from game.training.review import expected
from game.window.screens.history_page import ReviewedPage
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Box
from game.window.ui.graph import Graph, Line, draw_graph
from game.window.ui.widgets import draw_figures


class Statistics(ReviewedPage):
    def refresh(self) -> None:
        review, game = self.reviewer.review, self.game
        tally = self.lobby.database.run(lambda db: history.tally(db, game))
        self._figures = figures(tally, self.net)
        # Games start afresh and tables have their own money, so all time has no one bankroll.
        start = 0 if game is None else self.lobby.game.settled_bankroll - self.net
        name = "Winnings at all tables" if game is None else "Bankroll"
        lines = [Line("What happened", review.running(lambda sums: sums.net, start), theme.GOLD)]
        if review.has_edges:
            points = review.running(expected, start)
            lines.append(
                Line("Expected from your bets and moves", points, theme.FOCUS, dashed=True)
            )
        self._graph = Graph(name, "Rounds played", tuple(lines), short_dollars, least_step=100)

    def draw_rounds(self, canvas: Canvas) -> None:
        body = self.body
        draw_graph(canvas, self._graph, body._replace(height=body.height - 104))
        draw_figures(canvas, self._figures, Box(body.left, body.bottom - 84, body.width, 76))
