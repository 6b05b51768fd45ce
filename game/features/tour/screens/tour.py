"""The Tour: its map, and a ticket for the chosen match."""

from functools import partial

from game.features.contests.records import Result
from game.features.contests.results import Results
from game.features.contests.screens.standings import bet_in_words
from game.features.tour.match import Match
from game.features.tour.matches import MATCHES, STARS_TO_OPEN
from game.features.tour.progress import MOST_STARS, star_goals, tour_so_far
from game.features.tour.screens.ending import Ending
from game.features.tour.screens.lesson_offer import lesson_offer
from game.features.tour.screens.match_result import MatchResult
from game.features.tour.screens.restart_match import ConfirmRestart
from game.features.tour.screens.tour_map import MAP, tour_map
from game.window.screens.base import Sheet
from game.window.screens.illustrations import poster_of, star
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FIT, Control, Element, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import (
    at,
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
from game.window.ui.surfaces import paper, rule

_TICKET = Box(MAP.right + 20, MAP.top, 340, MAP.height)
_TWO_LINES = 64  # characters that surely fit two lines of the ticket, at any size of window


class TourScreen(Sheet):
    title = "The Tour"
    key = "F7"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._results = shell.session.service(Results)
        self._played = self._results.rounds_played()
        here = self.lobby.venue_as(Match)
        is_under_way = here and not shell.session.mode.is_over
        begun = (m for m in MATCHES if 0 < self._played.get(m.key, 0) < m.rounds)
        self._chosen = (
            (here if is_under_way else None)
            or next(begun, None)
            or tour_so_far(self.shell.session).next_match
            or MATCHES[-1]
        )

    def describe(self) -> Element:
        tour = tour_so_far(self.shell.session)
        total = row(
            star(36),
            Text("stars", f"{tour.stars}", theme.FIGURE, width=FIT),
            note("stars.most", f"of {MOST_STARS}", width=FIT),
            gap=10,
            width=FIT,
            id="stars.total",
            spoken=f"{tour.stars} of {MOST_STARS} stars",
        )
        ending = Control(
            "ending", "The ending", self.shell.opener(Ending), "E", width=190, height=48
        )
        about = note("about", "Six rooms, with three short matches in each", width=FIT)
        body = stack(
            tour_map(tour, self._chosen, self._choose, self._pick), at(_TICKET, self._ticket())
        )
        return self.sheet(body, ending if tour.is_finished else about, total)

    def _ticket(self) -> Group:
        match, tour = self._chosen, tour_so_far(self.shell.session)
        room, stars = match.room, tour.stars_of(match)
        goals = (
            row(
                star(38, is_earned=number < stars),
                two_lines(
                    Text(f"goal.{number}", name, theme.LABEL), note(f"goal.{number}.how", how)
                ),
                gap=10,
                height=58,
                id=f"goal.{number}.line",
                spoken=f"{name}: {how}. {'Earned' if number < stars else 'Not earned yet'}",
            )
            for number, (name, how) in enumerate(star_goals(match).items())
        )
        deals = "Set deals" if match.pools else "Ordinary deals"
        terms = f"{deals}, {bet_in_words(match)}"
        outlook = self._outlook()
        third_line = 22 if len(outlook) > _TWO_LINES else 0
        return paper(
            poster_of(room, height=(128 if match.lesson else 178) - third_line),
            space(8),
            eyebrow("where", f"{room.name} · match {match.number} of {len(MATCHES)}", height=26),
            heading("name", match.name, theme.TITLE._replace(size=32), height=42, live=True),
            paragraph("idea", match.idea, theme.NOTE, live=True, height=78),
            note("terms", terms, height=30),
            *(part for goal in goals for part in (rule(), goal)),
            rule(),
            column(
                paragraph("next", outlook, theme.KEY, colour=theme.GOLD, align=CENTRE),
                justify=CENTRE,
                height=48 + third_line,
            ),
            space(),
            lesson_offer(self.shell, match)._replace(height=42) if match.lesson else None,
            space(8) if match.lesson else None,
            self._buttons(),
            padding=(16, 14, 16, 16),
        )

    def _outlook(self) -> str:
        tour = tour_so_far(self.shell.session)
        if self._refusal:
            return self._refusal
        if self._rounds_so_far:
            return f"{self._rounds_so_far} of {self._chosen.rounds} rounds played"
        closed = next((room for room in STARS_TO_OPEN if room not in tour.open_rooms), None)
        if closed is None:
            return "Every room is open"
        return tour.refusal(next(match for match in MATCHES if match.room.id == closed)) or ""

    @property
    def _refusal(self) -> str | None:
        """Why the chosen match cannot be played now."""
        match = self._chosen
        return tour_so_far(self.shell.session).refusal(match) or self.lobby.entry_refusal(match.key)

    @property
    def _rounds_so_far(self) -> int:
        """The rounds played of the chosen match, if it has been begun and not finished."""
        return self._played.get(self._chosen.key, 0) % self._chosen.rounds

    def _buttons(self) -> Group:
        match, wait = self._chosen, self.lobby.game.view.between_rounds_refusal
        is_here = match.key == self.lobby.game.name
        label = (
            "Go on"
            if self._rounds_so_far or (is_here and wait)
            else "Play again"
            if self._best_result
            else "Start match"
        )
        play = partial(self.shell.go_to, match.key)
        start = Control("start", label, play, "Enter", Look.PRIMARY, self._refusal)
        other, best = None, self._best_result
        if self._rounds_so_far:
            other = Control(
                "afresh",
                "Restart",
                self.shell.opener(ConfirmRestart, match),
                "R",
                refusal=self._refusal or wait,
            )
        elif best:
            other = Control(
                "result",
                "Result",
                self.shell.opener(MatchResult, match, best.game, TourScreen),
                "R",
            )
        buttons = (other._replace(width=92), start) if other else (start,)
        return row(*(each._replace(tip_is_below=True) for each in buttons), gap=8, height=60)

    @property
    def _best_result(self) -> Result | None:
        results = (each for each in self._results.all if each.contest == self._chosen.key)
        return max(results, key=lambda each: (each.stars, each.accuracy), default=None)

    def _choose(self, match: Match) -> None:
        self._chosen = match

    def _pick(self, match: Match) -> None:
        """A stop is chosen by the first click, and its match is started by the next."""
        if match is self._chosen and not tour_so_far(self.shell.session).refusal(match):
            self.shell.go_to(match.key)
        self._chosen = match
