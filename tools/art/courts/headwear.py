"""Crowns and caps."""

from art.geometry import Curve, Panel, polar, stamp
from art.motifs import DOT, ERMINE, LEAF, LILY, LOZENGE, QUATREFOIL
from art.palette import BLUE, GOLD, INK, OLD_GOLD, PALE_GOLD, RED, WHITE
from art.svg import both_sides, fill, line, oval, placed, rod, shape

BAND = Panel.between("-25 -30 -12 -34 12 -34 26 -30", "-24 -21 -12 -25 12 -25 25 -21")


def pointed_crown(velvet: str) -> str:
    points = "M-24 -29L-33 -54Q-21 -36 -16 -56Q-8 -36 0 -58Q8 -36 17 -56Q22 -36 34 -54L25 -29Z"
    tips = (-33 - 55j, -16 - 57j, -59j, 17 - 57j, 34 - 55j)
    return (
        shape("M-26 -34C-30 -60 31 -60 27 -34Z", velvet)
        + shape(points, GOLD)
        + fill("".join(stamp(LOZENGE, x - 39j, 4) for x in (-14, 0, 15)), velvet)
        + _pearls(tips, 2.8)
        + _jewelled_band(velvet)
    )


def arched_crown(velvet: str) -> str:
    arch = Curve.parse("24 -32 42 -54 16 -58 0 -50")
    return (
        both_sides(
            fill(arch.path + "V-30Z", velvet),
            rod(arch.path, GOLD, 4),
            rod("M12 -32Q18 -50 2 -50", GOLD, 2.5),
            _pearls(tuple(arch.at(share) for share in arch.spaced(6)[1:-1]), 1.7),
        )
        + shape(stamp(QUATREFOIL, -56j, 6.5), GOLD, 0.9)
        + shape(stamp(LILY, -41j, 9), GOLD, 0.8)
        + _ermine_band()
    )


def lily_crown(velvet: str) -> str:
    return (
        shape("M-24 -32C-28 -62 29 -62 25 -32Z", velvet)
        + shape("M-24 -29L-28 -43Q-12 -30 0 -46Q12 -30 29 -43L25 -29Z", GOLD)
        + both_sides(shape(stamp(LILY, 27 - 48j, polar(10, 16)), GOLD, 0.9))
        + shape(stamp(LILY, -51j, 11.5), GOLD, 0.9)
        + _pearls((-13 - 40j, 13 - 40j), 2.3)
        + _jewelled_band(velvet)
    )


def flared_crown(velvet: str) -> str:
    scallops = "M-24 -29L-31 -52Q-20 -40 -11 -55Q0 -41 11 -55Q21 -40 32 -52L25 -29Z"
    tips = (-31 - 54j, -11 - 57j, 11 - 57j, 32 - 54j)
    return (
        shape("M-30 -50Q0 -58 31 -50L25 -30H-24Z", velvet)
        + shape(scallops, GOLD)
        + line("M-26 -44Q-18 -37 -11 -47Q0 -36 11 -47Q19 -37 27 -44", OLD_GOLD, 1.2)
        + shape("".join(stamp(QUATREFOIL, tip, 5) for tip in tips), GOLD, 0.8)
        + fill(stamp(DOT, -11 - 39j, 2.4) + stamp(DOT, 11 - 39j, 2.4), velvet)
        + _ermine_band()
    )


def tiara(jewel: str) -> str:
    angles = (-42, 42, -21, 21, 0)
    leaves = ""
    for angle in angles:
        root, size = polar(29, angle - 90), 13.5 - abs(angle) / 10
        leaves += shape(stamp(LEAF, root + angle / 14, polar(size * 1.05, angle * 0.7)), GOLD, 0.9)
        middle = root + angle / 14 + polar(size, angle * 0.7 - 90)
        leaves += fill(stamp(LOZENGE, middle, polar(4, angle * 0.7)), jewel)
        leaves += _pearls((middle + polar(size * 1.1, angle * 0.7 - 90),), 2.4)
    return leaves + placed(_jewelled_band(jewel), 0, -3, 0.94)


def coronet(crown: str) -> str:
    """A king's crown, cut down to a queen's size."""
    return placed(crown, 0, -5, 0.88)


def beret(cloth: str, plume: str) -> str:
    folds = "M-14 -33Q-22 -40 -20 -49M-2 -34Q-6 -44 -2 -53M10 -34Q12 -44 15 -50"
    return (
        _plume(plume)
        + shape("M-23 -28C-46 -34 -36 -54 -4 -54C26 -54 42 -36 25 -27Z", cloth)
        + line(folds, GOLD, 1.8)
        + _jewelled_band(cloth)
        + shape(oval(20, -32, 5), GOLD)
        + fill(oval(20, -32, 2.6), cloth)
    )


def peaked_cap(cloth: str, brim: str) -> str:
    return (
        _plume(WHITE)
        + shape("M-22 -28C-18 -50 0 -60 12 -55C22 -50 26 -38 26 -26Z", cloth)
        + line("M-8 -34Q-4 -48 8 -54", GOLD, 1.4)
        + shape("M-37 -21C-14 -30 8 -36 27 -43Q33 -30 28 -18C8 -24 -14 -23 -37 -21Z", brim)
        + fill(
            "".join(stamp(QUATREFOIL, x - (29 + x / 9) * 1j, 3 + x / 9) for x in (0, 10, 21)), cloth
        )
    )


def slashed_cap(cloth: str, brim: str) -> str:
    tabs = "".join(
        placed(
            shape("M-6 0L-7 -15Q0 -21 7 -15L6 0Z", brim) + fill(stamp(LOZENGE, -10j, 4), cloth),
            x,
            -28 + abs(x) / 8,
            turn=x * 0.6,
        )
        for x in (-19, 20, -6.5, 7)
    )
    return (
        shape("M-24 -28L-32 -54Q0 -63 33 -54L25 -28Z", cloth)
        + line("M-29 -51Q0 -59 30 -51", GOLD, 1.6)
        + tabs
        + rod(BAND.strand(0.7).path, WHITE, 3.5)
    )


def plumed_helm(steel: str, plume: str) -> str:
    return (
        placed(_plume(plume), -8, 0.5)
        + shape("M-23 -26C-26 -60 26 -62 27 -24Z", steel)
        + fill("M-16 -33Q-15 -46 -5 -49Q-11 -42 -11 -34Z", WHITE)
        + rod("M1 -31Q0 -44 3 -53", GOLD, 3.5)
        + shape("M-35 -28Q-4 -36 22 -30Q30 -28 37 -19Q10 -26 -20 -21Z", GOLD)
        + fill("".join(stamp(DOT, x - 27.2j, 1.3) for x in range(-20, 24, 7)), INK)
    )


def _plume(colour: str) -> str:
    feather = (
        "M10 -36C6 -58 24 -68 36 -60Q43 -55 41 -48Q45 -42 41 -37Q43 -30 37 -25"
        "C38 -36 34 -44 28 -44Q22 -42 20 -34Z"
    )
    barbs = "M15 -38C17 -60 38 -60 38 -34M20 -50L19 -58M26 -53L29 -60M32 -51L39 -52M36 -44L41 -41"
    return shape(feather, colour) + line(barbs, INK, 0.7)


def _pearls(points: tuple[complex, ...], radius: float) -> str:
    return shape("".join(stamp(DOT, point, radius) for point in points), WHITE, 0.7)


def _jewelled_band(jewel: str) -> str:
    other = BLUE if jewel == RED else RED
    return (
        shape(BAND.path, GOLD)
        + line(BAND.strand(0.2).path, PALE_GOLD, 1.2)
        + fill("".join(stamp(LOZENGE, BAND.at(0.5, t), 4j) for t in (0.1, 0.5, 0.9)), jewel)
        + fill("".join(stamp(DOT, BAND.at(0.5, t), 2) for t in (0.31, 0.69)), other)
    )


def _ermine_band() -> str:
    tails = "".join(stamp(ERMINE, BAND.at(0.45, t / 10), 3.2) for t in (1, 3, 5, 7, 9))
    return shape(BAND.path, WHITE) + fill(tails, INK)
