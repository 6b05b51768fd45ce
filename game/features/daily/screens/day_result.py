"""The end of a day's deal: what was given up, beside what best play would have made."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.features.contests.records import Result
from game.features.contests.screens.result import ResultSheet
from game.features.daily.days import DaysDeal, first_tries, to_share
from game.features.daily.screens.day_marks import headline, marks_row
from game.model.money import dollars, signed_dollars
from game.window.screens.base import GAP
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.clipboard import copy
from game.window.ui.elements import FILL, Control, Element, Look, Text
from game.window.ui.groups import (
    column,
    eyebrow,
    figure_row,
    heading,
    note,
    paragraph,
    row,
    space,
)
from game.window.ui.screen import Screen
from game.window.ui.surfaces import paper, rule

_WHAT_IT_MEANS = (
    "The score is what your mistakes cost on average, so luck has no part in it, and $0 is perfect."
)
_LUCKY = "This time a wrong move got lucky cards. Over many hands, it would not."


class DayResult(ResultSheet):
    title = "The deal’s result"
    gives_way = True
    contest: DaysDeal

    def __init__(
        self, shell: Shell, contest: DaysDeal, game: int, calendar: Callable[[Shell, date], Screen]
    ) -> None:
        super().__init__(shell, contest, game)
        self._calendar = calendar
        self._copied = ""

    def describe(self) -> Element:
        return self.once_judged(self._page)

    def _page(self, result: Result) -> Element:
        day, wait = self.contest.day, self.lobby.game.view.between_rounds_refusal
        first = first_tries(self.shell.session).get(day, result)
        about = f"{result.marks.count('+')} of {len(result.marks)} hands played right"
        if first != result:
            about += f". The first try is the one that counts: {headline(first).lower()}"
        top = column(
            eyebrow("where", self.contest.name, align=CENTRE, height=30),
            heading(
                "title",
                headline(result),
                theme.TITLE._replace(size=56),
                align=CENTRE,
                height=80,
                live=True,
            ),
            space(8),
            marks_row(result, 56),
            Text("about", about, align=CENTRE, height=50),
            justify=CENTRE,
            height=270,
        )
        figures = (
            (
                "given-up",
                "Your score" if first == result else "This try’s score",
                dollars(result.given_up),
            ),
            ("net", "You made", signed_dollars(result.net)),
            ("best-net", "Best play would have made", signed_dollars(result.best_net)),
        )
        luck = _LUCKY if result.net > result.best_net else ""
        sheet = paper(
            heading("cards", "With these cards", align=CENTRE, height=48),
            figure_row(figures),
            rule(),
            paragraph("meaning", f"{_WHAT_IT_MEANS} {luck}".strip(), align=CENTRE),
            gap=24,
            justify=CENTRE,
            padding=(40, 16, 40, 16),
        )
        again = partial(self.shell.go_to, self.contest.key)
        share = Control(
            "copy",
            "Copy to share" if first == result else "Share first try",
            partial(self._copy, first),
            "C",
            Look.PRIMARY,
            order=-1,
            width=270,
        )
        ways = row(
            Control("close", "Calendar", self._back_to_the_calendar, "Esc", order=1, width=190),
            self.review_button(),
            note("copied", self._copied, align=CENTRE, live=True),
            Control(
                "again", "Play it again", again, "R", refusal=wait, tip="For practice", width=230
            ),
            share,
            gap=16,
            height=60,
        )
        body = row(sheet, self.costliest_mistake(), gap=GAP, height=FILL)
        return column(top, body, ways, gap=16, padding=(24, 18, 24, 24))

    def _back_to_the_calendar(self) -> None:
        self.shell.open_over_the_table(self._calendar(self.shell, self.contest.day))

    def _copy(self, result: Result) -> None:
        self._copied = copy(to_share(self.contest, result))
