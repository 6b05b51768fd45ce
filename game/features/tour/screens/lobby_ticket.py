"""The lobby's ticket to the Tour."""

from game.features.tour.progress import MOST_STARS, Tour, tour_so_far
from game.features.tour.screens.tour import TourScreen
from game.features.tour.stops import STARS_TO_OPEN
from game.play.rooms import ROOMS
from game.window.screens.illustrations import star
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.elements import FIT, Control, Frame, Group, Text
from game.window.ui.groups import heading, icon, row, stack
from game.window.ui.surfaces import paper


def tour_ticket(shell: Shell) -> Group:
    """The stars so far, and a mark for each room."""
    tour = tour_so_far(shell.session)
    total = Text("tour.stars", f"{tour.stars} of {MOST_STARS}", theme.LABEL, width=FIT)
    total = total._replace(spoken=f"{tour.stars} of {MOST_STARS} stars")
    go = Control("tour", "Open", shell.opener(TourScreen), "T")
    go = go._replace(finish=theme.CHOSEN, spoken="The Tour", width=130, height=42)
    stops = row(*(_stop(tour, room) for room in STARS_TO_OPEN), gap=1)
    return paper(
        row(heading("tour.name", "The Tour"), star(24), total, gap=6, height=38),
        row(stops, go, height=46),
        padding=(14, 8, 12, 10),
    )


def _stop(tour: Tour, room_id: str) -> Group:
    room, is_open = ROOMS[room_id], room_id in tour.open_rooms
    sign = "tick" if room_id in tour.finished_rooms else room.emblem if is_open else "lock"
    frame = (
        Frame(theme.rgb(room.ground), radius=12)
        if is_open
        else Frame(theme.PAPER_DARK, theme.RULE, 12)
    )
    return stack(
        icon(sign, 14, theme.TEXT if is_open else theme.INK_SOFT), frame=frame, width=24, height=24
    )
