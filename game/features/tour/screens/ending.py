"""The end of the Tour."""

from game.features.tour.progress import MOST_STARS, stops_in, tour_so_far
from game.features.tour.results import StopResults
from game.features.tour.stops import STARS_TO_OPEN, STOPS
from game.play.rooms import ROOMS, Room
from game.play.settings import Speed
from game.play.wins import Win
from game.window.screens.base import Guarded, Sheet
from game.window.screens.core_links import leave_for_the_lobby
from game.window.screens.illustrations import artwork, poster_of, star
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table import celebration
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FIT, Control, Element, Frame, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import column, eyebrow, heading, paragraph, row, space, stack

_SPARKS_LAST = 3.0  # seconds


class Ending(Guarded, Sheet):
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._results = shell.session.service(StopResults)
        self._age = _SPARKS_LAST if shell.settings.speed is Speed.INSTANT else 0.0
        shell.play(Sound.JACKPOT)

    @property
    def room(self) -> Room:
        return ROOMS["penthouse"]

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        is_sparkling, self._age = self._age < _SPARKS_LAST, self._age + seconds
        return is_sparkling

    def describe(self) -> Element:
        tour, played = tour_so_far(self.shell.session), self._results.all
        moves, slips = sum(each.moves for each in played), sum(each.slips for each in played)
        is_champion = tour.has_won(STOPS[-1])
        title = "You are the Tour’s champion" if is_champion else "You have finished the Tour"
        last_word = (
            "Lion’s crown is yours." if is_champion else "The final table is still there to be won."
        )
        story = (
            f"From one deck at the house table to the top floor, you made {moves - slips:,} right "
            f"moves of {moves:,}, and hold {tour.stars} of {MOST_STARS} stars. "
            f"{last_word}"
        )
        lobby = Control(
            "lobby",
            "To the lobby",
            lambda: leave_for_the_lobby(self.shell),
            "Enter",
            Look.PRIMARY,
            width=300,
        )
        rematch = Control("again", "Try the final table again", self.shell.session.new_game, "R")
        ways = None if is_champion else rematch._replace(width=340), lobby
        page = column(
            artwork("cup.svg", 240, 224),
            eyebrow("where", "The top floor", align=CENTRE, height=26),
            heading(
                "title",
                title,
                theme.TITLE._replace(size=54, gilt=True),
                align=CENTRE,
                height=74,
            ),
            paragraph("story", story, align=CENTRE, live=True, width=860),
            space(),
            row(*map(self._room, STARS_TO_OPEN), gap=18, justify=CENTRE, height=212),
            space(),
            row(self.close_button("Back")._replace(width=180), space(), *ways, gap=16, height=60),
            padding=(24, 18, 24, 24),
        )
        return self.on_wallpaper(stack(page, stack(art=self._draw_sparks)))

    def _draw_sparks(self, canvas: Canvas, _: Box) -> None:
        celebration.draw_sparks(canvas, Win.HUGE, self._age / _SPARKS_LAST)

    def _room(self, room_id: str) -> Group:
        room, tour = ROOMS[room_id], tour_so_far(self.shell.session)
        stars = sum(map(tour.stars_of, stops_in(room_id)))
        name = Text(
            f"room.{room_id}",
            room.name,
            theme.HEADING._replace(size=23),
            theme.INK,
            CENTRE,
            height=32,
        )
        count = Text(f"room.{room_id}.stars", f"{stars} of 9", theme.CAPTION, theme.INK, width=FIT)
        return column(
            poster_of(room, height=140),
            name,
            row(star(20), count, gap=6, justify=CENTRE, height=24),
            padding=(8, 8, 8, 8),
            frame=Frame(theme.PAPER, radius=4),
            width=176,
            id=f"room.{room_id}.all",
            spoken=f"{room.name}: {stars} of 9 stars",
        )
