"""Clay chips, from above and lying on the table."""

from typing import NamedTuple

from art.geometry import pair, polar
from art.glyphs import lettering
from art.motifs import LOZENGE, wheel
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
SPOT_ANGLES = range(30, 390, 60)
SPOT_REACH, ACCENT_REACH = 13, 3.6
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


def top_view(chip: Chip) -> str:
    return document(100, 100, f"<defs>{SHEEN}</defs>", placed(_face(chip), 50, 50))


def stacked_view(chip: Chip) -> str:
    # Turned a little, so that it looks tossed down rather than lined up.
    turn = 12
    angles = [angle + turn for angle in SPOT_ANGLES if angle < 180]
    edge = (
        fill(_edge(90, 90) + oval(0, 1, 49, 34), chip.clay)
        + fill("".join(_edge(angle, SPOT_REACH) for angle in angles), STOCK)
        + fill("".join(_edge(angle, ACCENT_REACH) for angle in angles), chip.accent)
        + fill(_edge(90, 90), "url(#edge)")
        + fill("M50 8.2A50 35 0 0 1 -50 8.2V10A50 35 0 0 0 50 10Z", "#000", 0.55)
    )
    face = transformed(f"scale(1 {TILT})", _face(chip, turn))
    return document(100, 80, f"<defs>{SHEEN}{EDGE_SHADE}</defs>", placed(edge + face, 50, 35))


def _face(chip: Chip, turn: float = 0) -> str:
    angles = [angle + turn for angle in SPOT_ANGLES]
    wide, tall = LABEL_SCALES[len(chip.label)]
    return (
        fill(oval(0, 0, 50), chip.clay)
        + line(oval(0, 0, 49), chip.rim, 2)
        + fill("".join(_spot(angle, SPOT_REACH) for angle in angles), STOCK)
        + fill("".join(_spot(angle, ACCENT_REACH) for angle in angles), chip.accent)
        + fill(wheel(LOZENGE, 6, 43, 3, 30 + turn), chip.rim)
        + fill(oval(0, 0, 50), "url(#sheen)")
        + shape(oval(0, 0, 35), PALE_GOLD, 1.6, chip.dark)
        + shape(oval(0, 0, 32.3), STOCK, 0.7, "#b5862b")
        + transformed(f"scale({wide} {tall})", lettering(chip.label, chip.dark, 3))
    )


def _spot(middle: float, reach: float) -> str:
    start, end = middle - reach, middle + reach
    return (
        f"M{pair(polar(50, start))}A50 50 0 0 1 {pair(polar(50, end))}"
        f"L{pair(polar(38.5, end))}A38.5 38.5 0 0 0 {pair(polar(38.5, start))}Z"
    )


def _edge(middle: float, reach: float) -> str:
    on_rim = (polar(50, angle) for angle in (middle - reach, middle + reach))
    start, end = (complex(point.real, point.imag * TILT) for point in on_rim)
    return (
        f"M{pair(start)}A50 35 0 0 1 {pair(end)}"
        f"v{THICKNESS}A50 35 0 0 0 {pair(start + THICKNESS * 1j)}Z"
    )
