"""The strip of standings above the table."""

from game.features.tournaments import news
from game.features.tournaments.tournament import Standing, Tournament
from game.model.money import short_dollars
from game.model.spots import Seat
from game.text.seats import name_or_you
from game.window.table import layout
from game.window.table.portraits import Mood, portrait
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FIT, Frame, Group, Text
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import at, column, icon, row, stack

HEIGHT = 54
_STRIP = Box(14, layout.TOP_BAR_HEIGHT + 2, STAGE.width - 28, HEIGHT - 6)
_CELL = 246  # its width
_USUAL = Frame((44, 40, 48), (96, 90, 100), radius=10, line=1.2, foot=(22, 20, 26))
_OWN = Frame((84, 66, 34), theme.GOLD, radius=10, line=1.4, foot=(38, 30, 20))
_IN_DANGER = Frame((92, 24, 36), (240, 110, 110), radius=10, line=1.4, foot=(44, 12, 20))
_NAME = theme.HEADING._replace(size=20)
_FADED = 0.4  # the face of a seat that is out


def standings_strip(now: Tournament, lit: Seat | None) -> Group:
    """Every seat in order, with its gap to the leader. The `lit` one stands out in gold."""
    cells = (_cell(now, standing, standing.seat == lit) for standing in now.standings)
    strip = at(_STRIP, row(*cells, gap=5.5, justify=CENTRE))
    return stack(strip, art=_draw_band, id="standings", spoken=news.standings_in_words(now))


def _draw_band(canvas: Canvas, _: Box) -> None:
    """It reaches up under the top bar, so that no scrap of the room's sign shows above it."""
    band = canvas.bounds._replace(top=0, height=layout.TOP_BAR_HEIGHT + HEIGHT)
    canvas.fill(band, (8, 6, 10, 240))


def _cell(now: Tournament, standing: Standing, is_lit: bool) -> Group:
    seat, name = standing.seat, f"standing.{standing.seat.place}"
    is_in_danger, is_first = seat in now.in_danger, standing.rank == 1
    is_out = standing.is_out and not now.is_over
    ink = theme.TEXT_SOFT if is_out else theme.TEXT
    who, gap = name_or_you(seat), news.gap(now, standing)
    top = row(
        Text(f"{name}.name", who, theme.for_a_name(who, _NAME), ink),
        Text(name, short_dollars(standing.chips), theme.BUTTON._replace(size=20), ink, width=FIT),
        gap=6,
        height=23,
    )
    is_alone_in_front = is_first and now.standings[1].rank > 1
    below = row(
        icon("crown", 16) if is_alone_in_front else None,
        Text(f"{name}.gap", gap, theme.KEY, theme.GOLD if is_first else theme.TEXT_SOFT),
        Text(f"{name}.danger", "Danger", theme.KEY, theme.LOSS, width=FIT)
        if is_in_danger
        else None,
        gap=4,
        height=20,
    )
    mood = Mood.DISMAYED if is_in_danger or is_out else Mood.CALM
    frame = _OWN if is_lit else _USUAL
    if is_in_danger:
        frame = _IN_DANGER._replace(edge=theme.GOLD) if is_lit else _IN_DANGER
    return row(
        Text(
            f"{name}.rank",
            str(standing.rank),
            theme.HEADING,
            theme.GOLD if is_first else ink,
            CENTRE,
            width=18,
        ),
        portrait(seat, 44, mood, _FADED if is_out else 1),
        column(top, below, justify=CENTRE),
        gap=5,
        padding=(7, 0, 9, 0),
        frame=frame,
        width=_CELL,
    )
