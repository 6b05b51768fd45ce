"""Things that stand both on a room's wall and on its poster. Each is drawn about the origin."""

from collections.abc import Sequence
from random import Random

from art.geometry import Curve, pair, polar, polygon, stamp
from art.motifs import LEAF, star, wheel
from art.paint import IVORY, Paint, box, disc, down, ellipse, glow, path, rectangle, stroke
from art.svg import oval, placed

PINK, AQUA, SUNSHINE = "#ff5fa8", "#27c8d2", "#ffd84a"
COBALT, SAFFRON, BRICK, PLASTER = "#2353a8", "#eda52c", "#b0422a", "#f8ecd2"
SCARLET, CANVAS = "#d42c3a", "#fbeed4"
FAIRY_LIGHTS = ("#ffd86a", "#ff6f8e", "#62e0d8")


def bunting(cord: str, gap: float, size: float, colours: Sequence[str]) -> str:
    curve = Curve.parse(cord)
    shares = curve.spaced(gap)[1:-1]
    flags = [stamp("M-0.5 0L0.5 0 0 1.2Z", curve.at(s), curve.heading(s) * size) for s in shares]
    dyed = (path("".join(flags[n :: len(colours)]), dye) for n, dye in enumerate(colours))
    return stroke(curve.path, IVORY, 0.7) + "".join(dyed)


def flamingo() -> str:
    """It faces right, and stands 64 units tall."""
    bird = stroke("M0 0V-26M0-26L-9-16 1-13", "#d62f80", 1.6)
    bird += path("M-19-26Q-12-42 3-40Q14-38 11-30Q6-22-19-26Z", PINK)
    bird += stroke("M8-33C20-42 0-50 5-59Q9-64 13-59", PINK, 4)
    bird += path("M-13-29Q-6-39 4-35Q0-27-13-29Z", "#ffb0d4")
    return bird + path("M13-62Q21-59 18-51L12-57Z", "#34203c") + disc(10.5, -60.5, 0.8, "#34203c")


def horseshoe_arch(radius: float, drop: float, view: Paint) -> str:
    """The origin is the centre of its curve, and it is open for `drop` units below that."""
    spring, outer = polar(radius, 36), radius * 1.36
    opening = (
        f"M{pair(-spring.conjugate())}A{radius} {radius} 0 1 1 {pair(spring)}"
        f"V{drop}H{-spring.real:.1f}Z"
    )
    stones = [
        polygon(polar(reach, start + step) for reach, step in corners)
        for start in (144 + 252 * stone / 15 for stone in range(15))
        for corners in [((radius, 0), (outer, 0), (outer, 8.4), (outer, 16.8), (radius, 16.8))]
    ]
    arch = path(opening, view) + path("".join(stones[1::2]), "#fffaf0")
    return arch + path("".join(stones[::2]), BRICK)


def orange_tree(source: Random) -> str:
    """It stands in a glazed pot, and is 62 units tall."""
    tree = stroke("M0-10V-30", "#5a3418", 2.6) + path("M-6 0L-9-12H9L6 0Z", COBALT)
    tree += box(-10, -14, 20, 3, PLASTER, 1) + path(stamp(star(4, 1.4, 3.4), -5.5j), PLASTER)
    crown = path(oval(0, 0, 16), "#1a5630")
    crown += path(wheel(LEAF, 14, 10, 5.2), "#1f6636") + path(wheel(LEAF, 8, 4, 5, 20), "#3c9048")
    spots = (
        polar(source.uniform(9, 14), turn + source.uniform(0, 20)) for turn in range(0, 360, 52)
    )
    fruit = "".join(oval(at.real, at.imag, 2.6) for at in (0j, *spots))
    return tree + placed(crown + path(fruit, "#ff9a1e"), 0, -42)


def lantern() -> str:
    frame = "#3a2210"
    lamp = glow(0, 0, 22, "#ffc860", 0.75) + stroke("M0-18V-9", frame)
    lamp += path("M-5-4H5L3.5 6H-3.5Z", "#fff0b8", edge=frame, width=0.9)
    return lamp + path("M-6.5-4Q-2-6 0-11Q2-6 6.5-4ZM-4 6H4L0 10Z", frame)


def tiles(left: int, right: int, top: float, size: int) -> str:
    """A row of glazed tiles, each with a star."""
    middles = [complex(x + size / 2, top + size / 2) for x in range(left, right, size)]
    stars = "".join(stamp(star(8, size * 0.29, size * 0.45), at) for at in middles)
    hearts = "".join(stamp("M0 -1L1 0 0 1 -1 0Z", at, size * 0.19) for at in middles)
    return box(left, top, right - left, size, PLASTER) + path(stars, COBALT) + path(hearts, SAFFRON)


def fairy_lights(points: Sequence[complex], radius: float) -> str:
    def spots(some: Sequence[complex], size: float) -> str:
        return "".join(oval(at.real, at.imag, round(radius * size, 1)) for at in some)

    return "".join(
        path(spots(points[n::3], 2.3), colour, opacity=0.22) + path(spots(points[n::3], 1), colour)
        for n, colour in enumerate(FAIRY_LIGHTS)
    )


def big_wheel() -> str:
    """The origin is its hub, and its radius is 60 units."""
    ends = [polar(60, turn) for turn in range(15, 375, 30)]
    drawing = stroke("M-30 96L0 0 30 96M-19 60H19", "#a88ae0", 3)
    drawing += stroke("".join(f"M0 0L{pair(end)}" for end in ends), "#ffe2a8", 1.1)
    drawing += stroke(oval(0, 0, 60), "#ffe2a8", 2) + stroke(oval(0, 0, 40), "#ff6f8e", 1.5)
    for n, end in enumerate(ends):
        car = path("M-6 4Q0-3 6 4ZM-7 8H7Q7 15 0 15T-7 8Z", FAIRY_LIGHTS[n % 3])
        drawing += placed(box(-5, 4, 10, 4, "#fffbe6", opacity=0.6) + car, end.real, end.imag)
    lights = [polar(reach, turn) for turn in range(15, 375, 30) for reach in (24, 40)]
    drawing += fairy_lights([*lights, *(polar(60, turn) for turn in range(0, 360, 30))], 1.7)
    return drawing + disc(0, 0, 11, SCARLET, edge=SUNSHINE) + path(star(5, 3.6, 8.5), SUNSHINE)


def big_top(colour: str = SCARLET) -> str:
    """The origin is at its door. It is 108 units wide, and 84 tall with its flag."""
    eaves = range(-54, 54, 12)
    gores = [
        f"M0-68Q{x * 0.35:.1f}-44 {x}-30a6 6 0 0 0 12 0Q{(x + 12) * 0.35:.1f}-44 0-68Z"
        for x in eaves
    ]
    stripes = "".join(rectangle(x, -30, 8, 30) for x in range(-44, 44, 16))
    tent = box(-48, -30, 96, 30, CANVAS) + path(stripes, colour)
    tent += box(-48, -30, 96, 30, down(-30, 0, ("#2a0c3c", 0.7), ("#2a0c3c", 0.1)))
    tent += path("M0-27Q-3-8-15 0H15Q3-8 0-27Z", "#ffe07a") + glow(0, -6, 26, "#ffe9a0", 0.6)
    tent += path("".join(gores[1::2]), CANVAS) + path("".join(gores[::2]), colour)
    return tent + stroke("M0-67V-84", SUNSHINE, 1.2) + path("M0-84L15-80 0-75Z", SUNSHINE)


def peg() -> str:
    return box(-1.6, -4, 3.2, 9, "#b87838")


def doubled_print(suit: str, ink: str) -> str:
    """A photograph that was exposed twice. It hangs from the origin, 36 units wide."""
    photo = box(-17, 2, 36, 42, "#120404", opacity=0.45) + box(-18, 0, 36, 42, "#fbdfcc")
    photo += box(-15, 3, 30, 33, down(3, 36, "#c99c8c", "#f2d2bc"))
    ghost = placed(path(suit, ink, opacity=0.38), 4.4, 18, 1.1)
    return photo + ghost + placed(path(suit, ink, opacity=0.92), -3.6, 21, 1.1)


def film_strip(frames: int) -> str:
    """A length of negative that hangs from the origin."""
    length = 18 * frames + 3
    holes = "".join(rectangle(x, y, 2, 2.4) for x in (-9, 7) for y in range(2, length - 2, 5))
    panes = "".join(rectangle(-5.5, y, 11, 15) for y in range(3, length, 18))
    sitters = "".join(
        f"{oval(0, y + 6, 2.5)}M-4.5 {y + 15}q0-6 4.5-6t4.5 6Z" for y in range(3, length, 18)
    )
    strip = box(-10.5, 0, 21, length, "#160908") + path(holes + panes, "#f08a48")
    return strip + path(sitters, "#5c1c10")


def safelight() -> str:
    lamp = stroke("M0-170V-14", "#0e0606", 1.6) + glow(0, 4, 44, "#ff5a30", 0.9, 32)
    lamp += ellipse(0, 2, 13, 9, "#ff6a3c") + ellipse(0, 2, 7, 5.5, "#ffe0c0")
    return lamp + path("M-22 2Q-19-12-5-13V-18H5V-13Q19-12 22 2Z", "#1a1011", edge="#a8402c")
