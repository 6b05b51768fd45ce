"""The card back: a pattern and a medallion, in a room's colours and with its emblem."""

from art.back_patterns import PATTERNS
from art.geometry import stamp
from art.icons import emblem
from art.motifs import DOT, LEAF, LILY, SPARK, rosette, wheel
from art.paint import WHITE, mix
from art.stock import printed
from art.svg import both_sides, document, fill, line, oval, placed, rounded_box, shape
from game.play.rooms import Room

CELL = 20
HALF_WIDTH, HALF_HEIGHT = 100, 150


def card_back(room: Room) -> str:
    return document(250, 350, back_design(room))


def back_design(room: Room) -> str:
    deep, field, wire, gilt = room.back
    if room.id in PATTERNS:
        middle = PATTERNS[room.id](room)
    else:
        end = _corners(deep, gilt) + _finial(deep, gilt)
        middle = _trellis(wire, gilt) + end + placed(end, 0, 0, turn=180) + _medallion(deep, gilt)
    card = printed(
        fill(rounded_box(11, 11, 228, 328, 8), field),
        placed(middle, 125, 175),
        line(rounded_box(17, 17, 216, 316, 4), gilt, 2.2),
        line("M25 25H225V325H25Z", gilt, 1.2),
    )
    return card + emblem(room.emblem, 125, 175, 68, gilt)


def _trellis(wire: str, gilt: str) -> str:
    wires = ""
    for offset in range(-HALF_WIDTH - HALF_HEIGHT + CELL, HALF_WIDTH + HALF_HEIGHT, CELL):
        left = max(-HALF_WIDTH, -HALF_HEIGHT - offset)
        right = min(HALF_WIDTH, HALF_HEIGHT - offset)
        wires += f"M{left} {left + offset}L{right} {right + offset}"
    sparks = "".join(
        stamp(SPARK, complex(x, y), 4.6)
        for x in range(CELL - HALF_WIDTH, HALF_WIDTH, CELL)
        for y in range(CELL // 2 - HALF_HEIGHT, HALF_HEIGHT, CELL)
        if abs(complex(x, y)) > 66
    )
    return both_sides(line(wires, wire, 1.5)) + fill(sparks, gilt)


def _corners(deep: str, gilt: str) -> str:
    rays = "".join(stamp(LEAF, 3 + 3j, turn * 12) for turn in (-0.26 + 0.97j, -0.71 + 0.71j))
    rays += stamp(LEAF, 3 + 3j, (-0.97 + 0.26j) * 12)
    fan = shape("M0 0H38A38 38 0 0 1 0 38Z", deep, 1.6, gilt)
    fan += line("M33 0A33 33 0 0 1 0 33", gilt, 0.8) + fill(rays, gilt)
    return both_sides(placed(fan, -HALF_WIDTH, -HALF_HEIGHT))


def _finial(deep: str, gilt: str) -> str:
    arch = "M-50 -48C-50 -92 -14 -92 0 -122C14 -92 50 -92 50 -48Z"
    scroll = line("M6 -73C14 -84 30 -82 32 -72C33 -66 26 -65 25 -69", gilt, 1.5)
    return shape(arch, deep, 2, gilt) + fill(stamp(LILY, -90j, 14), gilt) + both_sides(scroll)


def _medallion(deep: str, gilt: str) -> str:
    return (
        shape(rosette(24, 65, 73), deep, 2, gilt)
        + fill(wheel(DOT, 24, 62, 2.1), mix(gilt, WHITE, 0.4))
        + line(oval(0, 0, 53), gilt, 2.5)
    )
