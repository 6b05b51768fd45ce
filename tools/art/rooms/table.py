"""The felt and the rail."""

from cmath import phase
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import degrees
from random import Random

from art.geometry import Curve, Panel, pair, polar, polygon
from art.icons import emblem
from art.paint import BLACK, Gradient, across, haze, mirrored_at, mix, outward, path, stroke
from art.rooms.painted_rails import PAINTWORK
from art.rooms.walls import bulbs
from art.svg import oval
from game.play.rooms import Room


def _all_round(left_half: str) -> Curve:
    points = Curve.parse(left_half).points
    return Curve((*points, *(1280 - point.conjugate() for point in points[-2::-1])))


# The rail's two edges, from the dealer round to the player.
_RAIL = Panel(
    _all_round(
        "640 114 500 114 300 114 168 114 98 114 66 142 50 204 36 258 22 310 22 368 "
        "22 580 280 668 640 668"
    ),
    _all_round(
        "640 98 500 98 300 98 164 98 80 98 42 130 22 198 4 256 -16 312 -16 372 "
        "-16 616 256 692 640 692"
    ),
)
_STEPS = 240
_BANDS = 16
_WEAVE = 64


def ring(outwards: float) -> str:
    """Path data for a line round the table, where 0 is the felt's edge and 1 the rail's outside."""
    return _RAIL.strand(outwards).path


def _left(outwards: float) -> Curve:
    points = _RAIL.strand(outwards).points
    return Curve(points[: len(points) // 2 + 1])


def half_ring(outwards: float) -> str:
    """The left half of a ring. Two halves render far sooner, with no empty span between them."""
    return _left(outwards).path


def _band(inner: float, outer: float, overlap: float = 0) -> str:
    """The left half of what lies between two rings."""
    near, far = (
        Curve((top + overlap, *middle, foot + overlap))
        for top, *middle, foot in (_left(inner).points, _left(outer).points)
    )
    return Panel(near, far).path


def doubled(left_half: str) -> str:
    return mirrored_at(left_half, 640)


@cache
def _trace(outwards: float) -> list[complex]:
    strand = _RAIL.strand(outwards)
    return [strand.at(step / _STEPS) for step in range(_STEPS + 1)]


def _along(outwards: float, gap: float) -> Iterator[tuple[complex, complex]]:
    """Evenly spaced points round a ring, each with its heading."""
    owed = 0.0
    for last, here in pairwise(_trace(outwards)):
        length = abs(here - last)
        while owed < length:
            yield last + (here - last) * owed / length, (here - last) / length
            owed += gap
        owed -= length


def is_on_the_felt(x: float, y: float) -> bool:
    edges = pairwise(_trace(0))
    return all(((b - a).conjugate() * (complex(x, y) - a)).imag <= 0 for a, b in edges)


def lamplight(room: Room) -> Gradient:
    shares = (step * step * (18 - 2 * step) / 216 for step in range(7))
    return outward(640, 390, 760, *(mix(*room.felt, share) for share in shares), tall=440)


def felt(room: Room) -> str:
    """A pool of light, with the room's emblem woven into it."""
    knots = [
        (x, y)
        for x in range(0, 1281, _WEAVE)
        for y in range(128, 700, _WEAVE)
        if is_on_the_felt(x, y)
    ]
    lattice = "".join(
        f"M{x} {y + 32}q24-8 32-32q8 24 32 32q-24 8-32 32q-8-24-32-32"
        for x, y in knots
        if is_on_the_felt(x + _WEAVE, y + _WEAVE) and is_on_the_felt(x + _WEAVE, y)
        if is_on_the_felt(x, y + _WEAVE)
    )
    weave = "".join(emblem(room.emblem, x, y, 17, BLACK, 0.07) for x, y in knots)
    cloth = path(ring(0.3), lamplight(room)) + stroke(lattice, BLACK, opacity=0.06) + weave
    return cloth + doubled(haze(half_ring(0.1), BLACK, 44, 0.6, 6))


def _shade(room: Room, outwards: float) -> str:
    light, middle, dark = room.rail
    stops = {
        "chrome": (dark, light, light, middle, dark, middle, mix(middle, light, 0.5), dark),
        "leather": (dark, middle, light, mix(light, middle, 0.5), middle, middle, dark, dark),
    }.get(room.finish) or (
        *(mix(dark, middle, 0.4), middle, light, mix(light, middle, 0.45)),
        *(middle, mix(middle, dark, 0.25), mix(middle, dark, 0.55), dark),
    )
    place, share = divmod(outwards * (len(stops) - 1), 1)
    return mix(stops[int(place)], stops[int(place) + 1], share)


def rail(room: Room, source: Random) -> str:
    """Bands of shade from the inside out, then the finish, the trim and the room's ornament."""
    drawing = ""
    if room.id == "strip":
        drawing += doubled(haze(half_ring(1.03), "#ff3d86", 30, 0.4))
        drawing += doubled(stroke(half_ring(1.02), "#ff5c9c", 2.4))
    for band in range(_BANDS):
        edges = _band(band / _BANDS, min(1, (band + 2) / _BANDS), overlap=2)
        drawing += doubled(path(edges, _shade(room, (band + 0.5) / _BANDS)))
    drawing += _finish(room, source)
    light, middle, dark = room.trim
    if room.id == "harbour":
        drawing += _rope(room)
    else:
        gleam = across(0, 640, dark, middle, light, middle)
        drawing += doubled(stroke(half_ring(0.05), BLACK, 5, opacity=0.5))
        drawing += doubled(stroke(half_ring(0), gleam, 3.2))
    dusk = ((mix(room.rail[2], BLACK, 0.5), share) for share in (0.42, 0.1, 0))
    drawing += doubled(path(_band(-0.1, 1), across(0, 640, *dusk)))
    if room.id == "downtown":
        points = [(at.real, at.imag) for at, _ in _along(0.56, 42) if at.imag > 190]
        left = [(x, y) for x, y in points if x < 630]
        sockets = path("".join(oval(x, y, 5.5) for x, y in left), room.rail[2])
        drawing += doubled(sockets + bulbs(left, 3.2))
    return drawing


def _finish(room: Room, source: Random) -> str:
    if room.finish == "leather":
        seams = (each for outwards in (0.2, 0.8) for each in _along(outwards, 9))
        stitches = "".join(f"M{pair(at)}l{pair(5 * heading)}" for at, heading in seams)
        return stroke(stitches, "#c2566c", 0.9, opacity=0.75)
    if room.finish == "lacquer":
        beads = "".join(oval(at.real, at.imag, 1.9) for at, _ in _along(0.78, 9) if at.imag > 200)
        inlay = doubled(stroke(half_ring(0.6) + half_ring(0.97), room.trim[1], 1.8))
        return inlay + path(beads, mix(room.trim[1], room.trim[2], 0.2))
    if room.finish == "paint":
        return doubled(PAINTWORK[room.id](_RAIL))
    if room.finish == "chrome":
        return ""
    inks = ((room.rail[2], 0.3), (room.rail[2], 0.16), (room.rail[0], 0.25))
    grain = (stroke(_streaks(source), colour, 0.7, opacity=opacity) for colour, opacity in inks)
    return f'<g stroke-linejoin="bevel">{doubled("".join(grain))}</g>'


def _streaks(source: Random) -> str:
    data = ""
    for _ in range(50):
        outwards, start = source.uniform(0.12, 0.9), int(source.random() * (_STEPS // 2 - 6))
        points = []
        for inner, outer in list(zip(_trace(0), _trace(1), strict=True))[start : start + 14]:
            outwards = min(0.95, max(0.08, outwards + source.uniform(-0.012, 0.012)))
            points.append(inner + (outer - inner) * outwards)
        data += polygon(points).removesuffix("Z")
    return data


def _rope(room: Room) -> str:
    strands = [(at, polar(6.4, degrees(phase(heading)) + 52)) for at, heading in _along(0, 6.4)]
    twists = "".join(f"M{pair(at - reach * 0.6)}l{pair(reach * 1.2)}" for at, reach in strands)
    rope = stroke(twists, "#b99a62", 4.6) + stroke(twists, "#ead6a6", 1.8)
    studs = "".join(oval(at.real, at.imag, 2.6) for at, _ in _along(0.58, 118) if at.imag > 200)
    drawing = doubled(stroke(half_ring(0), "#2e2110", 11)) + f'<g stroke-linecap="round">{rope}</g>'
    return drawing + path(studs, room.trim[1], edge=room.trim[2])
