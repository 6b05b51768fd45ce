"""The map of the Tour: its road, its rooms and a stop for each stop."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from pygame import Surface

from game.asset_paths import asset_path
from game.features.tour.progress import Tour, host_of, stops_in
from game.features.tour.stop import Stop
from game.features.tour.stops import STARS_TO_OPEN, STOPS
from game.play.rooms import ROOMS
from game.text.plurals import counted
from game.text.seats import owner_name
from game.window.screens.illustrations import poster_of, star_row
from game.window.table.portraits import portrait
from game.window.ui import shapes, theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FIT, Control, Element, Frame, Group, Look, Text
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import at, column, icon, inset, row, stack

MAP = Box(24, 84, 872, 692)
_ROOMS = dict(
    zip(
        STARS_TO_OPEN,
        ((170, 352), (440, 340), (710, 352), (710, 658), (440, 646), (170, 658)),
        strict=True,
    )
)
_START, _END = (50, 352), (54, 658)
_CARD = (255, 252, 242)
_LOCKED = (61, 64, 56)
_ROOM_FOR_A_FACE = 14  # by which a duel's stop is wider


def _stop(stop: Stop) -> Point:
    """The road runs right along the top of the map, and back along its foot."""
    x, y = _ROOMS[stop.room.id]
    return x + 72 * ((stop.number - 1) % 3 - 1) * (1 if y < MAP.y else -1), y


def _road(stops: list[Point]) -> str:
    data = f"M{stops[0][0]} {stops[0][1]}"
    for (x, y), (to_x, to_y) in pairwise(stops):
        if x == to_x:
            data += f"H806Q862 {y} 862 {y + 56}V{to_y - 56}Q862 {to_y} 806 {to_y}H{to_x}"
        else:
            data += f"C{(x + to_x) / 2} {y} {(x + to_x) / 2} {to_y} {to_x} {to_y}"
    return data


def _render(size: tuple[int, int], travelled: int) -> Surface:
    stops = [_START, *map(_stop, STOPS), _END]
    roads = (
        (stops, "#ad9964", "#fffaea", "#9c8b60"),
        (stops[: travelled + 1], "#6d1824", "#ad3140", "#f7dc92"),
    )
    drawing = "".join(
        f'<path d="{_road(some)}" fill="none" stroke="{colour}" stroke-width="{width}" {dash}/>'
        for some, *colours in roads
        for colour, width, dash in zip(
            colours, (13, 10, 1.6), ("", "", 'stroke-dasharray="5 7"'), strict=True
        )
    )
    start = f'cx="{_START[0]}" cy="{_START[1]}" r="8"'
    drawing += f'<circle {start} fill="#fff" stroke="#962634" stroke-width="4"/>'
    country = shapes.elements_of(asset_path("tour.svg").read_text("utf-8"))
    on_the_map = f'{country}<g transform="translate({-MAP.left} {-MAP.top})">{drawing}</g>'
    scale = f"scale({size[0] / MAP.width} {size[1] / MAP.height})"
    return shapes.draw_opaque_svg(f'<g transform="{scale}">{on_the_map}</g>', size).convert()


def _draw(travelled: int, canvas: Canvas, box: Box) -> None:
    size = canvas.to_rect(box).size
    image = canvas.later(("tour", size, travelled), partial(_render, size, travelled))
    if image:
        canvas.place(image, box.centre)
    else:
        canvas.fill(box, theme.PAPER_DARK)


def tour_map(
    tour: Tour, chosen: Stop, choose: Callable[[Stop], None], pick: Callable[[Stop], None]
) -> Group:
    """The map. A click on a stop calls `pick`, and the arrow keys call `choose`."""
    furthest = max((m.number for m in STOPS if tour.stars_of(m)), default=0)
    cup = stack(icon("awards", 22), frame=Frame(theme.INK, theme.GOLD, radius=18, line=2))
    return stack(
        at(MAP, art=partial(_draw, furthest + 1)),
        at(Box.around(_END, 36, 36), cup),
        *(part for room in _ROOMS for part in _room(tour, room)),
        *(part for stop in STOPS for part in _stop_marks(tour, stop, chosen, choose, pick)),
    )


def _room(tour: Tour, room_id: str) -> Iterator[Element]:
    room, (x, y), is_open = ROOMS[room_id], _ROOMS[room_id], room_id in tour.open_rooms
    veil = None if is_open else stack(frame=Frame((207, 200, 180, 110), radius=0))
    ink = theme.rgb(room.ground) if is_open else theme.INK_SOFT
    name = Text(
        f"room.{room_id}", room.name, theme.HEADING._replace(size=23), ink, CENTRE, spoken=""
    )
    yield at(
        Box(x - 86, y - 236, 172, 200),
        column(
            stack(poster_of(room), veil, height=156), name._replace(height=36), padding=(8, 8, 8, 0)
        ),
        frame=Frame(_CARD, theme.RULE, radius=3, line=1),
    )
    if not is_open:
        words = Text(
            f"needs.{room_id}", f"Needs {STARS_TO_OPEN[room_id]} stars", theme.CAPTION, width=FIT
        )
        words = words._replace(spoken=f"{room.name} needs {STARS_TO_OPEN[room_id]} stars")
        lock = row(
            icon("lock", 18),
            words,
            gap=8,
            padding=inset(14),
            width=FIT,
            frame=Frame(_LOCKED, radius=15),
        )
        yield at(Box.around((x, y + 46), 190, 30), lock)


def _stop_marks(
    tour: Tour,
    stop: Stop,
    chosen: Stop,
    choose: Callable[[Stop], None],
    pick: Callable[[Stop], None],
) -> Iterator[Element]:
    (x, y), stars, is_chosen = _stop(stop), tour.stars_of(stop), stop is chosen
    ground, refusal = theme.rgb(stop.room.ground), tour.refusal(stop)
    frame, ink, size = Frame(_CARD, (156, 139, 96), radius=19), theme.INK_SOFT, 38
    if is_chosen:
        frame, ink, size = (
            Frame(theme.PRIMARY.top, theme.CLARET, 26, 3, foot=theme.PRIMARY.foot),
            theme.INK,
            52,
        )
    elif stars:
        frame, ink, size = Frame(ground, theme.WHITE, radius=22, line=2), theme.TEXT, 44
    elif not refusal:
        frame, ink, size = Frame(_CARD, theme.CLARET, radius=22, line=3), theme.INK, 44
    name = f"stop.{stop.number}"
    style = theme.HEADING if is_chosen else theme.BUTTON._replace(size=20)
    mark: Element = Text(f"{name}.number", str(stop.number), style, ink, CENTRE, spoken="")
    title = stop.name
    if stop is stops_in(stop.room.id)[-1]:
        host, size = host_of(stop.room.id), size + _ROOM_FOR_A_FACE
        mark, frame = portrait(host, size - 4), frame._replace(radius=size / 2)
        title = f"{title}, with {owner_name(host)}"
    disc = stack(mark, frame=frame)
    state = refusal or counted(stars, "star", "stars")
    control = Control(name, "", partial(pick, stop), look=Look.BARE, content=disc, chosen=is_chosen)
    yield at(
        Box.around((x, y), size, size),
        control._replace(
            spoken=f"Stop {stop.number}, {title}: {state}",
            has_cursor=is_chosen,
            select=partial(choose, stop),
        ),
    )
    if stars:
        yield at(
            Box.around((x, y + 41), 66, 24), star_row(stars, 18), frame=Frame(ground, radius=12)
        )
