"""The end of a day's deal: what was given up, beside what best play would have made."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.analysis.analyst import NoAnswer
from game.features.coach.mistakes import Mistake
from game.features.daily.days import DaysDeal, to_share
from game.features.daily.records import Result
from game.features.daily.results import Results, first_tries
from game.features.daily.screens.day_marks import headline, marks_row
from game.features.history.past import RoundSummary
from game.features.history.review import Review
from game.features.history.screens.history import History
from game.features.history.screens.review_parts import hand_against_up_card
from game.features.history.screens.reviewed_sheet import ReviewedSheet
from game.features.replays.screens.replay import ReplayScreen
from game.features.replays.screens.try_again import TryAgain
from game.model.money import dollars
from game.play.rooms import Room
from game.window.screens.base import GAP
from game.window.shell import Shell
from game.window.table.room_art import draw_crest
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.clipboard import copy
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    column,
    eyebrow,
    figure_row,
    heading,
    note,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.screen import Screen
from game.window.ui.surfaces import paper, rule

_WHAT_IT_MEANS = (
    "The score is what your mistakes cost on average, so luck has no part in it, and $0 is perfect."
)


class DayResult(ReviewedSheet):
    title = "The deal’s result"
    gives_way = True

    def __init__(
        self, shell: Shell, contest: DaysDeal, game: int, calendar: Callable[[Shell, date], Screen]
    ) -> None:
        super().__init__(shell, game)
        self.contest, self.game = contest, game
        self.results = shell.session.service(Results)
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
            eyebrow("where", self.contest.title, align=CENTRE, height=30),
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
        )
        sheet = paper(
            heading("cards", "With these cards", align=CENTRE, height=48),
            figure_row(figures),
            rule(),
            paragraph("meaning", _WHAT_IT_MEANS, align=CENTRE),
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

    @property
    def room(self) -> Room:
        return self.contest.room

    @property
    def review(self) -> Review | None:
        """The game's review, once all its values are known."""
        return self.review_once_graded(with_every_edge=True)

    def once_judged(self, page: Callable[[Result], Element]) -> Element:
        """The page, or until the result has come a word about that."""
        result = self.results.of_game(self.game)
        if result:
            return self.on_wallpaper(page(result))
        has_failed = self.game in self.results.failed
        words = (NoAnswer.FAILED if has_failed else NoAnswer.PENDING).value
        return self.sheet(note("waiting", words, align=CENTRE, live=True))

    def costliest_mistake(self, other_faults: str = "") -> Group:
        """`other_faults` says what counted as wrong although no hand was misplayed."""
        if not self.mistakes or self.review is None:
            title, words = "No mistakes", "No move cost you anything."
            if self.review is None:
                title, words = "Mistakes", self.reviewer.waiting
            elif other_faults:
                title, words = "No hand misplayed", other_faults
            return self.cloth(
                heading("mistakes", title, align=CENTRE, height=44),
                stack(art=partial(draw_crest, self.room), height=170),
                paragraph("mistakes.none", words, align=CENTRE),
                justify=CENTRE,
                width=404,
            )
        mistake = self.mistakes[0]
        amount = f"Cost {dollars(mistake.cost)}"
        cost = column(
            Text("mistake.cost", amount, theme.LABEL, theme.WIN, RIGHT, height=24),
            Text("mistake.average", "on average", theme.KEY, theme.TEXT_SOFT, RIGHT, height=18),
            width=126,
        )
        return self.cloth(
            row(heading("mistakes", "Costliest mistake"), cost, height=42),
            hand_against_up_card(mistake, self.shell.deck, 112),
            Text("mistake.what", mistake.what, theme.LABEL, theme.GOLD, CENTRE, height=28),
            Text("mistake.instead", mistake.instead, theme.NOTE, align=CENTRE, height=26),
            space(10),
            Control(
                "try-again",
                "Try again",
                partial(self._try_again, mistake),
                "T",
                finish=theme.CHOSEN,
                width=230,
                height=48,
            ),
            padding=(28, 18, 28, 22),
            width=404,
        )

    def _try_again(self, mistake: Mistake) -> None:
        replay = RoundSummary.of(mistake.past).replay(self.lobby, mistake.number)
        if replay.retry:
            self.shell.open(TryAgain(self.shell, replay))
        else:  # its shoe is lost
            self.shell.open(ReplayScreen(self.shell, lambda place: None if place else replay))

    def review_button(self) -> Control:
        review = self.shell.opener(History, "review", self.game, self.contest.title)
        return Control("review", "Full review", review, "V", width=200)
