"""The card back: a gold trellis and medallion on navy."""

from art.geometry import stamp
from art.motifs import DOT, LEAF, LILY, SPARK, rosette, star, wheel
from art.palette import NAVY, PALE_GOLD
from art.stock import printed_card
from art.svg import both_sides, fill, line, oval, placed, rounded_box, shape

GILT = "#d9b14e"
DEEP_NAVY = "#121f48"
TRELLIS = "#3d5a9e"
CELL = 20
HALF_WIDTH, HALF_HEIGHT = 100, 150


def card_back() -> str:
    end = _corners() + _finial()
    return printed_card(
        fill(rounded_box(11, 11, 228, 328, 8), NAVY),
        placed(_trellis() + end + placed(end, 0, 0, turn=180) + _medallion(), 125, 175),
        line(rounded_box(17, 17, 216, 316, 4), GILT, 2.2),
        line("M25 25H225V325H25Z", GILT, 1.2),
    )


def _trellis() -> str:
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
    return both_sides(line(wires, TRELLIS, 1.5)) + fill(sparks, GILT)


def _corners() -> str:
    rays = "".join(stamp(LEAF, 3 + 3j, turn * 12) for turn in (-0.26 + 0.97j, -0.71 + 0.71j))
    rays += stamp(LEAF, 3 + 3j, (-0.97 + 0.26j) * 12)
    fan = shape("M0 0H38A38 38 0 0 1 0 38Z", DEEP_NAVY, 1.6, GILT)
    fan += line("M33 0A33 33 0 0 1 0 33", GILT, 0.8) + fill(rays, GILT)
    return both_sides(placed(fan, -HALF_WIDTH, -HALF_HEIGHT))


def _finial() -> str:
    arch = "M-50 -48C-50 -92 -14 -92 0 -122C14 -92 50 -92 50 -48Z"
    scroll = line("M6 -73C14 -84 30 -82 32 -72C33 -66 26 -65 25 -69", GILT, 1.5)
    return shape(arch, DEEP_NAVY, 2, GILT) + fill(stamp(LILY, -90j, 14), GILT) + both_sides(scroll)


def _medallion() -> str:
    return (
        shape(rosette(24, 65, 73), DEEP_NAVY, 2, GILT)
        + fill(wheel(DOT, 24, 62, 2.1), PALE_GOLD)
        + shape(oval(0, 0, 56), NAVY, 1.6, GILT)
        + fill(wheel(LEAF, 16, 26, 13.5, 11.25), TRELLIS)
        + shape(wheel(LEAF, 16, 18, 17), DEEP_NAVY, 1.2, GILT)
        + fill(star(8, 16, 40), GILT)
        + shape(oval(0, 0, 15), DEEP_NAVY, 1.5, PALE_GOLD)
        + fill(wheel(LEAF, 8, 1.5, 5.5), PALE_GOLD)
    )
