"""What stands behind the dealer on the ship, in the courtyard, at the fair and in the darkroom."""

from collections.abc import Callable
from random import Random

from art import scenery
from art.geometry import Curve, polar, polygon
from art.paint import WHITE, box, disc, down, ellipse, glow, mirrored_at, path, stroke
from art.posters.props import CLUB, DIAMOND, HEART, SPADE, palm, spikes
from art.rooms.walls import FOOT, LEFT, RIGHT, TALL, TOP, WIDE, bulbs
from art.scenery import CANVAS, COBALT, PINK, SAFFRON, SCARLET, SUNSHINE
from art.svg import oval, placed

_DEEP_SEA = "#0c5c9c"


def _porthole(view: str) -> str:
    glass = disc(0, 0, 21, down(-21, 8, "#2aa4f0", "#d0f6ff"))
    glass += path("M-20.4 5H20.4A21 21 0 0 1-20.4 5Z", "#0fb4c8") + view
    glass += stroke("M-15-7Q-12-14-5-16", WHITE, 2, opacity=0.8)
    rim = stroke(oval(0, 0, 22.5), down(-24, 24, "#fff3b0", "#f0bc30", "#a87410"), 5)
    return glass + rim + stroke(oval(0, 0, 22.5), "#7c5408", 1.6, dash="1.6 10.2")


def _cruise(source: Random) -> str:
    drawing = box(LEFT, TOP, WIDE, TALL, down(20, 68, "#1888b0", "#d8f8fa", WHITE))
    for y, colour in ((72, SUNSHINE), (79, PINK), (87, _DEEP_SEA)):
        swell = f"M{LEFT} {y}q26-12 52 0{'t52 0' * (WIDE // 52 - 1)}"
        drawing += path(f"{swell}v{FOOT - y if colour == _DEEP_SEA else 16}H{LEFT}Z", colour)
    island = ellipse(0, 7, 13, 3.4, "#ffe9a8") + palm(-1, 7, 0.19, 8, "#128048")
    sun = disc(5, -6, 6, SUNSHINE) + stroke("M-10 10h9M3 14h8", WHITE)
    for n, x in enumerate(range(-368, 440, 112)):
        drawing += "".join(
            placed(_porthole(island if n % 2 else sun), at, 70) for at in (x, 1280 - x)
        )
    for x in range(LEFT, RIGHT, 260):
        cord = f"{x} -34 {x + 80} -4 {x + 180} -4 {x + 260} -34"
        drawing += scenery.bunting(cord, 20, 15, (PINK, SUNSHINE, WHITE))
    hub = 640 + 62j
    beams = "".join(
        polygon((hub + polar(46, a - 11), hub + polar(62, a), hub + polar(46, a + 11)))
        for a in range(-180, 1, 18)
    )
    drawing += path(beams, "#ffa82e") + disc(640, 58, 44, down(14, 50, "#fff3a0", SUNSHINE))
    plate = down(36, 82, "#d8309a", "#8c1468")
    drawing += box(538, 36, 204, 46, plate, 23, edge=SUNSHINE, width=3)
    drawing += box(552, 39, 176, 12, WHITE, 6, opacity=0.16)
    return drawing + mirrored_at(placed(scenery.flamingo(), 506, 98, 1.05), 640)


def _doorway(radius: int, drop: int) -> str:
    """An arch on its columns, with the evening sky beyond."""
    sky = down(-radius, radius + 18, "#101f52", "#3058a8", "#f0b070")
    inside, top = radius * 0.81, radius * 0.6
    column = box(inside, top, radius / 4, drop - top, "#fffaf0")
    column += box(inside - 1, top, radius * 0.45, radius / 5, SAFFRON)
    return scenery.horseshoe_arch(radius, drop, sky) + mirrored_at(column, 0)


def _spanish(source: Random) -> str:
    drawing = box(LEFT, TOP, WIDE, TALL, "#dcae74") + box(LEFT, 104, WIDE, FOOT - 104, "#6c2c18")
    drawing += scenery.tiles(LEFT, RIGHT, -30, 26)
    bay = _doorway(16, 38) + placed(scenery.lantern(), 0, 0, 0.8)
    left = "".join(placed(bay, x, 67) for x in range(-280, 520, 110))
    for x in range(-225, 560, 110):
        left += placed(scenery.orange_tree(source), x, 109)
    drawing += mirrored_at(left, 640) + box(598, 1, 84, 56, COBALT, edge=SAFFRON, width=2)
    drawing += path(spikes(607, 10, 5.5, 3, 8) + spikes(673, 10, 5.5, 3, 8), SAFFRON)
    drawing += placed(_doorway(26, 58), 640, 41)
    fountain = mirrored_at(stroke("M0-16Q-1-38-8-33T-13-16M0-16V-38", "#d8f0ff", 1.2), 0)
    fountain += path("M-16-16H16Q13-8 3-7V0H-3V-7Q-13-8-16-16Z", "#fffaf0")
    moon = path("M648 24a6 6 0 1 0 5 10a7 7 0 0 1-5-10Z", "#fff0b8")
    return drawing + placed(fountain, 640, 88) + moon


def _free_bet(source: Random) -> str:
    drawing = box(LEFT, TOP, WIDE, TALL, down(0, 104, "#100a34", "#35187c", "#b04490"))
    stars = (oval(source.uniform(LEFT, RIGHT), source.uniform(-90, 70), 0.8) for _ in range(110))
    drawing += path("".join(stars), WHITE, opacity=0.7)
    drawing += box(LEFT, 104, WIDE, FOOT - 104, "#1c0e3c")
    hills = "M880 104Q920 30 960 60T1030 84T1090 58T1150 104"
    posts = "".join(f"M{x} {y}V104" for x, y in ((900, 73), (920, 56), (940, 53), (960, 60)))
    posts += "".join(f"M{x} {y}V104" for x, y in ((980, 74), (1000, 83), (1030, 84), (1060, 68)))
    drawing += stroke(posts + "M1090 58V104M1120 72V104", "#1c0e3c", 2) + stroke(
        hills, "#62e0d8", 2
    )
    drawing += placed(scenery.big_wheel(), 74, 104, 0.95) + placed(
        scenery.big_wheel(), 1210, 104, 0.95
    )
    for x, size, colour in (
        *((-220, 1, SCARLET), (-80, 0.8, "#1c9c9c"), (206, 0.62, "#1c9c9c"), (296, 0.7, SCARLET)),
        *(
            (392, 0.62, "#e89a1c"),
            (862, 0.62, "#1c9c9c"),
            (1360, 0.8, SCARLET),
            (1500, 1, "#e89a1c"),
        ),
    ):
        drawing += placed(scenery.big_top(colour), x, 103, size)
    for x in (*range(-340, 500, 140), *range(780, 1620, 140)):
        cord = Curve.parse(f"{x} 44 {x + 40} 62 {x + 100} 62 {x + 140} 44")
        drawing += stroke(cord.path, "#0b0720")
        drawing += scenery.fairy_lights([cord.at(n / 6) + 2j for n in range(6)], 2.3)
    gores = [
        f"M640 0Q{640 + x * 0.4} 22 {640 + x} 34h26Q{640 + (x + 26) * 0.4:.1f} 22 640 0Z"
        for x in range(-117, 117, 26)
    ]
    drawing += glow(640, 50, 220, "#ffb45c", 0.4, 70)
    drawing += path("".join(gores[::2]), SCARLET) + path("".join(gores[1::2]), CANVAS)
    drawing += stroke("M640 0V-26", SUNSHINE, 1.6) + path("M640-26l22 6-22 7Z", SUNSHINE)
    drawing += box(526, 33, 228, 50, "#3a0c24", 8, edge=SCARLET, width=8)
    lamps = [(x, y) for x in range(532, 749, 18) for y in (33, 83)]
    return drawing + bulbs([*lamps, *((x, y) for x in (526, 754) for y in (49, 67))], 2.4)


def _exposure(source: Random) -> str:
    drawing = box(LEFT, TOP, WIDE, TALL, down(0, 110, "#300a08", "#8c1a10"))
    drawing += glow(640, 50, 420, "#ff3a1c", 0.75, 110)
    drawing += stroke(f"M{LEFT} 50H520L590 38H690L760 50H{RIGHT}", "#d9a898")
    suits = ((SPADE, "#1c1416"), (HEART, "#c8281c"), (CLUB, "#1c1416"), (DIAMOND, "#c8281c"))
    places = (*range(-272, 520, 60), *range(772, 1560, 60))
    for n, x in enumerate(places):
        hung = (
            scenery.film_strip(5 if abs(x - 640) > 520 else 3)
            if n % 3 == 1
            else scenery.doubled_print(*suits[n % 4])
        )
        drawing += placed(hung + scenery.peg(), x, 50, 1, source.uniform(-5, 5))
    for x, suit, turn in ((612, suits[0], 4), (668, suits[1], -4)):
        drawing += placed(scenery.doubled_print(*suit) + scenery.peg(), x, 38, 1.12, turn)
    return drawing + "".join(placed(scenery.safelight(), x, 21) for x in (556, 724))


THEMED_WALLS: dict[str, Callable[[Random], str]] = {
    "cruise": _cruise,
    "spanish": _spanish,
    "free-bet": _free_bet,
    "exposure": _exposure,
}
