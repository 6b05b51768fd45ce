"""Each room as the player sees it, in the units of the game's 1280 by 800 stage."""

from random import Random

from art.paint import BLACK, across, box, down, haze, mix, path, picture, stroke
from art.rooms import furniture, ornaments, table
from art.rooms.themed_walls import THEMED_WALLS
from art.rooms.walls import LEFT, RIGHT, TOP, WALLS, WIDE
from art.svg import placed
from game.play.rooms import Room
from game.window.table.furniture import FELT_SLOT

_FLOOR_TOP, _FLOOR_FOOT = 300, 770
# Its left half, without what the table hides.
_FLOOR = f"M{LEFT} {_FLOOR_TOP}H20V440L200 620L640 700V{_FLOOR_FOOT}H{LEFT}Z"
_FADE = 220  # at each side, for a window that is wider still


def scene(room: Room) -> str:
    """All that never moves. It runs past the stage, and the game lays it on the room's night."""
    source, night = Random(21), room.night
    drawing = (
        table.doubled(_floor(room))
        + (WALLS | THEMED_WALLS)[room.id](source)
        + box(LEFT, 110, WIDE, 104, down(110, 210, (night, 0), night))
        + box(LEFT, TOP - 2, WIDE, 92, down(TOP, TOP + 90, night, (night, 0)))
        + _side_fades(night)
        + placed(table.doubled(haze(table.half_ring(1.1), BLACK, 90, 0.9, 6)), 0, 16)
        + FELT_SLOT
        + ornaments.ribbon(room)
        + table.rail(room, source)
        + furniture.chip_rack(room)
        + furniture.shoe(room)
        + furniture.discard_tray(room)
        + furniture.salver(room)
    )
    return picture(1280, 800, drawing)


def sketch(room: Room) -> str:
    """The table in two shapes, which the game shows until the scene is drawn."""
    rail = path(table.ring(1), mix(room.rail[1], room.night, 0.25))
    return picture(1280, 800, rail + FELT_SLOT)


def felt(room: Room) -> str:
    """It is apart from the scene, so that the game can lay it on any room's table."""
    return picture(1280, 800, table.felt(room))


def sketch_of_felt(room: Room) -> str:
    return picture(1280, 800, path(table.ring(0), table.lamplight(room)))


def _floor(room: Room) -> str:
    def fading(colour: str, opacity: float) -> tuple[tuple[str, float], ...]:
        return tuple((colour, opacity * share) for share in (0, 0.8, 1, 0.8, 0))

    drawing = path(_FLOOR, down(_FLOOR_TOP, _FLOOR_FOOT, *fading(room.floor, 1)))
    if room.id in ("basic", "harbour", "free-bet"):
        boards = "".join(
            f"M{LEFT} {y}H{60 if y < 500 else 640}" for y in range(_FLOOR_TOP, _FLOOR_FOOT, 16)
        )
        return drawing + stroke(boards, down(_FLOOR_TOP, _FLOOR_FOOT, *fading(BLACK, 0.55)), 1.6)
    spots = [
        (x, y)
        for x in range(LEFT, 640, 40)
        for y in range(_FLOOR_TOP + 20, _FLOOR_FOOT, 40)
        if not table.is_on_the_felt(x + 20, y)
    ]
    ink = down(_FLOOR_TOP, _FLOOR_FOOT, *fading(room.accent, 0.13))
    lattice = "".join(f"M{x} {y}l20-20 20 20-20 20Z" for x, y in spots)
    lozenges = "".join(f"M{x + 17} {y}l3-4 3 4-3 4Z" for x, y in spots)
    return drawing + stroke(lattice, ink) + path(lozenges, ink)


def _side_fades(night: str) -> str:
    tall = _FLOOR_FOOT - TOP
    left = box(LEFT - 60, TOP, _FADE + 60, tall, across(LEFT, LEFT + _FADE, night, (night, 0)))
    fade = across(RIGHT - _FADE, RIGHT, (night, 0), night)
    return left + box(RIGHT - _FADE, TOP, _FADE + 60, tall, fade)
