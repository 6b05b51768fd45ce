"""The bankroll graph and the counts."""

from game.features.history.figures import figures
from game.features.history.review import Review
from game.features.history.screens.history_page import ReviewedPage
from game.model.money import short_dollars
from game.model.rules import Charlie
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Element
from game.window.ui.graph import Graph, Line, graph_picture
from game.window.ui.groups import column, figure_row
from game.window.ui.surfaces import paper


class Statistics(ReviewedPage):
    """The Statistics tab."""

    def refresh(self, review: Review) -> None:
        game = self.game
        tally = self.lobby.store.history.tally(game)
        self._figures = figures(tally, review.total)
        # Games start afresh and tables have their own money, so all time has no one bankroll.
        last = None if game is None else self.lobby.store.history.last_round(game)
        if last and last.record.rules.charlie is Charlie.NO and not tally.charlies:
            self._figures = [figure for figure in self._figures if figure.id != "charlies"]
        start = last.bankroll - review.total.net if last else 0
        name = "Winnings at all tables" if game is None else "Bankroll"
        lines = [Line("What happened", review.running(lambda sums: sums.net, start), theme.PINE)]
        if review.has_edges:
            points = review.running(review.expected, start)
            lines.append(
                Line("Expected from your bets and moves", points, theme.CLARET, dashed=True)
            )
        self._graph = Graph(name, "Rounds played", tuple(lines), short_dollars, least_step=100)

    def reviewed(self, review: Review) -> Element:
        graph = graph_picture("graph", self._graph)._replace(height=FILL)
        counts = self.sheet.cloth(figure_row(self._figures), justify=CENTRE, height=132)
        return column(paper(graph, height=FILL), counts, gap=16)
