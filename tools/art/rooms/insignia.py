"""The crests and banners of the rooms that have their own, in place of a wreath and a lozenge."""

from collections.abc import Callable
from typing import NamedTuple

from art.geometry import polar, polygon, stamp
from art.icons import emblem
from art.motifs import DOT, LEAF, star, wheel
from art.paint import path, rectangle, stroke
from art.scenery import AQUA, PINK, SAFFRON, SCARLET
from art.svg import oval, rounded_box


def _sun(ink: str) -> str:
    flame = "M-0.5 0Q-0.7 -0.7 -0.1 -1.1Q0.2 -1.4 0 -2Q0.8 -1.3 0.45 -0.8Q0.3 -0.4 0.5 0Z"
    return path(wheel(flame, 12, 45, 12) + wheel(LEAF, 12, 45, 6, 15), ink, opacity=0.6)


def _tile_star(ink: str) -> str:
    lines = stroke(star(8, 53.6, 70), ink, 2.2, opacity=0.6)
    lines += stroke(star(8, 47.5, 62), ink, 0.9, opacity=0.6)
    return lines + path(wheel(DOT, 8, 50, 2.6) + wheel(LEAF, 8, 58, 5, 22.5), ink, opacity=0.6)


def _ring_of_bulbs(ink: str) -> str:
    rings = stroke(oval(0, 0, 56), ink, 1.4, opacity=0.6)
    pennants = wheel("M-0.8 0L0 -1.2 0.8 0Z", 16, 58, 10)
    return rings + path(wheel(DOT, 16, 48, 3.8, 11.25) + pennants, ink, opacity=0.6)


def _iris(ink: str) -> str:
    blades = "".join(
        polygon(polar(r, turn + a) for r, a in ((44, 0), (61, 40), (61, 55), (61, 70), (44, 30)))
        for turn in range(0, 360, 40)
    )
    return path(blades, ink, opacity=0.5) + stroke(oval(0, 0, 67), ink, 4, opacity=0.6, dash="2 5")


SURROUNDS: dict[str, Callable[[str], str]] = {
    "cruise": _sun,
    "spanish": _tile_star,
    "free-bet": _ring_of_bulbs,
    "exposure": _iris,
}


class Plate(NamedTuple):
    """A banner's shape, about the origin."""

    outline: Callable[[float, float], str]  # path data, from half its width and half its height
    end: Callable[[str], str]  # the ornament at its right, from the colour of its edge


def _pill(right: float, foot: float) -> str:
    return rounded_box(-right, -foot, 2 * right, 2 * foot, foot)


def _cartouche(right: float, foot: float) -> str:
    x, y = right - 26, foot - 12
    return (
        f"M{-x} {-foot}H{x}V{-y}C{right - 4} {-y} {right - 12} -8 {right} 0"
        f"C{right - 12} 8 {right - 4} {y} {x} {y}V{foot}H{-x}V{y}"
        f"C{4 - right} {y} {12 - right} 8 {-right} 0C{12 - right} -8 {4 - right} {-y} {-x} {-y}Z"
    )


def _ticket(right: float, foot: float) -> str:
    x, y, notch = right - 12, foot - 12, "A12 12 0 0 0"
    return (
        f"M{-x} {-foot}H{x}{notch} {right} {-y}V{y}{notch} {x} {foot}"
        f"H{-x}{notch} {-right} {y}V{-y}{notch} {-x} {-foot}Z"
    )


def _frame(right: float, foot: float) -> str:
    return rounded_box(-right, -foot, 2 * right, 2 * foot, 3)


def _cocktail(ink: str) -> str:
    return emblem("cocktail", 214, 0, 22, AQUA) + stroke("M216-24q9 5 13 15", PINK, 2)


def _tile(ink: str) -> str:
    tile = path(stamp(star(8, 8.4, 11), 214), "#3f78d4", edge=ink)
    return tile + path(oval(214, 0, 4), SAFFRON)


def _stub(ink: str) -> str:
    tear = stroke("M206-32V32", ink, 1.2, dash="2 4", opacity=0.7)
    return tear + path(stamp(star(5, 4.4, 10), 220), SCARLET, edge=ink)


def _sprockets(ink: str) -> str:
    holes = "".join(rectangle(219, y, 10, 7) for y in range(-28, 28, 12))
    return path(holes, ink) + stroke("M212-34V34", ink, 0.8, opacity=0.5)


PLATES = {
    "cruise": Plate(_pill, _cocktail),
    "spanish": Plate(_cartouche, _tile),
    "free-bet": Plate(_ticket, _stub),
    "exposure": Plate(_frame, _sprockets),
}
