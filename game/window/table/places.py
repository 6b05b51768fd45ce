"""Where the furniture stands. `tools/art` draws it there, and the game moves cards and chips."""

from typing import NamedTuple


class Place(NamedTuple):
    x: float
    y: float
    angle: float = 0  # degrees, anticlockwise


RACK = Place(640, 114)
SHOE = Place(1004, 187, 10)
TRAY = Place(268, 186, -10)
SALVER = Place(92, 759)
RIBBON_CENTRE = Place(640, -1700)  # of the circle that the lettering follows
RIBBON_RADIUS = 2050
