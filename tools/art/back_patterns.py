"""The card backs that have no trellis. Each fills 200 by 300 units about the origin."""

from collections.abc import Callable

from art.geometry import polar, polygon, stamp
from art.motifs import DOT, LOZENGE, rosette, star, wheel
from art.paint import rectangle
from art.svg import both_sides, fill, line, oval, placed, shape
from game.play.rooms import Room


def _waves(room: Room) -> str:
    deep, _, wire, gilt = room.back
    swell = "".join(f"M-100 {y}{'q12.5-12 25 0q12.5 12 25 0' * 4}" for y in range(-135, 136, 18))
    sun = shape(star(16, 62, 86), "#ffd84a", 2, gilt) + shape(oval(0, 0, 55), deep, 3, gilt)
    return line(swell, wire, 4) + sun


def _tiles(room: Room) -> str:
    deep, field, wire, gilt = room.back
    middles = [complex(x, y) for x in range(-75, 76, 50) for y in range(-125, 126, 50)]
    corners = [complex(x, y) for x in range(-50, 51, 50) for y in range(-100, 101, 50)]
    return (
        line(rectangle(-108, -158, 216, 316), deep, 11)
        + fill("".join(stamp(star(8, 18, 24), at) for at in middles), wire)
        + fill("".join(stamp(star(8, 7, 13), at) for at in middles), field)
        + fill("".join(stamp(LOZENGE, at, 9) for at in corners), gilt)
        + shape(star(8, 61, 80), deep, 5, field)
        + line(star(8, 53.5, 70), gilt, 2)
    )


def _big_top(room: Room) -> str:
    deep, _, wire, gilt = room.back
    stripes = "".join(rectangle(x, -150, 20, 300) for x in range(-90, 90, 40))
    scallops = "".join(f"M{x} -150v32a20 20 0 0 0 40 0v-32Z" for x in range(-100, 100, 40))
    stars = "".join(stamp(star(5, 4.6, 11), complex(x, -122)) for x in range(-80, 81, 40))
    awning = shape(scallops, deep, 2, gilt) + fill(stars, gilt)
    canvas = fill(stripes, wire) + awning + placed(awning, 0, 0, turn=180)
    ring = shape(rosette(16, 68, 78), deep, 2, gilt) + fill(wheel(DOT, 16, 62, 4.6), gilt)
    return canvas + ring + line(oval(0, 0, 51), gilt, 2.5)


def _film(room: Room) -> str:
    deep, field, wire, gilt = room.back
    holes = "".join(rectangle(79, y, 13, 11) for y in range(-143, 140, 25))
    base = fill(rectangle(-100, -150, 200, 300), deep) + both_sides(fill(holes, gilt))
    frame = fill(rectangle(-70, -143, 140, 78), field)
    sitter = f"{oval(0, -114, 15, 17)}M-34 -65Q-34 -93 0 -93Q34 -93 34 -65Z"
    frame += placed(fill(sitter, gilt, 0.4), 15, 0) + placed(fill(sitter, gilt, 0.8), -15, 0)
    ticks = "".join(polygon((polar(54, a), polar(58, a)))[:-1] for a in range(0, 360, 10))
    lens = line(oval(0, 0, 50), wire, 2.5) + line(ticks, gilt, 1.6)
    return base + frame + placed(frame, 0, 0, turn=180) + lens


PATTERNS: dict[str, Callable[[Room], str]] = {
    "cruise": _waves,
    "spanish": _tiles,
    "free-bet": _big_top,
    "exposure": _film,
}
