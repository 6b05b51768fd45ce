"""The lobby's tickets to the Tour and to today's deal."""

from functools import partial

from game.model.money import short_dollars
from game.play.contests import days
from game.play.contests.matches import STARS_TO_OPEN
from game.play.contests.tour import MOST_STARS, Tour
from game.play.rooms import ROOMS
from game.window.screens.trophies import star
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FIT, Control, Frame, Group, Text
from game.window.ui.groups import column, heading, icon, key_cap, note, row, stack, two_lines
from game.window.ui.surfaces import paper


def tour_ticket(shell: Shell) -> Group:
    tour = shell.session.career.tour
    total = Text("tour.stars", f"{tour.stars} of {MOST_STARS}", theme.LABEL, width=FIT)
    total = total._replace(spoken=f"{tour.stars} of {MOST_STARS} stars")
    go = Control("tour", "Open", partial(shell.open, "tour"), "T")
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


def day_ticket(shell: Shell) -> Group:
    today = days.today()
    state = "Ten hands, for everyone"
    if result := shell.session.career.days.get(today):
        cost = result.given_up
        state = f"Mistakes cost {short_dollars(cost)}" if cost else "A perfect score"
    month = Text(
        "today.month", f"{today:%b}".upper(), theme.EYEBROW._replace(spacing=0), align=CENTRE
    )
    leaf = column(
        stack(month, frame=Frame(theme.CLARET, radius=0), height=20),
        Text("today.day", str(today.day), theme.HEADING, theme.INK, CENTRE, height=32),
        frame=Frame(theme.PAPER, radius=3),
        width=48,
        height=52,
        spoken="",
    )
    words = two_lines(
        heading("today.name", "Today’s deal", theme.HEADING._replace(size=23)),
        note("today.state", state)._replace(style=theme.KEY),
    )
    content = row(
        leaf, words, key_cap("today.key", "D", theme.TEXT), gap=12, padding=(12, 0, 14, 0)
    )
    blue = theme.Finish((40, 70, 138), (24, 42, 88), theme.BRASS, theme.TEXT)
    return column(
        Control(
            "days", "", partial(shell.open, "days"), "D", finish=blue, content=content, height=72
        )
    )
