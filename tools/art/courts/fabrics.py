"""Woven patterns. Each function returns a fabric: something that paints any panel."""

from collections.abc import Callable
from itertools import pairwise

from art.geometry import Panel, polygon, stamp
from art.motifs import DOT, ERMINE
from art.palette import INK, WHITE
from art.svg import fill, line

Fabric = Callable[[Panel], str]


def _cloth(panel: Panel, ground: str, *pattern: str) -> str:
    return fill(panel.path, ground) + "".join(pattern) + line(panel.path, INK, 1.1)


def sprinkled(ground: str, thread: str, motif: str, size: float = 4.2) -> Fabric:
    def paint(panel: Panel) -> str:
        marks = ""
        for row, along in enumerate(panel.strand(0.5).spaced(size * 2.3)[1:-1]):
            width = panel.width(along)
            columns = max(1, round(width / (size * 2.9)))
            # Odd rows sit in the gaps of even rows.
            steps = range(2 if row % 2 and columns > 1 else 1, 2 * columns, 2)
            if width > size * 1.5:
                spots = (panel.at(step / (2 * columns), along) for step in steps)
                marks += "".join(stamp(motif, spot, size) for spot in spots)
        return _cloth(panel, ground, fill(marks, thread))

    return paint


def ermine() -> Fabric:
    return sprinkled(WHITE, INK, ERMINE, 3.8)


def striped(ground: str, thread: str, stripes: int = 3) -> Fabric:
    def paint(panel: Panel) -> str:
        step = 1 / (2 * stripes + 1)
        bands = (panel.strip((2 * i + 1) * step, (2 * i + 2) * step) for i in range(stripes))
        return _cloth(panel, ground, fill("".join(band.path for band in bands), thread))

    return paint


def harlequin(ground: str, thread: str, columns: int = 2) -> Fabric:
    def paint(panel: Panel) -> str:
        lozenges, beads = "", ""
        for top, bottom in pairwise(panel.strand(0.5).spaced(15)):
            middle = (top + bottom) / 2
            for column in range(columns):
                left, centre, right = ((column + part) / columns for part in (0, 0.5, 1))
                corners = ((centre, top), (right, middle), (centre, bottom), (left, middle))
                lozenges += polygon(panel.at(*corner) for corner in corners)
                beads += stamp(DOT, panel.at(centre, middle), 1.4)
        return _cloth(panel, ground, fill(lozenges, thread), fill(beads, ground))

    return paint


def toothed(ground: str, thread: str) -> Fabric:
    def paint(panel: Panel) -> str:
        teeth = "".join(
            polygon((panel.at(0, start), panel.at(0.9, (start + end) / 2), panel.at(0, end)))
            for start, end in pairwise(panel.strand(0.5).spaced(7))
        )
        return _cloth(panel, ground, fill(teeth, thread))

    return paint


def chevrons(ground: str, thread: str) -> Fabric:
    def paint(panel: Panel) -> str:
        shares = panel.strand(0.5).spaced(7)
        bars = "".join(
            polygon((panel.at(0.04, top), panel.at(0.5, tip), panel.at(0.96, top)))[:-1]
            for top, tip in pairwise(shares)
        )
        return _cloth(panel, ground, line(bars, thread, 2.2))

    return paint


def beaded(ground: str, thread: str, radius: float = 1.8) -> Fabric:
    def paint(panel: Panel) -> str:
        middle = panel.strand(0.5)
        shares = middle.spaced(radius + 5)[1:-1]
        beads = "".join(stamp(DOT, middle.at(share), radius) for share in shares)
        return _cloth(panel, ground, fill(beads, thread))

    return paint


def pleated(ground: str, thread: str) -> Fabric:
    def paint(panel: Panel) -> str:
        pleats = "".join(
            polygon((panel.at(0, share), panel.at(1, share)))
            for share in panel.strand(0.5).spaced(4.5)
        )
        return _cloth(panel, ground, line(pleats, thread, 0.8))

    return paint
