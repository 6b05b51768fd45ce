"""A counter's part of the review: the bets, index plays and quiz, and results by count."""

from game.features.counting.answers import LEAVING, QUIZ, SavedAnswers
from game.features.counting.review import CountReview
from game.features.counting.sums import CountSums
from game.features.history.sums import Sums
from game.store.store import Store
from game.text.results import short_net
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.column_chart import Series, columns_picture
from game.window.ui.elements import FILL, Element, Group, Text
from game.window.ui.groups import column, note, paragraph, row


def count_review(store: Store, sums: Sums, game: int | None) -> Group | None:
    """The review of one game or of all time, for someone who has counted."""
    answers = SavedAnswers(store.database)
    review = CountReview(
        CountSums.of(sums), answers.accuracy(QUIZ, game), answers.accuracy(LEAVING, game)
    )
    if review.is_empty:
        return None

    def figure(name: str, title: str, value: str, words: str) -> Group:
        return column(
            row(
                Text(f"{name}.name", title, theme.HEADING._replace(size=23)),
                Text(name, value, theme.STRONG, align=RIGHT, width=80),
                height=30,
            ),
            paragraph(f"{name}.words", words, theme.NOTE, colour=theme.TEXT_SOFT),
        )

    figures = column(
        figure("bets", "Bets on plan", *review.bets),
        figure("index-plays", "Index plays", *review.index_plays),
        figure("quiz", "Counts right", *review.quiz),
        gap=8,
        width=340,
    )
    return row(figures, _by_count(review), gap=28, align=LEFT, height=FILL)


def _by_count(review: CountReview) -> Element:
    counts = review.by_count
    if not counts:
        return note("by-count", "No counted round has been played yet.", align=CENTRE, height=FILL)
    rounds, nets = (tuple(each) for each in zip(*counts.values(), strict=True))
    series = (
        Series("Rounds at each count", rounds, lambda rounds: f"{rounds:,.0f}", theme.NAVY),
        Series(
            "What they won, mostly by luck",
            nets,
            lambda cents: short_net(round(cents)),
            least_step=100,
        ),
    )
    return columns_picture("by-count", review.count_name, list(counts), series)._replace(
        height=FILL
    )
