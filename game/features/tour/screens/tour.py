"""The Tour: its map, and a ticket for the chosen stop."""

from functools import partial

from game.features.tour.progress import MOST_STARS, how_to_win_the_prize, star_goals, tour_so_far
from game.features.tour.results import StopResults
from game.features.tour.screens.ending import Ending
from game.features.tour.screens.prizes import Prizes, prize_picture
from game.features.tour.screens.tour_map import MAP, tour_map
from game.features.tour.stop import Stop
from game.features.tour.stops import STARS_TO_OPEN, STOPS
from game.text.plurals import counted
from game.text.seats import owner_name
from game.window.screens.base import Sheet
from game.window.screens.illustrations import star
from game.window.shell import Shell
from game.window.table.portraits import Mood, portrait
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
        self._played = shell.session.service(StopResults).under_way()
        here = self.lobby.venue_as(Stop)
        is_under_way = here and not shell.session.mode.is_over
        begun = (stop for stop in STOPS if stop.key in self._played)
        self._chosen = (
            (here if is_under_way else None)
            or next(begun, None)
            or tour_so_far(self.shell.session).next_stop
            or STOPS[-1]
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
        prizes = Control("prizes", "Prizes", self.shell.opener(Prizes), "P", width=150, height=48)
        body = stack(
            tour_map(tour, self._chosen, self._choose, self._pick), at(_TICKET, self._ticket())
        )
        return self.sheet(body, ending if tour.is_finished else None, prizes, total)

    def _ticket(self) -> Group:
        stop, tour = self._chosen, tour_so_far(self.shell.session)
        room, stars = stop.room, tour.stars_of(stop)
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
            for number, (name, how) in enumerate(star_goals(stop).items())
        )
        faces = row(*(portrait(seat, 46) for seat in stop.rivals), gap=2, width=FIT)
        against = (
            f"{stop.format.rounds} rounds"
            if len(stop.rivals) > 1
            else f"{stop.format.rounds} rounds against {owner_name(stop.rivals[0])}"
        )
        terms = row(faces, note("terms", against), gap=8, height=50)
        outlook = self._outlook()
        third_line = 22 if len(outlook) > _TWO_LINES else 0
        return paper(
            self._prize()._replace(height=150 - third_line),
            space(8),
            eyebrow("where", f"{room.name} · stop {stop.number} of {len(STOPS)}", height=26),
            heading("name", stop.name, theme.TITLE._replace(size=32), height=42, live=True),
            paragraph("idea", stop.idea, theme.NOTE, live=True, height=78),
            terms,
            *(part for goal in goals for part in (rule(), goal)),
            rule(),
            column(
                paragraph("next", outlook, theme.KEY, colour=theme.GOLD, align=CENTRE),
                justify=CENTRE,
                height=48 + third_line,
            ),
            space(),
            self._buttons(),
            padding=(16, 14, 16, 16),
        )

    def _prize(self) -> Control:
        """The prize of the chosen stop's room."""
        room = self._chosen.room
        is_won = room.id in tour_so_far(self.shell.session).won_rooms
        words = f"You have won the {room.name} prize" if is_won else f"The {room.name} prize"
        caption = Text("prize.name", words, theme.KEY, theme.GOLD, CENTRE, spoken="", height=24)
        return Control(
            "prize",
            words,
            self.shell.opener(Prizes),
            look=Look.BARE,
            tip="Choose what to use" if is_won else how_to_win_the_prize(room.id),
            tip_is_below=True,
            content=prize_picture(room, Mood.PLEASED if is_won else Mood.CALM, 96, caption),
        )

    def _outlook(self) -> str:
        tour = tour_so_far(self.shell.session)
        if self._refusal:
            return self._refusal
        if self._rounds_so_far:
            return f"{counted(self._rounds_so_far, 'round', 'rounds')} played"
        closed = next((room for room in STARS_TO_OPEN if room not in tour.open_rooms), None)
        if closed is None:
            return "Every room is open"
        return tour.refusal(next(stop for stop in STOPS if stop.room.id == closed)) or ""

    @property
    def _refusal(self) -> str | None:
        """Why the chosen stop cannot be played now."""
        stop = self._chosen
        return tour_so_far(self.shell.session).refusal(stop) or self.lobby.entry_refusal(stop.key)

    @property
    def _rounds_so_far(self) -> int:
        """The rounds played of the chosen stop, if it has been begun and not finished."""
        return self._played.get(self._chosen.key, 0)

    def _buttons(self) -> Group:
        stop, wait = self._chosen, self.lobby.game.view.between_rounds_refusal
        label = "Play again" if tour_so_far(self.shell.session).stars_of(stop) else "Play"
        if self._rounds_so_far or (stop.key == self.lobby.game.name and wait):
            label = "Go on"
        play = partial(self.shell.go_to, stop.key)
        start = Control("start", label, play, "Enter", Look.PRIMARY, self._refusal)
        return row(start._replace(tip_is_below=True), height=60)

    def _choose(self, stop: Stop) -> None:
        self._chosen = stop

    def _pick(self, stop: Stop) -> None:
        """A stop is chosen by the first click, and its stop is started by the next."""
        if stop is self._chosen and not tour_so_far(self.shell.session).refusal(stop):
            self.shell.go_to(stop.key)
        self._chosen = stop
