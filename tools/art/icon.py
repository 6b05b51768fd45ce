"""The window icon: two cards on green felt."""

from art.geometry import stamp
from art.palette import GOLD, INK, STOCK
from art.suits import COLOURS, OUTLINES
from art.svg import document, fill, placed, rounded_box, shape

FELT = "#17714a"


def icon() -> str:
    return document(
        64,
        64,
        shape(rounded_box(1.5, 1.5, 61, 61, 13), FELT, 3, GOLD),
        placed(_card("H", -4 - 6j, 0.17), 24, 31, turn=-14),
        placed(_card("S", 0, 0.26), 40, 34, turn=10),
    )


def _card(suit: str, sign_at: complex, sign_scale: float) -> str:
    blank = shape(rounded_box(-14.5, -20.5, 29, 41, 4), STOCK, 1, INK)
    return blank + fill(stamp(OUTLINES[suit], sign_at, sign_scale), COLOURS[suit])
