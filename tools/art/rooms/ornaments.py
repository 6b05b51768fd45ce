"""What is printed on the felt, and what lies on it when a round ends."""

from art.geometry import pair, polar, polygon
from art.icons import emblem
from art.paint import (
    BLACK,
    GILT,
    WHITE,
    across,
    down,
    ellipse,
    haze,
    mix,
    outward,
    path,
    picture,
    stroke,
)
from art.rooms.insignia import PLATES, SURROUNDS
from art.svg import both_sides, oval, placed
from game.play.rooms import Room
from game.window.table.furniture import RIBBON_CENTRE, RIBBON_RADIUS

_RIBBON_END = 15.4  # degrees from its middle


def _on_the_ribbon(outwards: float, degrees: float) -> complex:
    centre = complex(RIBBON_CENTRE.x, RIBBON_CENTRE.y)
    return centre + polar(RIBBON_RADIUS + outwards, 90 - degrees)


def ribbon(room: Room) -> str:
    """The band that the game letters the rules on."""

    def arc(outwards: float, start: float) -> str:
        radius, ends = RIBBON_RADIUS + outwards, (start, -start)
        first, last = (pair(_on_the_ribbon(outwards, end)) for end in ends)
        notch = pair(_on_the_ribbon(0, -start * 0.977))
        return f"{first}A{radius} {radius} 0 0 {int(start > 0)} {last}L{notch}"

    outline = f"M{arc(-21, -_RIBBON_END)}L{arc(21, _RIBBON_END)}Z"
    marks = (_on_the_ribbon(0, side * 5.9) for side in (-1, 1))
    drawing = path(outline, BLACK, opacity=0.22) + stroke(outline, room.accent, 1.3, opacity=0.6)
    return drawing + "".join(emblem("diamond", at.real, at.imag, 11, room.accent) for at in marks)


def crest(room: Room) -> str:
    """The room's emblem in a wreath, which shows until the dealer has cards."""
    leaf = path("M0 0q7-5 5-15q-8 6-5 15M0 0q-9-2-11-12q10 2 11 12", room.accent, opacity=0.6)
    wreath = "".join(placed(placed(leaf, 56, 0), 0, 0, turn=turn) for turn in range(78, -50, -14))
    middle = stroke(oval(0, 0, 40), room.accent, 1.4, opacity=0.6)
    middle += emblem(room.emblem, 0, 0, 46, room.accent, 0.8)
    surround = SURROUNDS[room.id](room.accent) if room.id in SURROUNDS else both_sides(wreath)
    return picture(150, 150, placed(surround + middle, 75, 75))


def swatch(room: Room) -> str:
    """A sample of the felt, cut with pinking shears."""
    teeth = [complex(4 + 8 * tooth, 2 + 5 * (tooth % 2)) for tooth in range(19)]
    edge = polygon((*teeth, *(complex(152, 100) - point for point in teeth)))
    drawing = path(edge, outward(76, 46, 170, *room.felt), edge=room.accent, width=0.8)
    lattice = "".join(
        f"M{x} {y}q12-4 16-16q4 12 16 16q-12 4-16 16q-4-12-16-16"
        for x in range(12, 140, 32)
        for y in (34, 66)
    )
    drawing += stroke(lattice, BLACK, opacity=0.2) + emblem(room.emblem, 76, 50, 38, room.accent)
    return picture(152, 100, drawing + stroke(oval(76, 50, 30), room.accent, 1.2, opacity=0.6))


def betting_circle(room: Room) -> str:
    drawing = ellipse(54, 38, 51, 35, BLACK, opacity=0.18)
    drawing += stroke(oval(54, 38, 51, 35), room.accent, 2.2)
    return picture(108, 76, drawing + stroke(oval(54, 38, 46, 31), room.accent, 0.8, opacity=0.5))


def glow() -> str:
    """The light round the circle that is in use. The circle is 108 by 76, in its middle."""
    rings = ((22, 0.06), (17, 0.08), (12, 0.13), (8, 0.22), (4.5, 0.95))
    drawing = "".join(
        stroke(oval(76, 54, 51, 35), "#ffd76a", width, opacity=opacity) for width, opacity in rings
    )
    return picture(152, 108, ellipse(76, 54, 51, 35, "#ffe9a0", opacity=0.12) + drawing)


def banner(room: Room, *, is_golden: bool) -> str:
    """The plate behind a result."""
    plate = PLATES.get(room.id)

    def frame(inset: float) -> str:
        if plate:
            return plate.outline(240 - inset, 39 - inset)
        right, foot, cut = 240 - inset, 39 - inset, 26 - inset * 0.6
        half = (complex(right - cut, -foot), complex(right, 0), complex(right - cut, foot))
        return polygon((*half, *(-corner for corner in half)))

    plain = mix(room.accent, WHITE, 0.3), mix(room.accent, room.felt[1], 0.3), room.rail[1]
    light, middle, dark = GILT if is_golden else plain
    drawing = haze(frame(0), middle if is_golden else BLACK, 36, 0.34, 8)
    drawing += path(frame(0), down(-39, 39, *(mix(room.felt[1], BLACK, s) for s in (0.1, 0.7))))
    drawing += stroke(frame(0), across(-240, 240, dark, light, middle, light, dark), 2.4)
    drawing += stroke(frame(5), middle, 0.8, opacity=0.5)
    if plate:
        drawing += both_sides(plate.end(middle))
    else:
        drawing += "".join(emblem("diamond", x, 0, 13, middle) for x in (-213, 213))
    return picture(520, 118, placed(drawing, 260, 59))


def rays() -> str:
    wedges = "".join(
        polygon((0, polar(560, a - 2.6), polar(560, a + 2.6))) for a in range(0, 360, 12)
    )
    light = outward(0, 0, 560, *((GILT[0], share) for share in (0.2, 0.2, 0.17, 0.08, 0)))
    warmth = outward(0, 0, 480, ("#ffe9a0", 0.16), ("#ffe9a0", 0.1), ("#ffe9a0", 0))
    drawing = path(oval(0, 0, 480), warmth) + path(wedges, light)
    return picture(1120, 380, f'<g transform="translate(560 190) scale(1 .34)">{drawing}</g>')
