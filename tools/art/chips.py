"""Clay chips, from above and lying on the table.

Every set keeps the colour of each value, so that no chip has to be learnt twice.
"""

from collections.abc import Callable
from typing import NamedTuple

from art.geometry import pair, polar
from art.glyphs import lettering
from art.motifs import DOT, LILY, LOZENGE, SPARK, rosette, star, wheel
from art.palette import PALE_GOLD, STOCK
from art.svg import document, fill, line, oval, placed, shape, transformed


class Chip(NamedTuple):
    label: str
    clay: str
    dark: str
    rim: str
    accent: str


CHIPS = {
    "1": Chip("1", "#54719c", "#283d61", "#8ea6c9", "#22345a"),
    "5": Chip("5", "#c42432", "#8f1220", "#e8666c", "#e9b83e"),
    "25": Chip("25", "#1c8a4d", "#0c512c", "#62c58c", "#e9b83e"),
    "100": Chip("100", "#262830", "#14151b", "#9298a8", "#d9a632"),
    "500": Chip("500", "#7040a8", "#452073", "#a882d8", "#f09a3c"),
    "1000": Chip("1K", "#d9a21f", "#6b4706", "#f6d877", "#8f1220"),
    "5000": Chip("5K", "#c8561c", "#7a2c08", "#f09a62", "#22345a"),
    "cents": Chip("¢", "#e4799f", "#93254f", "#f7b5cc", "#93254f"),
}
SPADE = (
    "M0 -1.1C0.5 -0.4 1.4 0.1 0.7 0.6L0.1 0.4 0.35 1 -0.35 1"
    " -0.1 0.4 -0.7 0.6C-1.4 0.1 -0.5 -0.4 0 -1.1Z"
)
HEART = "M0 1C-2 -0.4 -0.5 -1.5 0 -0.5C0.5 -1.5 2 -0.4 0 1Z"
GOLD, OLD_GOLD = "#f1cb6b", "#b5862b"
TILT = 0.7
THICKNESS = 10
# Width and height of the lettering by its length: long numbers are condensed to stay tall.
LABEL_SCALES = {1: (0.7, 0.66), 2: (0.52, 0.56), 3: (0.42, 0.5)}

# In user space, because pygame misreads gradients given as fractions of a bounding box.
SHEEN = (
    '<linearGradient id="sheen" gradientUnits="userSpaceOnUse" x1="-20" y1="-46" x2="20" y2="46">'
    '<stop offset="0" stop-color="#fff" stop-opacity="0.14"/>'
    '<stop offset="0.5" stop-color="#fff" stop-opacity="0"/>'
    '<stop offset="0.51" stop-color="#000" stop-opacity="0"/>'
    '<stop offset="1" stop-color="#000" stop-opacity="0.16"/></linearGradient>'
)
EDGE_SHADE = (
    '<linearGradient id="edge" gradientUnits="userSpaceOnUse" x1="-50" y1="0" x2="50" y2="0">'
    '<stop offset="0" stop-color="#000" stop-opacity="0.5"/>'
    '<stop offset="0.35" stop-color="#000" stop-opacity="0.12"/>'
    '<stop offset="0.65" stop-color="#000" stop-opacity="0.24"/>'
    '<stop offset="1" stop-color="#000" stop-opacity="0.6"/></linearGradient>'
)


class Design(NamedTuple):
    """What makes a set. Its spots run over the edge, and each has a stripe down its middle."""

    spots: int
    reach: float  # of a spot, in degrees from its middle
    colour: str  # of the spots
    stripe: float  # its reach
    inlay: Callable[[Chip], str]  # all that lies over the spots, but for the value
    ink: str = ""  # of the value, where that is not the chip's dark colour

    def angles(self, turn: float) -> list[float]:
        return [turn + 360 * (spot + 0.5) / self.spots for spot in range(self.spots)]


def _plain_inlay(chip: Chip) -> str:
    return shape(oval(0, 0, 35), PALE_GOLD, 1.6, chip.dark) + shape(
        oval(0, 0, 32.3), STOCK, 0.7, OLD_GOLD
    )


def _usual(chip: Chip) -> str:
    return fill(wheel(LOZENGE, 6, 43, 3, 30), chip.rim) + _plain_inlay(chip)


def _spades(chip: Chip) -> str:
    coin = shape(rosette(20, 30.5, 34), GOLD, 1.4, chip.dark) + fill(oval(0, 0, 28), "#fbe3a0")
    return fill(wheel(SPADE, 8, 41.5, 6.6), STOCK) + coin


def _bulbs(chip: Chip) -> str:
    bulbs = shape(wheel(DOT, 12, 41.5, 4.2), "#fffbe0", 1.6, GOLD)
    return bulbs + shape(star(12, 30, 35), STOCK, 1.2, chip.dark)


def _neon(chip: Chip) -> str:
    tube = shape(oval(0, 0, 32), chip.dark, 5, "#ff5c9c") + line(oval(0, 0, 32), "#ffe0ea", 1.6)
    return fill(wheel(HEART, 6, 42, 5.4, 30), STOCK) + tube


def _lilies(chip: Chip) -> str:
    gilding = line(oval(0, 0, 48.5), GOLD, 3) + fill(wheel(LILY, 8, 39.5, 6), GOLD)
    return gilding + shape(oval(0, 0, 30.5), STOCK, 2.4, GOLD)


def _life_ring(chip: Chip) -> str:
    rope = f'<g stroke-dasharray="1.4 3.2">{line(oval(0, 0, 34.4), "#7a5a2c", 5)}</g>'
    return shape(oval(0, 0, 34.4), STOCK, 6, "#dcc088") + rope


def _sunburst(chip: Chip) -> str:
    rays = fill(star(8, 30, 47), GOLD) + fill(wheel(SPARK, 8, 42, 4, 22.5), STOCK)
    return line(oval(0, 0, 49), GOLD, 2) + rays + shape(oval(0, 0, 31), chip.dark, 1.6, GOLD)


USUAL = Design(6, 13, STOCK, 3.6, _usual)
ROOM_SETS = {
    "house": Design(8, 3.5, GOLD, 0, _spades),
    "downtown": Design(12, 2, GOLD, 0, _bulbs),
    "strip": Design(6, 5, "#ffd0dc", 0, _neon, STOCK),
    "european": Design(8, 2.5, STOCK, 0, _lilies),
    "harbour": Design(4, 17, STOCK, 0, _life_ring),
    "penthouse": Design(8, 0.8, GOLD, 0, _sunburst, "#fff0bd"),
}


def top_view(chip: Chip, design: Design) -> str:
    return document(100, 100, f"<defs>{SHEEN}</defs>", placed(_face(chip, design), 50, 50))


def stacked_view(chip: Chip, design: Design) -> str:
    # Turned a little, so that it looks tossed down rather than lined up.
    turn = 12
    angles = [angle for angle in design.angles(turn) if angle < 180]
    edge = (
        fill(edge_band(90, 90) + oval(0, 1, 49, 34), chip.clay)
        + _marks(edge_band, angles, chip, design)
        + fill(edge_band(90, 90), "url(#edge)")
        + fill("M50 8.2A50 35 0 0 1 -50 8.2V10A50 35 0 0 0 50 10Z", "#000", 0.55)
    )
    face = transformed(f"scale(1 {TILT})", _face(chip, design, turn))
    return document(100, 80, f"<defs>{SHEEN}{EDGE_SHADE}</defs>", placed(edge + face, 50, 35))


def _face(chip: Chip, design: Design, turn: float = 0) -> str:
    wide, tall = LABEL_SCALES[len(chip.label)]
    value = lettering(chip.label, design.ink or chip.dark, 3)
    return (
        fill(oval(0, 0, 50), chip.clay)
        + line(oval(0, 0, 49), chip.rim, 2)
        + _marks(_spot, design.angles(turn), chip, design)
        + fill(oval(0, 0, 50), "url(#sheen)")
        + placed(design.inlay(chip), 0, 0, turn=turn)
        + transformed(f"scale({wide} {tall})", value)
    )


def _marks(
    mark: Callable[[float, float], str], angles: list[float], chip: Chip, design: Design
) -> str:
    layers = (design.reach, design.colour), (design.stripe, chip.accent)
    return "".join(
        fill("".join(mark(angle, reach) for angle in angles), colour)
        for reach, colour in layers
        if reach
    )


def _spot(middle: float, reach: float) -> str:
    start, end = middle - reach, middle + reach
    return (
        f"M{pair(polar(50, start))}A50 50 0 0 1 {pair(polar(50, end))}"
        f"L{pair(polar(38.5, end))}A38.5 38.5 0 0 0 {pair(polar(38.5, start))}Z"
    )


def edge_band(middle: float, reach: float) -> str:
    """Path data for a part of the side of a chip that lies on the table."""
    on_rim = (polar(50, angle) for angle in (middle - reach, middle + reach))
    start, end = (complex(point.real, point.imag * TILT) for point in on_rim)
    return (
        f"M{pair(start)}A50 35 0 0 1 {pair(end)}"
        f"v{THICKNESS}A50 35 0 0 0 {pair(start + THICKNESS * 1j)}Z"
    )
