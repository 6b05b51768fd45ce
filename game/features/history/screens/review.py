"""Luck against skill: the result's three parts, the share of right moves, and the worst moves."""

from game.features.coach.mistakes import in_their_situations
from game.features.history.parts import ReviewTab
from game.features.history.review import Review
from game.features.history.screens.history_page import ReviewedPage
from game.features.history.screens.review_parts import costliest, three_parts
from game.window.screens.base import GAP
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import FILL, Element
from game.window.ui.graph import Graph, Line, graph_picture
from game.window.ui.groups import Subject, bullets, choices, column, heading, note, paragraph, row
from game.window.ui.surfaces import paper, rule

_SHARES = "Share of right moves"
_LUCK_AND_MOVES = "Luck and moves"
_TERMS = {
    "House edge": "Most tables favour the dealer a little, so each bet has a small cost.",
    "Mistakes": "What your moves gave up against the best ones. This is the part that you control.",
    "Luck": "All the rest. It becomes a smaller share of your bets the longer you play.",
}


class ReviewPage(ReviewedPage):
    """The Review tab. Its lower half opens on what another feature has to show, if any has."""

    _chosen = ""

    def refresh(self, review: Review) -> None:
        self._mistakes = in_their_situations(self.lobby.store.history, review.total.costliest)
        tabs = self.shell.features.of(ReviewTab)
        made = ((tab.name, tab.make(self.lobby.store, review.total, self.game)) for tab in tabs)
        self._added = {name: element for name, element in made if element}

    def reviewed(self, review: Review) -> Element:
        parts: list[Element] = [note("waiting", self.reviewer.waiting, align=CENTRE, height=200)]
        if review.has_edges:
            parts = [three_parts(review), bullets("notes", "Notes", review.remarks, theme.NOTE)]
        lower: list[Element] = [_shares(review)._replace(height=FILL)]
        if self._added:
            chosen = self._chosen or next(iter(self._added))
            names = {name: name for name in (*self._added, _LUCK_AND_MOVES)}
            tabs = choices(Subject("lower", "Show"), names, chosen, self._choose)
            if chosen in self._added:
                parts, lower = parts[:1], [self._added[chosen]]
            lower.append(tabs._replace(width=360, height=38))
        sheet = paper(*parts, rule(), *lower, gap=10)
        return row(sheet, costliest(self.sheet, self._mistakes, 400), gap=GAP)

    def _choose(self, name: str) -> None:
        self._chosen = name


def _shares(review: Review) -> Element:
    shares = review.right_move_shares()
    if len(shares) < 2:
        terms = (
            column(heading(f"term.{n}", name, height=44), paragraph(f"term.{n}.words", words))
            for n, (name, words) in enumerate(_TERMS.items())
        )
        later = note("shares.none", "A few more rounds will add a graph of your right moves.")
        return column(row(*terms, gap=28, align=LEFT), later, gap=40, justify=CENTRE)
    line = Line("Right moves", shares, theme.PINE)
    graph = Graph(_SHARES, "Rounds played", (line,), "{}%".format, span=(50, 100))
    return graph_picture("shares", graph)
