"""Luck against skill: the result's three parts, the share of right moves, and the worst moves."""

from functools import partial

from game.store.answers import QUIZ
from game.training.count_review import CountReview
from game.training.mistakes import in_their_situations
from game.training.review import Review
from game.window.screens.base import GAP
from game.window.screens.count_review import count_review
from game.window.screens.history_page import ReviewedPage
from game.window.screens.review_parts import costliest, three_parts
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import FILL, Element
from game.window.ui.graph import Graph, Line, graph_picture
from game.window.ui.groups import Subject, bullets, choices, column, heading, note, paragraph, row
from game.window.ui.surfaces import paper, rule

_SHARES = "Share of right moves"
_LOWER = {True: "Counting", False: "Luck and moves"}
_TERMS = {
    "House edge": "Most tables favour the dealer a little, so each bet has a small cost.",
    "Mistakes": "What your moves gave up against the best ones. This is the part that you control.",
    "Luck": "All the rest. It becomes a smaller share of your bets the longer you play.",
}


class ReviewPage(ReviewedPage):
    _shows_counting = True  # to someone who has counted

    def refresh(self, review: Review) -> None:
        self._mistakes = in_their_situations(self.lobby.store.history, review.total.costliest)
        answers = self.lobby.store.answers.accuracy(QUIZ, self.game)
        self._counting = CountReview(review.total.counted, answers)

    def reviewed(self, review: Review) -> Element:
        parts: list[Element] = [note("waiting", self.reviewer.waiting, align=CENTRE, height=200)]
        if review.has_edges:
            parts = [three_parts(review), bullets("notes", "Notes", review.remarks, theme.NOTE)]
        lower: list[Element] = [_shares(review)._replace(height=FILL)]
        if not self._counting.is_empty:
            choose = partial(setattr, self, "_shows_counting")
            tabs = choices(Subject("lower", "Show"), _LOWER, self._shows_counting, choose)
            if self._shows_counting:
                parts, lower = parts[:1], [count_review(self._counting)]
            lower.append(tabs._replace(width=360, height=38))
        sheet = paper(*parts, rule(), *lower, gap=10)
        return row(sheet, costliest(self.sheet, self._mistakes, 400), gap=GAP)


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
