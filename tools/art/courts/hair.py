"""Hair, beards and veils, and the heads that wear them."""

from typing import NamedTuple

from art.courts.faces import MOUTH_X, Look, View, face, neck
from art.geometry import Curve, Panel, polar, stamp
from art.motifs import DOT
from art.palette import GOLD, INK, RED, WHITE
from art.svg import both_sides, fill, line, mirrored, oval, placed, rod, shape


class Hair(NamedTuple):
    colour: str
    strands: str
    eyes: str


BLOND = Hair("#f0c552", "#8f5d14", "#3470c4")
SILVER = Hair("#e6e8ee", "#5d6788", "#4f7396")
AUBURN = Hair("#c4642d", "#5e2410", "#2c8560")
CHESTNUT = Hair("#8f5a33", "#36190c", "#7a4a22")
RAVEN = Hair("#2d3052", "#8b95c4", "#5b3d2b")

# Left and right edges of a beard that hangs under a chin at x = 0.
FORKED = (
    ("-21 2 -25 22 -20 40 -9 54", "0 8 0 24 2 36 -8 54"),
    ("0 8 0 24 -2 36 8 54", "21 2 25 22 20 40 9 54"),
)
POINTED = (("-21 2 -26 30 -8 36 -1 54", "21 2 26 30 10 40 0 54"),)
SQUARE = (("-21 2 -23 18 -20 30 -15 40", "21 2 23 18 20 30 15 40"),)
Beard = tuple[tuple[str, str], ...]


def tress(near: str, far: str, hair: Hair, strands: int = 4) -> str:
    lock = Panel.between(near, far)
    combed = "".join(lock.strand(i / strands).path for i in range(1, strands))
    return fill(lock.path, hair.colour) + line(combed, hair.strands, 0.7) + line(lock.path)


def curl(x: float, y: float, radius: float, hair: Hair) -> str:
    spiral = "M-1 0C-0.9 0.9 0.6 0.9 0.6 0C0.6 -0.7 -0.4 -0.7 -0.4 -0.1Q-0.3 0.3 0.1 0.1"
    return shape(oval(x, y, radius), hair.colour) + line(
        stamp(spiral, complex(x, y), radius), hair.strands, 0.8
    )


def king_head(view: View, hair: Hair, beard: Beard) -> str:
    side = tress("18 -26 17 -8 22 8 19 26", "24 -28 35 -12 29 8 36 24", hair)
    side += curl(33, 25, 5.5, hair) + curl(24, 28, 5.5, hair)
    whiskers = "".join(tress(*edges, hair, 10 // len(beard)) for edges in beard)
    if beard is SQUARE:
        whiskers += "".join(curl(x, 42 - abs(x) / 4, 4.6, hair) for x in (-12, 12, -4, 4))
    features = face(view, Look.BEARDED, hair.eyes) + _moustache(view, hair)
    if view is View.FRONT:
        return whiskers + features + both_sides(side)
    if view is View.TURNED:
        behind = placed(mirrored(side), 6, 0)
        return behind + placed(whiskers, -1, 0, turn=4) + features + side
    collar = shape("M-14 24H22L20 42Q2 52 -16 42Z", WHITE) + rod("M-16 42Q2 52 20 42", GOLD, 3)
    return collar + placed(whiskers, -3, 4, 0.86, 10) + features + _profile_hair(hair)


def jack_head(view: View, hair: Hair, moustached: bool = False) -> str:
    features = neck() + face(view, Look.YOUTH, hair.eyes)
    if moustached:
        wisp = "M0 0C4 -2 8 3 13 -2C11 5 3 3 0 1.6Z"
        features += placed(shape(wisp, hair.colour, 0.7), MOUTH_X[view] - 1, 12.4)
    if view is View.PROFILE:
        return features + _profile_hair(hair)
    side = tress("13 -26 19 -12 15 4 18 18", "24 -28 35 -14 30 2 36 16", hair, 5)
    side += curl(33, 18, 6, hair) + curl(23, 21, 6, hair)
    fringe = tress("-21 -26 -23 -22 -23 -18 -22 -14", "16 -28 8 -18 -6 -16 -21 -20", hair, 3)
    return placed(mirrored(side), 5, 0) + features + fringe + side


def queen_head(view: View, hair: Hair, braided: bool = False) -> str:
    fall = _braid(hair) if braided else _waves(hair)
    parting = MOUTH_X[view]
    near = tress(f"{parting} -25 6 -14 17 -16 20.5 8", f"{parting} -31 26 -36 38 -10 20.5 8", hair)
    earring = shape(oval(20.5, 10, 1.8), GOLD, 0.7) + shape(oval(20.5, 15, 2.3, 3.2), WHITE, 0.7)
    nape = fill("M-20 0H24V38H-18Z", hair.colour) + fill("M-20 0H24V38H-18Z", INK, 0.35)
    features = neck() + _necklace() + face(view, Look.LADY, hair.eyes)
    if view is View.FRONT:
        return nape + features + both_sides(fall, near, earring)
    far = tress("-5.5 -25 -12 -18 -20 -19 -21.4 2", "-5.5 -31 -27 -35 -33 -12 -21.4 2", hair, 3)
    return nape + placed(mirrored(fall), 4, 0) + features + fall + far + near + earring


def veil(colour: str, trim: str) -> str:
    cloth = Panel.between("0 -30 0 0 0 20 0 42", "24 -32 42 -12 38 16 52 42")
    hem = cloth.strip(0.86, 1)
    beads = "".join(stamp(DOT, hem.at(0.5, share), 1.1) for share in hem.far.spaced(10)[2:-1])
    half = shape(cloth.path, colour) + shape(hem.path, trim, 0.8) + fill(beads, INK)
    return placed(both_sides(half), 1, 0)


def _profile_hair(hair: Hair) -> str:
    locks = tress("-2 -26 8 -14 2 4 8 20", "24 -28 36 -14 29 4 36 20", hair, 7)
    return locks + "".join(curl(x, y, 6, hair) for x, y in ((33, 21), (23, 24), (12.5, 23)))


def _moustache(view: View, hair: Hair) -> str:
    wing = shape("M0 0C5 -2.4 8 4.6 16.5 2.4C14 9 4 8 0 3.2Z", hair.colour, 0.9)
    wing += line("M2 1.8Q8 6 13 4.6", hair.strands, 0.6)
    if view is View.PROFILE:
        return placed(wing, -21.5, 11.4, 1.1)
    return placed(
        wing + placed(mirrored(wing), 0, 0, 1 if view is View.FRONT else 0.9), MOUTH_X[view], 11.4
    )


def _waves(hair: Hair) -> str:
    near = "20 -6 17 6 23 14 20 24 17 34 22 42 27 46"
    far = "27 -12 36 0 29 10 34 20 39 30 34 36 36 44"
    return tress(near, far, hair) + curl(32, 45, 5.5, hair)


def _braid(hair: Hair) -> str:
    plait = Curve.parse("25 2 28 16 27 34 24 52")
    link = "M0 -1.2C1.1 -0.8 0.9 0.7 0 1.2C-0.9 0.7 -1.1 -0.8 0 -1.2Z"
    links = (
        stamp(link, plait.at(i / 11) + 2.2 * (-1) ** i, polar(5.2, 32 * (-1) ** i))
        for i in range(7, -1, -1)
    )
    return "".join(shape(path, hair.colour, 0.8) for path in links)


def _necklace() -> str:
    string = Curve.parse("-11 34 -6 43 8 43 15 32")
    pearls = "".join(stamp(DOT, string.at(share), 1.9) for share in string.spaced(4))
    return shape(pearls, WHITE, 0.6) + shape(oval(1, 44, 2.4, 3), RED, 0.7)
