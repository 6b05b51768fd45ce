"""The patterns on painted rails. Each is the left half, which the table mirrors."""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate, pairwise

from art.geometry import Panel, polygon
from art.paint import BLACK, WHITE, path, stroke
from art.scenery import COBALT, PINK, SAFFRON, SCARLET

_SAMPLES = 400


class _Cells:
    """Half a rail, cut into equal lengths. In each, x runs along it and y outwards, from 0 to 1."""

    def __init__(self, rail: Panel, count: int) -> None:
        self._rail, self._count = rail, count
        middle = rail.strand(0.5)
        points = (middle.at(step / _SAMPLES / 2) for step in range(_SAMPLES + 1))
        self._lengths = [0.0, *accumulate(abs(b - a) for a, b in pairwise(points))]

    def _at(self, cell: int, point: complex) -> complex:
        length = self._lengths[-1] * (cell + point.real) / self._count
        step = min(max(bisect(self._lengths, length), 1), _SAMPLES)
        before, after = self._lengths[step - 1 : step + 1]
        share = abs(step - 1 + (length - before) / (after - before)) / _SAMPLES / 2
        inner, outer = self._rail.near.at(share), self._rail.far.at(share)
        return inner + (outer - inner) * point.imag

    def each(self, *corners: complex) -> str:
        """Path data for a polygon in every cell."""
        cells = range(self._count)
        return "".join(polygon(self._at(cell, corner) for corner in corners) for cell in cells)

    def boxes(self, start: float, end: float, inner: float, outer: float) -> str:
        along = (start, (start + end) / 2, end)
        near, far = ([complex(x, y) for x in along] for y in (inner, outer))
        return self.each(*near, *reversed(far))

    def line(self, outwards: float) -> str:
        points = (self._at(0, complex(self._count * n / 120, outwards)) for n in range(121))
        return polygon(points).removesuffix("Z")


def _gloss(rail: Panel) -> str:
    """A pink stripe and the gleams of new plastic."""
    cells = _Cells(rail, 9)
    gleams = cells.each(0.1 + 0.3j, 0.2 + 0.22j, 0.3 + 0.3j, 0.2 + 0.38j)
    stripe = stroke(cells.line(0.68), WHITE, 6.4) + stroke(cells.line(0.68), PINK, 4)
    return stripe + stroke(cells.line(0.3), WHITE, 1.6, opacity=0.8) + path(gleams, WHITE)


def _tiles(rail: Panel) -> str:
    cells = _Cells(rail, 62)
    star = cells.each(
        *(0.5 + 0.12j, 0.61 + 0.25j, 0.78 + 0.25j, 0.78 + 0.41j, 0.92 + 0.52j, 0.78 + 0.63j),
        *(0.78 + 0.79j, 0.61 + 0.79j, 0.5 + 0.92j, 0.39 + 0.79j, 0.22 + 0.79j, 0.22 + 0.63j),
        *(0.08 + 0.52j, 0.22 + 0.41j, 0.22 + 0.25j, 0.39 + 0.25j),
    )
    heart = cells.each(0.5 + 0.33j, 0.69 + 0.52j, 0.5 + 0.71j, 0.31 + 0.52j)
    grout = stroke(cells.each(0j, 1j), "#8d7c5c", 0.7)
    return grout + path(star, COBALT) + path(heart, SAFFRON) + stroke(cells.line(0.97), COBALT, 2)


def _candy_stripes(rail: Panel) -> str:
    cells = _Cells(rail, 30)
    stripes = cells.each(
        0j, 0.25 + 0j, 0.5 + 0j, 0.78 + 0.5j, 1 + 1j, 0.75 + 1j, 0.5 + 1j, 0.28 + 0.5j
    )
    shine = stroke(cells.line(0.32), WHITE, 3.4, opacity=0.32)
    return path(stripes, SCARLET) + shine + stroke(cells.line(0.86), BLACK, 7, opacity=0.28)


def _film(rail: Panel) -> str:
    frames, holes = _Cells(rail, 40), _Cells(rail, 160)
    sprockets = holes.boxes(0.28, 0.72, 0.14, 0.25) + holes.boxes(0.28, 0.72, 0.81, 0.92)
    panes = path(frames.boxes(0.06, 0.94, 0.33, 0.73), "#c8521f")
    return (
        panes + path(frames.boxes(0.06, 0.94, 0.33, 0.48), "#ee8442") + path(sprockets, "#f8dcc0")
    )


PAINTWORK: dict[str, Callable[[Panel], str]] = {
    "cruise": _gloss,
    "spanish": _tiles,
    "free-bet": _candy_stripes,
    "exposure": _film,
}
