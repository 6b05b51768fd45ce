"""Small ornaments, as path data about 2 units high for `geometry.stamp`."""

from art.geometry import pair, polar, polygon, stamp

DOT = "M0 -1C1.33 -1 1.33 1 0 1C-1.33 1 -1.33 -1 0 -1Z"
LOZENGE = "M0 -1L0.7 0 0 1 -0.7 0Z"
SPARK = "M0 -1Q0.15 -0.15 1 0Q0.15 0.15 0 1Q-0.15 0.15 -1 0Q-0.15 -0.15 0 -1Z"
LEAF = "M0 0Q0.7 -1 0 -2Q-0.7 -1 0 0Z"
ERMINE = "M0 -0.6Q0.1 0.3 0.55 0.8L0.2 0.7 0 1.1 -0.2 0.7 -0.55 0.8Q-0.1 0.3 0 -0.6Z"
QUATREFOIL = (
    "M0 0C-1.3 -1.4 1.3 -1.4 0 0C1.4 -1.3 1.4 1.3 0 0C1.3 1.4 -1.3 1.4 0 0C-1.4 1.3 -1.4 -1.3 0 0Z"
)
LILY = (
    "M0 -1.1Q0.5 -0.5 0.13 0.2C0.5 -0.7 1.4 0 0.7 0.5Q0.6 0.1 0.2 0.45L0.4 0.85 0.1 0.7 0 1.1"
    " -0.1 0.7 -0.4 0.85 -0.2 0.45Q-0.6 0.1 -0.7 0.5C-1.4 0 -0.5 -0.7 -0.13 0.2Q-0.5 -0.5 0 -1.1Z"
)


def wheel(motif: str, count: int, radius: float, size: float, start: float = 0) -> str:
    """Copies of a motif round the origin, each pointing outwards."""
    angles = (start + 360 * i / count for i in range(count))
    return "".join(stamp(motif, polar(radius, angle - 90), polar(size, angle)) for angle in angles)


def star(points: int, inner: float, outer: float) -> str:
    corners = range(2 * points)
    return polygon(polar(inner if i % 2 else outer, 180 * i / points - 90) for i in corners)


def rosette(petals: int, inner: float, outer: float) -> str:
    step = 360 / petals
    path = f"M{pair(polar(inner, -90 - step / 2))}"
    for petal in range(petals):
        middle = petal * step - 90
        path += (
            f"C{pair(polar(outer, middle - step / 2))} {pair(polar(outer, middle + step / 2))} "
            f"{pair(polar(inner, middle + step / 2))}"
        )
    return path + "Z"
