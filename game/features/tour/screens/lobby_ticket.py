"""The lobby's ticket to the Tour."""

from game.features.tour.progress import MOST_STARS, tour_so_far
from game.features.tour.screens.prizes import Prizes, trophy
from game.features.tour.screens.tour import TourScreen
from game.play.rooms import PRIZE_ROOMS
from game.window.screens.illustrations import star
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Frame, Group, Look, Text
from game.window.ui.groups import column, heading, row
from game.window.ui.surfaces import paper

_CABINET = Frame((36, 20, 12), radius=8, foot=(84, 50, 28))
_NOT_WON = 0.2  # the opacity of a trophy


def tour_ticket(shell: Shell) -> Group:
    """The stars so far, and the trophies in their cabinet."""
    tour = tour_so_far(shell.session)
    total = Text("tour.stars", f"{tour.stars} of {MOST_STARS}", theme.CAPTION)
    total = total._replace(spoken=f"{tour.stars} of {MOST_STARS} stars")
    title = column(
        heading("tour.name", "The Tour", height=32), row(star(20), total, gap=6, height=22)
    )
    go = Control("tour", "Open", shell.opener(TourScreen), "T")
    go = go._replace(finish=theme.CHOSEN, spoken="The Tour", width=130, height=42)
    won = tour.won_rooms
    trophies = (trophy(room, 52, 1 if room in won else _NOT_WON) for room in PRIZE_ROOMS)
    words = f"Prizes: {len(won)} of {len(PRIZE_ROOMS)} won"
    cabinet = Control(
        "tour.prizes",
        "",
        shell.opener(Prizes),
        look=Look.BARE,
        tip=words,
        tip_is_below=True,
        content=row(*trophies, gap=8, justify=CENTRE, frame=_CABINET),
        spoken=words,
        height=60,
    )
    return paper(row(title, go, height=54), cabinet, gap=3, padding=(14, 5, 12, 10))
