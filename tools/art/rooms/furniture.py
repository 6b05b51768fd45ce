"""What stands on the table. The game adds the cards in the shoe and in the tray."""

from random import Random

from art.back import back_design
from art.chips import CHIPS
from art.icons import emblem
from art.paint import (
    BLACK,
    IVORY,
    WHITE,
    across,
    box,
    down,
    ellipse,
    haze,
    mix,
    path,
    rectangle,
    stroke,
)
from art.svg import placed, rounded_box, transformed
from game.play.rooms import Room
from game.window.table import furniture
from game.window.table.furniture import RACK, SALVER, SHOE, TRAY

_ROLLS = ("1", "5", "5", "25", "100", "500", "100", "25", "5", "1")
_ROLL_LENGTHS = (8, 11, 9, 11, 10, 7, 11, 9, 11, 10)


def _shadow(outline: str, drop: float) -> str:
    return placed(haze(outline, BLACK, 22, 0.45) + path(outline, BLACK, opacity=0.35), 1, drop)


def chip_rack(room: Room) -> str:
    light, middle, dark = room.trim
    outline = rounded_box(-172, -26, 344, 52, 8)
    drawing = _shadow(outline, 3) + path(
        outline, across(-172, 172, dark, light, middle, light, dark)
    )
    drawing += box(-169, -23, 338, 46, "#0c0b0b", 5.5)
    stops = (BLACK, 0.7), (BLACK, 0.05), (WHITE, 0.16), (BLACK, 0.2), (BLACK, 0.75)
    source = Random(4)
    for place, (name, length) in enumerate(zip(_ROLLS, _ROLL_LENGTHS, strict=True)):
        chips = inlays = ""
        for top in (38.2 - chip * 3.7 for chip in range(length)):
            shift = source.uniform(1, 11)
            chips += rectangle(0, top, 30, 3.2)
            inlays += rectangle(shift, top, 4, 3.2) + rectangle(shift + 14, top, 4, 3.2)
        roll = box(0, 0, 30, 42, "#242222", 3) + path(chips, CHIPS[name].clay)
        roll += path(inlays, IVORY, opacity=0.85) + box(0, 0, 30, 42, across(0, 30, *stops), 2)
        drawing += placed(roll, place * 33.2 - 164.4, -21)
    return placed(drawing, RACK.x, RACK.y)


def _case(room: Room, width: float) -> str:
    """An open box seen from above, in the rail's colour or else in black."""
    is_matched = room.finish in ("wood", "lacquer", "paint")
    light, middle, dark = room.rail if is_matched else ("#4a4852", "#24222a", "#0b0a0e")
    outline = rounded_box(-width / 2, -46, width, 92, 10)
    top = down(-46, 46, light, middle, middle, mix(middle, dark, 0.3))
    side = box(-width / 2, -40, width, 95, dark, 10)
    return _shadow(outline, 12) + side + path(outline, top, edge=room.trim[1], width=1.2)


def shoe(room: Room) -> str:
    """The next card lies at the mouth, under a plate."""
    light, middle, dark = room.trim
    card = placed(placed(back_design(room), -125, -175), *furniture.NEXT_CARD[:2], 70 / 250, 90)
    plate = furniture.SHOE_PLATE
    drawing = _case(room, 168) + box(-78, -38, 154, 76, "#0c0a09", 4) + card
    drawing += placed(path(plate, BLACK, opacity=0.4), -3, 0)
    drawing += path(plate, down(-43, 43, light, middle, mix(middle, dark, 0.6)), edge=dark)
    drawing += emblem(room.emblem, -18, 0, 13, dark)
    return placed(drawing, SHOE.x, SHOE.y, turn=-SHOE.angle)


def discard_tray(room: Room) -> str:
    drawing = _case(room, 124) + box(-54, -38, 108, 76, mix(room.felt[1], BLACK, 0.6), 5)
    drawing += box(-52.5, -30, 105, 67, mix(*room.felt, 0.6), 4)
    drawing += stroke(rounded_box(-45, -23, 90, 53, 3), room.accent, 0.9, opacity=0.4)
    drawing += emblem(room.emblem, 0, 3, 28, room.accent, 0.55)
    return placed(drawing, TRAY.x, TRAY.y, turn=-TRAY.angle)


def salver(room: Room) -> str:
    """The dish that the bankroll stands on."""
    light, middle, dark = room.trim
    drawing = ellipse(0, 3, 76, 33, mix(dark, BLACK, 0.5))
    drawing += ellipse(0, 0, 76, 33, across(-76, 76, dark, light, middle, dark))
    drawing += ellipse(0, 0, 73, 30.5, room.felt[1])
    drawing += transformed("scale(1 .6)", emblem(room.emblem, 0, 0, 54, room.accent, 0.3))
    return placed(drawing, SALVER.x, SALVER.y)
