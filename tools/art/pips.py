"""The traditional layouts of the number cards."""

from art.suits import suit_sign

LEFT, MIDDLE, RIGHT = 85, 125, 165
TOP, CENTRE, BOTTOM = 52, 175, 298
PIP_HEIGHT = 51


def _pairs(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (LEFT, RIGHT)]


def _singles(*rows: int) -> list[tuple[int, int]]:
    return [(MIDDLE, y) for y in rows]


LAYOUTS = {
    "2": _singles(TOP, BOTTOM),
    "3": _singles(TOP, CENTRE, BOTTOM),
    "4": _pairs(TOP, BOTTOM),
    "5": _pairs(TOP, BOTTOM) + _singles(CENTRE),
    "6": _pairs(TOP, CENTRE, BOTTOM),
    "7": _pairs(TOP, CENTRE, BOTTOM) + _singles(113),
    "8": _pairs(TOP, CENTRE, BOTTOM) + _singles(113, 237),
    "9": _pairs(TOP, 134, 216, BOTTOM) + _singles(CENTRE),
    "10": _pairs(TOP, 134, 216, BOTTOM) + _singles(93, 257),
}


def pips(rank: str, suit: str) -> str:
    return "".join(suit_sign(suit, x, y, PIP_HEIGHT, y > CENTRE) for x, y in LAYOUTS[rank])
