"""What the courts hold, with the origin in the fist."""

from art.geometry import Curve, polar, stamp
from art.motifs import DOT, LEAF, LILY, LOZENGE, QUATREFOIL, rosette, star, wheel
from art.palette import BLUE, GOLD, GREEN, INK, OLD_GOLD, RED, SKIN, STEEL, WHITE, WINE
from art.svg import both_sides, fill, line, oval, placed, rod, rounded_box, shape

STEEL_SHADE = "#97a9c2"
LEAF_GREEN = "#3f9a62"


def fist() -> str:
    back = "M-16 3C-15 -4 -10 -10 -4 -10L2 -8V10Q-2 13 -5 14Q-12 10 -16 3Z"
    fingers = (
        rounded_box(-4, y, width, 5, 2.5)
        for y, width in ((6, 11), (1.5, 13), (-3, 13.5), (-7.5, 13))
    )
    thumb = "M-11 -5C-9 -11 -3 -13 3 -11.5C6 -10.5 5 -6.5 2 -6.8Q-3 -7 -5 -3"
    return "".join(shape(part, SKIN, 0.9) for part in (back, *fingers, thumb))


def sword(jewel: str) -> str:
    return (
        fill("M-6 -18V-106L0 -121L6 -106V-18Z", STEEL)
        + fill("M0 -18V-121L6 -106V-18Z", STEEL_SHADE)
        + line("M-6 -18V-106L0 -121L6 -106V-18Z")
        + rod("M0 -16V16", jewel, 4)
        + rod("M-16 -22Q-12 -15 0 -18Q12 -15 16 -22", GOLD, 3.6)
        + shape(oval(-16, -23, 3) + oval(16, -23, 3) + oval(0, 18, 4.5), GOLD)
        + shape(stamp(LOZENGE, -20j, 8), GOLD)
        + fill(stamp(LOZENGE, -20j, 4), jewel)
    )


def axe() -> str:
    blade = "M-2 -98Q-10 -98 -15 -110C-27 -98 -27 -80 -15 -68Q-10 -82 -2 -82Z"
    return (
        _staff(-104, RED)
        + shape(blade, STEEL)
        + line("M-15 -103C-22 -95 -22 -83 -15 -75", STEEL_SHADE, 1.6)
        + shape("M3 -96Q12 -96 19 -86Q11 -88 3 -84ZM0 -121L5 -108L0 -101L-5 -108Z", STEEL)
        + shape(rounded_box(-4.5, -101, 9, 22, 2), GOLD)
        + fill(stamp(LOZENGE, -90j, 4) + stamp(QUATREFOIL, -12 - 89j, 3.6), RED)
    )


def orb_sceptre() -> str:
    return (
        _staff(-80, BLUE)
        + shape(stamp(QUATREFOIL, -110j, 9), GOLD)
        + shape(oval(0, -90, 13), BLUE)
        + rod("M-12 -90Q0 -85 12 -90M0 -88V-102", GOLD, 3)
        + fill(oval(-6, -95, 1.6, 2.4), WHITE)
        + shape("M-9 -78H9L3 -69H-3Z", GOLD)
    )


def lily_sceptre() -> str:
    return (
        _staff(-80, WINE)
        + shape(stamp(LILY, -98j, 19), GOLD)
        + shape(rounded_box(-7, -93, 14, 5, 2) + oval(0, -74, 5.5), RED)
    )


def halberd() -> str:
    return (
        _staff(-90, BLUE)
        + shape(
            "M0 -122Q3 -106 8 -98L3 -90Q13 -88 18 -100Q20 -80 3 -78H-3Q-20 -80 -18 -100"
            "Q-13 -88 -3 -90L-8 -98Q-3 -106 0 -122Z",
            STEEL,
        )
        + line("M0 -114V-80", STEEL_SHADE, 1.4)
        + shape("M-4 -74L-8 -56Q0 -52 8 -56L4 -74Z", RED)
        + line("M-2 -72L-4 -55M2 -72L4 -55", INK, 0.6)
        + shape(rounded_box(-6, -79, 12, 6, 2), GOLD)
    )


def pennant() -> str:
    flag = "M2 -102C10 -106 15 -98 23 -101L16 -88L23 -74C15 -71 10 -79 2 -75Z"
    return (
        shape(flag, RED)
        + fill(stamp(QUATREFOIL, 9.5 - 89j, 5), GOLD)
        + _staff(-104, GREEN)
        + shape("M0 -122L5.5 -109L0 -103L-5.5 -109Z", STEEL)
    )


def arrow() -> str:
    return (
        both_sides(shape("M1 -26L9 -20V-40L1 -52Z", RED), line("M1 -34L9 -27M1 -42L9 -34", WHITE))
        + rod("M0 22V-100", GOLD, 3)
        + shape("M0 -121Q4 -104 12 -90L0 -97L-12 -90Q-4 -104 0 -121Z", STEEL)
        + line("M0 -116V-98", STEEL_SHADE, 1.4)
    )


def laurel() -> str:
    stem = Curve.parse("0 20 -2 -20 6 -60 0 -100")
    leaves = "".join(
        stamp(LEAF, stem.at(share), polar(11, side))
        for share in stem.spaced(15)[3:]
        for side in (-42, 42)
    )
    return rod(stem.path, OLD_GOLD, 1.6) + shape(leaves + stamp(LEAF, -100j, 10), LEAF_GREEN, 0.9)


def rose() -> str:
    bloom = (
        shape(wheel(LEAF, 5, 8, 6.5, 36), LEAF_GREEN, 0.8)
        + shape(rosette(5, 13, 25), RED)
        + placed(shape(rosette(5, 7, 15), WHITE, 0.8), 0, 0, turn=36)
        + shape(oval(0, 0, 4.2), GOLD, 0.8)
    )
    return _stem() + placed(bloom, 0, -90)


def daisies() -> str:
    bloom = shape(rosette(10, 6, 17), WHITE, 0.9) + shape(oval(0, 0, 5), GOLD, 0.9)
    return _stem() + placed(bloom, 8, -72, 0.72) + placed(bloom, -2, -98, 1.1)


def fan() -> str:
    feather = (
        shape("M0 0C-12 -26 -9 -46 0 -46S12 -26 0 0Z", GREEN, 0.9)
        + fill(oval(0, -36, 4.4, 6), GOLD)
        + fill(oval(0, -35, 2.4, 3.4), BLUE)
    )
    spread = ((-23, 0.86), (23, 0.86), (-12, 1.05), (12, 1.05), (0, 1.2))
    return (
        _staff(-58, RED)
        + "".join(placed(feather, 0, -60, scale, turn) for turn, scale in spread)
        + placed(shape(star(8, 6, 10), GOLD, 0.9) + fill(stamp(DOT, 0, 3.4), RED), 0, -62)
    )


def _staff(top: int, ribbon: str) -> str:
    turns = "".join(f"M-2.4 {y}l4.8 -4v3l-4.8 4Z" for y in range(22, top + 4, -9))
    return shape(rounded_box(-2.8, top, 5.6, 28 - top, 2), GOLD) + fill(turns, ribbon)


def _stem() -> str:
    leaves = stamp(LEAF, 1 - 30j, polar(12, 42)) + stamp(LEAF, 2 - 44j, polar(12, -48))
    return rod("M0 20C-2 -20 6 -50 0 -88", LEAF_GREEN, 2) + shape(leaves, LEAF_GREEN, 0.9)
