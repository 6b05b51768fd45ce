"""The trophy of each room of the Tour. It is 120 by 160, and x is measured from its middle."""

from art.geometry import polar
from art.icons import emblem
from art.paint import BLACK, GILT, IVORY, WHITE, across, box, disc, down, path, picture, stroke
from art.posters.props import spikes
from art.svg import both_sides, oval, placed
from game.play.rooms import Room

_EDGE = "#7a5214"
_GOLD = across(-46, 46, GILT[1], GILT[0], GILT[1], GILT[2], "#a87824")
_STEM = "M-6 92H6Q3 114 22 120V126H-22V120Q-3 114-6 92Z"


def trophy(room: Room) -> str:
    """The room's own figure, on a plinth in the colour of its felt."""
    plinth = box(-33, 128, 66, 24, down(128, 160, *room.felt), edge=BLACK)
    plinth += _gilt("M-37 124H37V130H-37ZM-41 151H41V158H-41Z") + box(-17, 135, 34, 11, GILT[1], 2)
    return picture(120, 160, placed(_gilt(_STEM) + _FIGURES[room.id](room) + plinth, 60, 0))


def _gilt(data: str) -> str:
    return path(data, _GOLD, edge=_EDGE, width=1.5)


def _wire(data: str, width: float) -> str:
    both = stroke(data, _EDGE, width + 3) + stroke(data, GILT[1], width)
    return f'<g stroke-linecap="round">{both}</g>'


def _cup(room: Room) -> str:
    art = both_sides(_wire("M32 28H45Q56 28 54 42Q51 68 24 74", 5))
    art += _gilt("M-37 14H37V44Q36 88 0 98Q-36 88-37 44Z") + _gilt("M-41 9H41V17H-41Z")
    return art + emblem(room.emblem, 0, 51, 44, room.felt[0])


def _star_in_lights(room: Room) -> str:
    art = _gilt("M-5 70H5V96H-5Z") + _gilt(spikes(0, 60, 58, 29, 5))
    art += path(spikes(0, 60, 46, 22, 5), room.felt[0], edge=_EDGE)
    bulbs = (polar(out, turn) for out in (0, 16, 31) for turn in range(-90, 270, 72))
    return art + path("".join(oval(at.real, 60 + at.imag, 3.6) for at in bulbs), IVORY)


def _neon_heart(room: Room) -> str:
    heart = "M0 50C-20 32-50 14-50-14C-50-46-10-52 0-24C10-52 50-46 50-14C50 14 20 32 0 50Z"
    tube = path(heart, room.felt[0]) + stroke(heart, "#ff3d86", 11) + stroke(heart, "#ffe0ea", 4)
    art = placed(_gilt(heart), 0, 52, 1.04) + placed(tube, 0, 51, 0.8)
    return art + path(spikes(0, 52, 17, 4.5, 4), WHITE)


def _crown(room: Room) -> str:
    art = path("M-36 80C-58 20 58 20 36 80Z", "#2f56b0", edge=room.felt[1])
    art += _gilt("M-38 84L-52 36-22 60 0 22 22 60 52 36 38 84Z") + _gilt("M-40 80H40V97H-40Z")
    art += "".join(disc(x, y, 6.5, IVORY, edge=_EDGE) for x, y in ((-51, 32), (0, 17), (51, 32)))
    art += "".join(emblem("diamond", x, 88.5, 14, "#b3283a") for x in (-24, 0, 24))
    return art + emblem("diamond", 0, 60, 24, "#2f56b0")


def _ships_wheel(room: Room) -> str:
    spokes = "".join(placed(_wire("M0 0V-50", 5), 0, 56, turn=turn) for turn in range(0, 360, 45))
    rim = _wire(oval(0, 56, 36), 9) + stroke(oval(0, 56, 36), room.rail[1], 4)
    hub = disc(0, 56, 20, room.felt[0]) + _wire(oval(0, 56, 20), 2)
    return spokes + rim + hub + emblem(room.emblem, 0, 56, 27, IVORY)


def _tower(room: Room) -> str:
    rays = (placed(_gilt("M0 0L-6-50 0-58 6-50Z"), 0, 88, turn=turn) for turn in (24, 48, 72))
    art = both_sides(*rays)
    art += _gilt("M-25 124V66H-18V42H-11V26H-4L0 2 4 26H11V42H18V66H25V124Z")
    windows = "M0 32V118M-9 48V118M9 48V118M-18 72V118M18 72V118"
    return art + stroke(windows, room.felt[0], 4.4, dash="9 2.5")


_FIGURES = {
    "house": _cup,
    "downtown": _star_in_lights,
    "strip": _neon_heart,
    "european": _crown,
    "harbour": _ships_wheel,
    "penthouse": _tower,
}
