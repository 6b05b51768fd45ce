"""The traditional layouts of the number cards."""

from art.suits import suit_sign

LEFT, MIDDLE, RIGHT = 85, 125, 165
TOP, CENTRE, BOTTOM = 64, 175, 286
PIP_HEIGHT = 54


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
    "7": _pairs(TOP, CENTRE, BOTTOM) + _singles(120),
    "8": _pairs(TOP, CENTRE, BOTTOM) + _singles(120, 230),
    "9": _pairs(TOP, 138, 212, BOTTOM) + _singles(CENTRE),
    "10": _pairs(TOP, 138, 212, BOTTOM) + _singles(101, 249),
}


def pips(rank: str, suit: str) -> str:
    return "".join(suit_sign(suit, x, y, PIP_HEIGHT, y > CENTRE) for x, y in LAYOUTS[rank])
