"""What stands behind the dealer in each room."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random

from art.geometry import polar, polygon
from art.icons import emblem
from art.paint import (
    BLACK,
    IVORY,
    WHITE,
    across,
    box,
    disc,
    down,
    ellipse,
    glow,
    haze,
    mix,
    path,
    rectangle,
    stroke,
)
from art.svg import oval, placed
from game.play.rooms import BRASS, CHROME

# A wall runs past the stage, for windows of other shapes.
LEFT, RIGHT, TOP, FOOT = -400, 1680, -130, 210
WIDE, TALL = RIGHT - LEFT, FOOT - TOP
_PANELS = ((-340, 210), (-90, 210), (160, 210), (410, 460), (910, 210), (1160, 210), (1410, 210))
_PILLARS = (-110, 140, 390, 890, 1140, 1390)


def bulbs(points: Sequence[tuple[float, float]], radius: float) -> str:
    def spots(size: float) -> str:
        return "".join(oval(x, y, round(radius * size, 1)) for x, y in points)

    halos = (path(spots(size), "#ffae42", opacity=0.08) for size in (3.4, 2.7, 2.1, 1.5))
    return "".join(halos) + path(spots(1), "#ffd98a") + path(spots(0.6), "#fffbe9")


def _wash(*colours: str) -> str:
    return box(LEFT, TOP, WIDE, TALL, down(0, 120, *colours))


def _panels(colour: str, opacity: float) -> str:
    outer = "".join(rectangle(left, 12, width, FOOT - 12) for left, width in _PANELS)
    inner = "".join(rectangle(left + 7, 19, width - 14, FOOT - 19) for left, width in _PANELS)
    moulding = stroke(outer, colour, 1.4, opacity=opacity)
    return path(outer, BLACK, opacity=0.24) + moulding + stroke(inner, colour, 0.7, opacity=0.3)


def _house(source: Random) -> str:
    grain = "".join(f"M{source.uniform(LEFT, RIGHT):.0f} {TOP}v{TALL}" for _ in range(300))
    drawing = _wash("#24140b", "#402413") + stroke(grain, BLACK, opacity=0.14)
    drawing += _panels("#b57c42", 0.5) + glow(640, 54, 270, "#ff9f3c", 0.16, 80)
    lamp = stroke("M0 9v14", BRASS[1], 2.4) + ellipse(0, 23, 5, 3.4, BRASS[1])
    lamp += path("M-9-11h18l8 21q-17 4-34 0Z", across(-17, 17, "#d98b34", "#fff1c4", "#d98b34"))
    lamp += stroke("M-9-11h18M-17 10q17 4 34 0", BRASS[2], 1.2)
    for x in _PILLARS:
        drawing += glow(x, 68, 150, "#ff9f3c", 0.36, 100) + glow(x, 62, 54, "#ffd58a", 0.5, 46)
        drawing += placed(lamp, x, 63)
    drawing += stroke("M462 58h44M774 58h44", BRASS[1])
    return drawing + "".join(emblem("diamond", x, 58, 10, BRASS[1]) for x in (513, 767))


def _basic(source: Random) -> str:
    drawing = _wash("#1c2736", "#2f4058")
    slats = [""] * 5
    for left in (LEFT + 2, 880):
        drawing += box(left, TOP, 798, TALL, "#2b2114")
        for x in range(left, left + 798, 14):
            slats[int(source.random() * 5)] += rectangle(x + 1, TOP, 12, TALL)
    drawing += "".join(path(d, mix("#77603e", "#94794f", n / 4)) for n, d in enumerate(slats))
    lamp = stroke("M0-180V-18", "#0e131a", 1.6) + ellipse(0, 1, 9, 6, "#fff6da")
    lamp += box(-4, -24, 8, 9, "#cfae7c", 2)
    shade = across(-24, 24, "#8d97a3", IVORY, "#b9c1ca", "#6c7682")
    lamp += path("M-24 1Q-22-17 0-17T24 1Z", shade)
    lights = (glow(x, 72, 115, "#ffedc8", 0.26, 62) + placed(lamp, x, 50) for x in (530, 640, 750))
    return drawing + "".join(lights)


def _downtown(source: Random) -> str:
    hub = 640 + 150j
    rays = "".join(
        polygon((hub, hub + polar(1050, -5.7 * ray), hub + polar(1050, -5.7 * ray - 2.9)))
        for ray in range(32)
    )
    sign = f"M{LEFT} 74H420Q470 74 500 52Q640 -18 780 52Q810 74 860 74H{RIGHT}"
    fading = down(TOP, 0, ("#e09a3c", 0), ("#e09a3c", 0.13))
    drawing = _wash("#220f0a", "#4a1d12") + path(rays, fading)
    drawing += stroke(sign, BRASS[2], 22) + stroke(sign, "#2b1309", 18)
    half = [(x, 74) for x in range(-386, 421, 26)]
    half += [(447, 72), (473, 66), (497, 54), (520, 43), (543, 33), (567, 26), (591, 21), (615, 18)]
    return drawing + bulbs([*half, (640, 17), *((1280 - x, y) for x, y in half)], 4.2)


def _strip(source: Random) -> str:
    drawing = _wash("#0f0716", "#2a0e30")
    for colour in ("#ff4f93", "#a05cff", "#ffb45c"):
        for opacity in (0.07, 0.13, 0.2):
            spots = (
                oval(source.uniform(LEFT, RIGHT), source.uniform(-40, 170), 4 + size)
                for size in range(12)
            )
            drawing += path("".join(spots), colour, opacity=opacity)
    tubes = f"M{LEFT} 74H470Q500 74 500 50Q500 20 530 20H750Q780 20 780 50Q780 74 810 74H{RIGHT}"
    drawing += haze(tubes, "#ff4f93", 32, 0.35, 7) + stroke(tubes, "#ff4f93", 2.4, opacity=0.85)
    return drawing + stroke(tubes, WHITE, 0.8, opacity=0.7) + glow(640, 56, 160, "#a05cff", 0.5, 38)


def _european(source: Random) -> str:
    column = box(-9, TOP, 18, TALL, across(-10, 10, "#5e5744", "#c2b697", "#5e5744"))
    column += stroke("".join(f"M{x} {TOP}v{TALL}" for x in (-4, 0, 4)), BLACK, 0.8, opacity=0.25)
    drawing = _wash("#0c1430", "#1c2a55") + _panels(BRASS[1], 0.7)
    drawing += "".join(placed(column, x, 0) for x in _PILLARS)
    arms, drops, flames = f"M640 {TOP}V66", "", []
    for reach in (-92, -62, -30, 30, 62, 92):
        top = round(40 - abs(reach) * 0.12)
        arms += f"M640 52Q{640 + reach} 84 {640 + reach} {top}v-8"
        drops += emblem("diamond", 640 + reach * 0.8, 78 - abs(reach) * 0.08, 9, IVORY, 0.85)
        flames.append((640 + reach, top - 13))
    drawing += glow(640, 36, 210, "#ffd98a", 0.42, 100) + stroke(arms, BRASS[1], 2)
    return drawing + ellipse(640, 54, 7, 11, BRASS[1]) + drops + bulbs(flames, 3.6)


def _harbour(source: Random) -> str:
    sky = down(0, 68, "#0b1c36", "#1f3c5e", "#6a6578", "#e09a68")
    drawing = box(LEFT, TOP, WIDE, 69 - TOP, sky)
    drawing += box(LEFT, 68, WIDE, FOOT - 68, down(68, 130, "#35546a", "#0f2a3e", "#07161f"))
    shore = f"M{LEFT} 69V56Q-200 36 0 50Q70 40 150 52T330 62L400 69Z"
    shore += f"M618 69L642 60H700Q860 66 940 58T1130 52T1280 46T{RIGHT} 54V69Z"
    drawing += glow(600, 66, 260, "#ffc27d", 0.55, 40) + path(shore, "#0b1826")
    for opacity in (0.12, 0.25, 0.4):
        ripples = (
            f"M{source.triangular(340, 860):.0f} {source.uniform(70, 98):.1f}h{5 + length // 2}"
            for length in range(40)
        )
        drawing += stroke("".join(ripples), "#ffcf96", 0.8, opacity=opacity)
    lamps = [source.uniform(*span) for span in ((LEFT, 300), (880, RIGHT)) * 60]
    drawing += path("".join(oval(x, source.uniform(61, 67), 0.9) for x in lamps), "#ffd98a")
    gleams = "".join(f"M{x:.0f} 71v{source.uniform(3, 12):.0f}" for x in lamps)
    drawing += stroke(gleams, "#ffd98a", opacity=0.2)
    boat = path("M-19 0h40l-7 6h-29ZM0-2V-46Q13-24 18-2ZM-2-2V-38L-17-2Z", "#0a1622")
    boats = ((470, 76, 1.05), (528, 71, 0.55), (790, 82, 0.6), (250, 84, 0.7), (1010, 84, 0.7))
    drawing += "".join(placed(boat, *place) for place in boats)
    light = path("M782 23L620 8V34Z", across(782, 620, ("#fff0c0", 0.5), ("#fff0c0", 0)))
    light += path("M775 61l3-33h8l3 33Z", "#c9c2b8") + path("M776 50l.7-8h10.6l.7 8Z", "#8c3030")
    light += path("M775 29v-2h14v2ZM777 20l5-6 5 6Z", "#0a1622") + bulbs([(782, 23.5)], 3.4)
    return drawing + placed(light, -122, 0, 1)  # where the top bar leaves it clear


def _penthouse(source: Random) -> str:
    drawing = _wash("#191540", "#5d4388", "#e09a96")
    for colour, tallest, lit in (("#3b2f62", 46, 0.1), ("#120f24", 56, 0.3)):
        x, towers, windows = LEFT, "", ""
        while x < RIGHT:
            wide = 18 + 5 * int(source.random() * 5)
            top = round(source.uniform(tallest, 92) - 30 * exp(-(((x - 640) / 190) ** 2)))
            towers += rectangle(x, top, wide, FOOT - top)
            towers += rectangle(x + wide / 2, top - 11, 1.2, 11) if top < 40 else ""
            for left in range(x + 3, x + wide - 3, 5):
                rows = range(top + 5, 110 if 130 < x < 1120 else 180, 6)
                windows += "".join(f"M{left} {y}h2v2.6h-2Z" for y in rows if source.random() < lit)
            x += wide + 1 + int(source.random() * 6)
        drawing += path(towers, colour) + path(windows, "#f7d99a", opacity=0.4 + lit)
    bars = "".join(f"M{x} {TOP}v{TALL}" for x in range(-213, RIGHT, 341))
    moon = disc(1040, -40, 22, "#fdf1cb", opacity=0.8)
    return drawing + moon + stroke(bars, "#07060c", 6) + stroke(bars, CHROME[1], opacity=0.5)


WALLS: dict[str, Callable[[Random], str]] = {
    "house": _house,
    "basic": _basic,
    "downtown": _downtown,
    "strip": _strip,
    "european": _european,
    "harbour": _harbour,
    "penthouse": _penthouse,
}
