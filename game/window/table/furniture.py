"""Where the furniture stands. `tools/art` draws it there, and the game moves cards and chips."""

from typing import NamedTuple


class Place(NamedTuple):
    x: float
    y: float
    angle: float = 0  # degrees, anticlockwise

    @property
    def point(self) -> tuple[float, float]:
        return self.x, self.y


RACK = Place(640, 114)
SHOE = Place(1004, 187, 10)
TRAY = Place(268, 186, -10)
SALVER = Place(92, 763)
PAY_TABLES = (Place(136, 200), Place(1164, 200))
RIBBON_CENTRE = Place(640, -1700)  # of the circle that the lettering follows
RIBBON_RADIUS = 2050
# In the shoe's own units: the plate over its mouth, and where the next card lies under that.
SHOE_PLATE = "M-46-43H-10V43H-46V26Q-26 24-26 0T-46-26Z"
NEXT_CARD = Place(-52, 0)
FELT_SLOT = '<g id="felt"/>'  # where a felt is laid in a room's picture
