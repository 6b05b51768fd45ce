"""What the posters are drawn with, and the Tour's map too. A poster is 240 units square."""

from collections.abc import Iterable
from random import Random

from art.geometry import polar
from art.paint import (
    IVORY,
    box,
    disc,
    ellipse,
    mirrored_at,
    path,
    stroke,
)
from art.svg import placed

GOLD, GOLD_PALE, BRASS = "#e6ba48", "#f7e0a0", "#c49a3e"
INK, CLARET, NAVY = "#1f2622", "#962634", "#1c2f5e"
SPADE = "M0-10C3-5 9-2 9 3C9 7 3 8 1 4.5L3 10H-3L-1 4.5C-3 8-9 7-9 3C-9-2-3-5 0-10Z"
HEART = "M0 9C-3 4-9 1-9-4C-9-10-1-10 0-4C1-10 9-10 9-4C9 1 3 4 0 9Z"
DIAMOND = "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z"
CLUB = "M-2-1A4.8 4.8 0 1 1 2-1A4.6 4.6 0 1 1 1 4L3 10H-3L-1 4A4.6 4.6 0 1 1-2-1Z"


def symmetric(drawing: str) -> str:
    return mirrored_at(drawing, 120)


def bearing(x: float, y: float, distance: float, degrees: float) -> tuple[float, float]:
    """The point at a bearing from (x, y), where 0 is straight up."""
    step = polar(distance, degrees - 90)
    return x + step.real, y + step.imag


def outline(points: Iterable[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def spikes(x: float, y: float, outer: float, inner: float, count: int) -> str:
    turns = range(2 * count)
    return outline(bearing(x, y, inner if i % 2 else outer, i * 180 / count) for i in turns)


def arch(x: float, y: float, width: float, height: float) -> str:
    radius, foot = width / 2, y + height
    return f"M{x} {foot}V{y + radius}a{radius} {radius} 0 0 1 {width} 0V{foot}Z"


def night_stars(seed: int, count: int, bottom: float) -> str:
    source = Random(seed)
    return "".join(
        disc(
            source.uniform(4, 236),
            source.uniform(4, bottom),
            source.choice((0.5, 0.7, 1)),
            IVORY,
            opacity=0.7,
        )
        for _ in range(count)
    )


def tower(
    x: int, top: int, width: int, bottom: int, fill: str, light: str, lit: float = 0.45
) -> str:
    source = Random(x * 1000 + top)
    columns = int((width - 3) // 6)
    left = x + (width - columns * 6 + 3.5) / 2
    panes = "".join(
        f"M{left + 6 * column:g} {y}h2.5v3.5h-2.5Z"
        for y in range(top + 6, bottom - 4, 8)
        for column in range(columns)
        if source.random() < lit
    )
    return box(x, top, width, bottom - top, fill) + path(panes, light, opacity=0.85)


def pine(x: float, y: float, scale: float, fill: str) -> str:
    return placed(
        path("M0-40L7-25H4L11-12H7L14 0H2V5H-2V0H-14L-7-12H-11L-4-25H-7Z", fill), x, y, scale
    )


def sailboat(x: float, y: float, scale: float, jib: str = "#e2704f") -> str:
    hull = "#5d3118"
    boat = path("M0-50Q-6-24-24-6H0Z", IVORY) + path("M3-44Q18-26 20-6H3Z", jib)
    boat += stroke("M1.5-52V0", hull, 1.4) + path("M-27-3H26Q21 6 14 6H-19Q-24 4-27-3Z", hull)
    return placed(boat, x, y, scale)


def small_card(suit: str, colour: str) -> str:
    return box(-11, -32, 22, 31, IVORY, 2, edge="#a99f86", width=0.6) + placed(
        path(suit, colour), 0, -17, 0.55
    )


def chip_pile(x: float, y: float, count: int, colour: str) -> str:
    art = ""
    for top in (y - 3 * i for i in range(count)):
        art += ellipse(x, top + 2, 9, 3.6, "#1a1410") + ellipse(x, top, 9, 3.6, colour)
    return art + ellipse(x, top, 6.5, 2.4, None, edge=IVORY, width=1.1, dash="2 3")


def palm(x: float, y: float, scale: float, lean: float, fill: str) -> str:
    tree = path("M-3 0Q3-50-1-100H2Q9-50 4 0Z", fill)
    frond = path("M0 0Q18-16 38 4Q18-6 0 2Z", fill)
    crown = "".join(
        placed(frond, 0, 0, size, turn)
        for turn, size in ((-58, 0.7), (-22, 0.9), (10, 0.9), (42, 0.75))
    )
    return placed(tree + placed(mirrored_at(crown, 0), 0, -100), x, y, scale, lean)


def neon(data: str, colour: str, width: float = 3) -> str:
    halo = stroke(data, colour, width * 2.3, opacity=0.22)
    return halo + stroke(data, colour, width) + stroke(data, "#ffffff", width / 3, opacity=0.9)
