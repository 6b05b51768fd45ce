"""Shapes with gradients and soft edges, for scenery. pygame has no blur, so softness is layered."""

import re
import zlib
from typing import Any, NamedTuple

from art.svg import number, oval, rounded_box

WHITE, BLACK, IVORY = "#ffffff", "#000000", "#fbf8ef"
GILT = ("#fff0bd", "#f1cb6b", "#d19f3c")  # light, middle and dark

Stop = str | tuple[str, float]  # a colour, or a colour and its opacity


class Gradient(NamedTuple):
    name: str
    definition: str


Paint = str | Gradient | None


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share + 1e-7) for a, b in pairs).hex()


def _gradient(kind: str, geometry: str, stops: tuple[Stop, ...]) -> Gradient:
    """Space the stops evenly, in user space, since pygame misreads any other gradient."""
    inside = ""
    for place, stop in enumerate(stops):
        colour, opacity = (stop, 1.0) if isinstance(stop, str) else stop
        offset = number(place / (len(stops) - 1), 3)
        inside += f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity:.2f}"/>'
    name = f"g{zlib.crc32((geometry + inside).encode()):08x}"
    opening = f'<{kind}Gradient id="{name}" gradientUnits="userSpaceOnUse" {geometry}>'
    return Gradient(name, f"{opening}{inside}</{kind}Gradient>")


def down(top: float, bottom: float, *stops: Stop) -> Gradient:
    return _gradient("linear", f'x1="0" y1="{top:g}" x2="0" y2="{bottom:g}"', stops)


def across(left: float, right: float, *stops: Stop) -> Gradient:
    return _gradient("linear", f'x1="{left:g}" y1="0" x2="{right:g}" y2="0"', stops)


def outward(x: float, y: float, radius: float, *stops: Stop, tall: float = 0) -> Gradient:
    matrix = f"{radius:g} 0 0 {tall or radius:g} {number(x)} {number(y)}"
    return _gradient("radial", f'cx="0" cy="0" r="1" gradientTransform="matrix({matrix})"', stops)


def path(
    data: str,
    fill: Paint,
    *,
    edge: Paint = None,
    width: float = 1,
    opacity: float = 1,
    dash: str = "",
    holes: bool = False,
) -> str:
    def value(paint: Paint) -> str:
        return f"url(#{paint.name})" if isinstance(paint, Gradient) else paint or "none"

    style = f'fill="{value(fill)}"'
    style += f' stroke="{value(edge)}" stroke-width="{width:g}"' if edge else ""
    style += f' opacity="{number(opacity, 2)}"' if opacity < 1 else ""
    style += f' stroke-dasharray="{dash}"' if dash else ""
    style += ' fill-rule="evenodd"' if holes else ""
    used = (paint for paint in (fill, edge) if isinstance(paint, Gradient))
    return "".join(f"<defs>{g.definition}</defs>" for g in used) + f'<path d="{data}" {style}/>\n'


def stroke(data: str, paint: Paint, width: float = 1, **style: Any) -> str:
    return path(data, None, edge=paint, width=width, **style)


def rectangle(x: float, y: float, width: float, height: float) -> str:
    """Path data for a rectangle with square corners."""
    return f"M{number(x)} {number(y)}h{number(width)}v{number(height)}h{number(-width)}Z"


def box(
    x: float, y: float, wide: float, tall: float, fill: Paint, radius: float = 0, **style: Any
) -> str:
    radius = min(radius, wide / 2, tall / 2)
    data = rounded_box(x, y, wide, tall, radius) if radius else rectangle(x, y, wide, tall)
    return path(data, fill, **style)


def ellipse(x: float, y: float, wide: float, tall: float, fill: Paint, **style: Any) -> str:
    return path(oval(x, y, wide, tall), fill, **style)


def disc(x: float, y: float, radius: float, fill: Paint, **style: Any) -> str:
    return ellipse(x, y, radius, radius, fill, **style)


def glow(x: float, y: float, radius: float, colour: str, opacity: float, tall: float = 0) -> str:
    stops = ((colour, opacity * share) for share in (1, 0.72, 0.26, 0.05, 0))
    return ellipse(x, y, radius, tall or radius, outward(x, y, radius, *stops, tall=tall))


def haze(data: str, colour: str, width: float, opacity: float, layers: int = 5) -> str:
    """A line that fades towards its sides."""
    widths = (round(width * (layer + 1) / layers, 1) for layer in range(layers))
    return "".join(stroke(data, colour, each, opacity=opacity / layers) for each in widths)


def mirrored_at(drawing: str, axis: float) -> str:
    """The drawing and its reflection in a vertical line."""
    return f'{drawing}<g transform="translate({2 * axis:g} 0) scale(-1 1)">{drawing}</g>\n'


def picture(width: int, height: int, drawing: str) -> str:
    """A document in which each gradient is defined once."""
    definition = re.compile(r"<defs>(.*?)</defs>")
    gradients = "\n".join(dict.fromkeys(definition.findall(drawing)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}">\n<defs>{gradients}</defs>\n'
        f'<g stroke-linejoin="round">\n{definition.sub("", drawing)}</g>\n</svg>\n'
    )
