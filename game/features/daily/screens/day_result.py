"""The end of a day's deal: its points and medal, and how it was played."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.analysis.analyst import NoAnswer
from game.features.coach.mistakes import Mistake
from game.features.daily import wording
from game.features.daily.days import DaysDeal
from game.features.daily.points import medal_for
from game.features.daily.records import Result
from game.features.daily.results import Results, first_tries, wins_the_trophy
from game.features.daily.screens.day_marks import marks_row, medal_picture, trophy_picture
from game.features.history.past import RoundSummary
from game.features.history.screens.history import History
from game.features.history.screens.review_parts import hand_against_up_card
from game.features.history.screens.reviewed_sheet import ReviewedSheet
from game.features.replays.screens.replay import ReplayScreen
from game.features.replays.screens.try_again import TryAgain
from game.model.money import dollars
from game.play.rooms import Room
from game.window.screens.base import GAP
from game.window.screens.core_links import leave_for_the_lobby
from game.window.shell import Shell
from game.window.table.room_art import draw_crest
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.clipboard import copy
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    column,
    eyebrow,
    heading,
    note,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.screen import Screen
from game.window.ui.surfaces import paper, rule


class DayResult(ReviewedSheet):
    title = "The deal’s result"
    gives_way = True

    def __init__(
        self, shell: Shell, deal: DaysDeal, game: int, calendar: Callable[[Shell, date], Screen]
    ) -> None:
        super().__init__(shell, game)
        self.deal, self.game = deal, game
        self.results = shell.session.service(Results)
        self._calendar = calendar
        self._copied = ""

    @property
    def room(self) -> Room:
        return self.deal.room

    def describe(self) -> Element:
        result = self.results.of_game(self.game)
        if result:
            return self.on_wallpaper(self._page(result))
        words = (NoAnswer.FAILED if self.game in self.results.failed else NoAnswer.PENDING).value
        return self.sheet(note("waiting", words, align=CENTRE, live=True))

    def _score(self, result: Result, first: Result) -> Group:
        """The points and their medal, and the month's trophy if this medal won it."""
        day, medal = self.deal.day, medal_for(result.points) if result == first else None
        about = wording.medal_in_words(result.points)
        if result != first:
            about = f"The first try is the one that counts: {wording.points_in_words(first.points)}"
        has_trophy = medal and wins_the_trophy(day, first_tries(self.shell.session))
        about += f", and the {day:%B} trophy" if has_trophy else ""
        points, large = wording.points_in_words(result.points), theme.TITLE._replace(size=56)
        words = column(
            eyebrow("where", self.deal.title, align=CENTRE, height=30),
            heading("title", points, large, align=CENTRE, height=80, live=True),
            space(8),
            marks_row(result, 56),
            Text("about", about, theme.LABEL, align=CENTRE, live=True, height=50),
            justify=CENTRE,
        )
        left = trophy_picture(210) if has_trophy else stack(width=175)
        right = medal_picture(medal, 210) if medal else stack(width=175)
        return row(left, words, right, padding=(70, 0, 70, 0), height=270)

    def _page(self, result: Result) -> Element:
        wait = self.lobby.game.view.between_rounds_refusal
        first = first_tries(self.shell.session).get(self.deal.day, result)
        sheet = paper(
            paragraph("did", wording.what_you_did(result), theme.HEADING, live=True),
            self.what_it_gained(),
            rule(),
            column(
                paragraph("meaning", wording.HOW_IT_SCORES, theme.NOTE),
                paragraph("medals", wording.MEDALS, theme.NOTE),
                gap=8,
            ),
            gap=18,
            justify=CENTRE,
            padding=(40, 16, 40, 16),
        )
        again = partial(self.shell.go_to, self.deal.key)
        review = self.shell.opener(History, "review", self.game, self.deal.title)
        share = Control(
            "copy",
            "Copy to share" if first == result else "Share first try",
            partial(self._copy, first),
            "C",
            Look.PRIMARY,
            "Practice hands are not the day’s own" if self.lobby.is_practice else None,
            order=-1,
            width=270,
        )
        ways = row(
            Control("close", "Calendar", self._back_to_the_calendar, "Esc", order=1, width=190),
            Control("review", "Full review", review, "V", width=200),
            note("copied", self._copied, align=CENTRE, live=True),
            Control(
                "again", "Play it again", again, "R", refusal=wait, tip="For practice", width=230
            ),
            share,
            gap=16,
            height=60,
        )
        body = row(sheet, self._costliest_mistake(), gap=GAP, height=FILL)
        return column(self._score(result, first), body, ways, gap=16, padding=(24, 18, 24, 24))

    def _back_to_the_calendar(self) -> None:
        leave_for_the_lobby(self.shell, self._calendar(self.shell, self.deal.day))

    def _copy(self, result: Result) -> None:
        self._copied = copy(wording.to_share(self.deal, result))

    def _costliest_mistake(self) -> Group:
        if not self.mistakes or self.review is None:
            title, words = "No mistakes", "No move cost you anything."
            if self.review is None:
                title, words = "Mistakes", NoAnswer.PENDING.value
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
