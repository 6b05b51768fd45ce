"""A calendar of the days' deals, with the score of each first try."""

import calendar
from datetime import date, timedelta
from functools import partial

from game.features.daily import days, wording
from game.features.daily.days import FIRST_DAY, HANDS, DaysDeal, day_in_words, deal_of
from game.features.daily.points import MEDALS_FOR_A_TROPHY, medal_for
from game.features.daily.records import Result
from game.features.daily.results import Results, first_tries, medal_days
from game.features.daily.screens.day_marks import marks_row, medal_picture, trophy_picture
from game.features.daily.screens.day_result import DayResult
from game.play.rooms import ROOMS, Room
from game.text.plurals import counted
from game.window.screens.base import GAP, Sheet
from game.window.shell import Shell
from game.window.table.card_art import Deck, draw_hand
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import (
    column,
    eyebrow,
    heading,
    note,
    paragraph,
    row,
    space,
    stack,
    two_lines,
)
from game.window.ui.surfaces import paper

_WEEKS = calendar.Calendar()
_STEPS = {"Left": timedelta(-1), "Right": timedelta(1), "Up": timedelta(-7), "Down": timedelta(7)}


class Days(Sheet):
    title = "Today’s deal"
    key = "F8"
    gives_way = True

    def __init__(self, shell: Shell, day: date | None = None) -> None:
        super().__init__(shell)
        self._played = shell.session.service(Results).rounds_played()
        self._today = days.today()
        # A deal with an open hand must be finished first.
        here = self.lobby.venue_as(DaysDeal) if self.lobby.game.view.is_open else None
        self._chosen = day or (here.day if here else self._today)

    @property
    def room(self) -> Room:
        return ROOMS["european"]

    def advance(self, seconds: float) -> bool:
        """Move on to the new day at midnight."""
        before, self._today = self._today, days.today()
        if self._chosen == before and not self._rounds_so_far(before):
            self._chosen = self._today
        return self._today != before

    def unanswered(self, key: str) -> None:
        """An arrow goes on into the month before or after."""
        if key in _STEPS and FIRST_DAY <= self._chosen + _STEPS[key] <= self._today:
            self._chosen += _STEPS[key]

    def describe(self) -> Element:
        results = first_tries(self.shell.session)
        month = self._chosen.replace(day=1)
        earlier, later = month - timedelta(days=1), (month + timedelta(days=31)).replace(day=1)
        before = Control(
            "earlier", "Earlier", partial(self._choose, earlier), "PageUp", width=190, rapid=True
        )
        after = Control(
            "later", "Later", partial(self._choose, later), "PageDown", width=190, rapid=True
        )
        top = row(
            before._replace(
                refusal="That is before the first deal" if earlier < FIRST_DAY else None
            ),
            heading(
                "month", f"{month:%B %Y}", theme.TITLE._replace(size=32), align=CENTRE, live=True
            ),
            after._replace(refusal="That month has not begun" if later > self._today else None),
            height=48,
        )
        names = (
            note(f"weekday.{n}", calendar.day_abbr[n], align=CENTRE, spoken="") for n in range(7)
        )
        weeks = (
            row(
                *(
                    self._day(day, results.get(day)) if day.month == month.month else stack()
                    for day in week
                ),
                gap=8,
                height=FILL,
            )
            for week in _WEEKS.monthdatescalendar(month.year, month.month)
        )
        trophy = _trophy(month, len(medal_days(month, results)))
        page = paper(
            top, row(*names, gap=8, height=28), *weeks, trophy, gap=8, padding=(22, 20, 22, 14)
        )
        return self.sheet(row(page, self._about(results.get(self._chosen)), gap=GAP))

    def _day(self, day: date, result: Result | None) -> Element:
        name = _id_of(day)
        if not FIRST_DAY <= day <= self._today:
            return stack(note(name, str(day.day), align=CENTRE, spoken=""))
        state, colour = "Today" if day == self._today else "", theme.GOLD
        if result:
            state, colour = f"{result.points:,}", theme.TEXT
        elif self._rounds_so_far(day):
            state = "Begun"
        content = column(
            Text(f"{name}.number", str(day.day), theme.HEADING, align=CENTRE, spoken="", height=34),
            Text(f"{name}.state", state, theme.KEY, colour, CENTRE, height=24),
            justify=CENTRE,
        )
        medal = medal_for(result.points) if result else None
        if medal:
            content = row(content, medal_picture(medal, 46), padding=(4, 0, 8, 0))
        spoken = day_in_words(day)
        if result:
            points = result.points
            spoken += f": {wording.points_in_words(points)}. {wording.medal_in_words(points)}"
        is_chosen = day == self._chosen
        control = Control(
            name, "", partial(self._pick, day), look=Look.ROW, content=content, chosen=is_chosen
        )
        return control._replace(
            has_cursor=is_chosen,
            select=partial(self._choose, day),
            spoken=spoken,
            neighbours=tuple((key, _id_of(day + step)) for key, step in _STEPS.items()),
        )

    def _rounds_so_far(self, day: date) -> int:
        deal = deal_of(day)
        return self._played.get(deal.key, 0) % HANDS

    def _about(self, result: Result | None) -> Group:
        day, shell = self._chosen, self.shell
        deal, so_far = deal_of(day), self._rounds_so_far(day)
        is_here, wait = (
            deal.key == self.lobby.game.name,
            self.lobby.game.view.between_rounds_refusal,
        )
        label = "Go on" if so_far or (is_here and wait) else "Play it again" if result else "Play"
        refusal, take_part = (
            self.lobby.entry_refusal(deal.key),
            partial(shell.go_to, deal.key),
        )
        play = Control("play", label, take_part, "Enter", Look.PRIMARY, refusal)
        parts: list[Element] = [
            stack(art=partial(_draw_backs, shell.deck), height=150),
            paragraph("idea", wording.idea(is_practice=self.lobby.is_practice), align=CENTRE),
            paragraph(
                "terms",
                "There are no hints, and the first try is the one that counts.",
                theme.NOTE,
                align=CENTRE,
            ),
        ]
        if result:
            show = self.shell.opener(DayResult, deal, result.game, Days)
            score, medal = wording.points_in_words(result.points), medal_for(result.points)
            parts = [
                medal_picture(medal, 120) if medal else space(0),
                Text("score", score, theme.HEADING, theme.GOLD, CENTRE, live=True, height=36),
                marks_row(result, 26),
                Control("result", "Result, and share", show, "R", width=260, height=50),
                paragraph(
                    "terms",
                    "Playing it again does not change your score.",
                    theme.NOTE,
                    align=CENTRE,
                ),
            ]
        return self.cloth(
            eyebrow(
                "weekday", "Today" if day == self._today else f"{day:%A}", align=CENTRE, height=30
            ),
            heading("day", day_in_words(day), theme.TITLE, align=CENTRE, height=50, live=True),
            column(*parts, gap=18, justify=CENTRE, height=FILL),
            note("so-far", f"{so_far} of {HANDS} hands played", align=CENTRE, height=36)
            if so_far
            else None,
            paragraph("refusal", refusal, theme.KEY, colour=theme.WARNING, align=CENTRE)
            if refusal
            else None,
            space(6),
            play._replace(height=62),
            width=380,
        )

    def _choose(self, day: date) -> None:
        self._chosen = day

    def _pick(self, day: date) -> None:
        """A day is chosen by the first click, and played by the next."""
        if day == self._chosen:
            self.shell.go_to(deal_of(day).key)
        self._chosen = day


def _trophy(month: date, medals: int) -> Group:
    """The month's trophy, or how far off it is."""
    is_won, won = medals >= MEDALS_FOR_A_TROPHY, counted(medals, "medal", "medals")
    words = f"{wording.TROPHY} You have {won} in {month:%B}."
    if is_won:
        words = f"You won the {month:%B} trophy, and have {won} in the month."
    lines = two_lines(Text("trophy", words, theme.LABEL), note("medals", wording.MEDALS))
    return row(trophy_picture(60, is_won=is_won), lines, gap=14, height=62)


def _id_of(day: date) -> str:
    return f"day.{day.isoformat()}"


def _draw_backs(deck: Deck, canvas: Canvas, box: Box) -> None:
    draw_hand([None] * 10, deck, canvas, box)
