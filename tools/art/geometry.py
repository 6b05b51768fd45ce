"""Points, as complex numbers, and the curves through them."""

import cmath
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from art.svg import number

PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def polar(radius: float, degrees: float) -> complex:
    return cmath.rect(radius, math.radians(degrees))


def polygon(points: Iterable[complex]) -> str:
    return "M" + " ".join(map(pair, points)) + "Z"


def stamp(motif: str, at: complex, scale: complex = 1) -> str:
    """Move path data made of absolute x y pairs. A complex scale also turns it."""
    return PAIR.sub(lambda xy: pair(at + scale * complex(float(xy[1]), float(xy[2]))), motif)


@dataclass(frozen=True)
class Curve:
    """A chain of cubic Béziers: a start, then three points for each link."""

    points: tuple[complex, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(tuple(complex(float(x), float(y)) for x, y in PAIR.findall(text)))

    @property
    def path(self) -> str:
        return f"M{pair(self.points[0])}C" + " ".join(map(pair, self.points[1:]))

    def at(self, share: float) -> complex:
        links = len(self.points) // 3
        link = min(int(share * links), links - 1)
        t = share * links - link
        a, b, c, d = self.points[3 * link : 3 * link + 4]
        return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d

    def heading(self, share: float) -> complex:
        step = self.at(share + 0.001) - self.at(share)
        return step / abs(step)

    def spaced(self, gap: float) -> list[float]:
        """The shares that lie about `gap` apart along the curve, both ends included."""
        samples = 200
        lengths = [0.0]
        for i in range(samples):
            lengths.append(lengths[-1] + abs(self.at((i + 1) / samples) - self.at(i / samples)))
        steps = max(1, round(lengths[-1] / gap))
        marks = [lengths[-1] * step / steps - 1e-6 for step in range(steps + 1)]
        return [sum(length < mark for length in lengths) / samples for mark in marks]


@dataclass(frozen=True)
class Panel:
    """The area between two curves. Patterns follow it, since pygame cannot clip them."""

    near: Curve
    far: Curve

    @classmethod
    def between(cls, near: str, far: str) -> Self:
        return cls(Curve.parse(near), Curve.parse(far))

    @property
    def path(self) -> str:
        return self.near.path + "L" + Curve(self.far.points[::-1]).path[1:] + "Z"

    def strand(self, across: float) -> Curve:
        ends = zip(self.near.points, self.far.points, strict=True)
        return Curve(tuple(a + (b - a) * across for a, b in ends))

    def strip(self, start: float, end: float) -> "Panel":
        return Panel(self.strand(start), self.strand(end))

    def at(self, across: float, along: float) -> complex:
        return self.strand(across).at(along)

    def width(self, along: float) -> float:
        span = self.far.at(along) - self.near.at(along)
        return abs((span / self.strand(0.5).heading(along)).imag)
