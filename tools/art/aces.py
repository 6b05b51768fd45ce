"""The aces. By custom the ace of spades is the ornamented one."""

from art.geometry import Curve, polar, stamp
from art.motifs import DOT, LEAF, LILY, SPARK
from art.palette import GOLD, OLD_GOLD, STOCK
from art.suits import OUTLINES, suit_sign
from art.svg import both_sides, fill, line, placed

INNER_BORDER = "M0 -62C18 -35 59 -16 59 17C59 32 49 42 36 42C20 42 9 30 0 13"
SCROLLS = (
    "M0 10C6 -4 22 -9 35 -1C50 8 51 30 37 33C25 35 19 22 26 15C32 10 40 16 36 22"
    "M0 -4C2 -14 8 -21 9 -26M12 -2C14 -10 22 -10 27 -14"
)


def ace(suit: str) -> str:
    if suit != "S":
        return suit_sign(suit, 125, 175, 124)
    return suit_sign(suit, 125, 168, 150) + placed(_filigree() + _laurel() + _coronet(), 125, 168)


def _filigree() -> str:
    leaves = ((9 - 20j, 40, 5), (18 - 9j, 15, 5), (40 + 3j, 5, 4), (14 + 1j, 160, 6))
    return both_sides(
        line(INNER_BORDER, STOCK, 1.4),
        line(SCROLLS, GOLD, 2),
        fill("".join(stamp(LEAF, at, polar(size, turn)) for at, turn, size in leaves), GOLD),
        fill(stamp(DOT, 33.5 + 22j, 3.4), GOLD),
    ) + fill(stamp(LILY, -36j, 11) + stamp(OUTLINES["D"], -6j, 0.14) + stamp(SPARK, 66j, 5), GOLD)


def _laurel() -> str:
    bough = Curve.parse("-12 106 26 92 92 70 82 -16")
    leaves = "".join(
        stamp(LEAF, bough.at(share), bough.heading(share) * polar(8.5 - 2 * share, 90 + side))
        for share in bough.spaced(13)[2:]
        for side in (-36, 36)
    )
    tip = stamp(LEAF, bough.at(1), bough.heading(1) * 8j)
    return both_sides(line(bough.path, OLD_GOLD, 1.6), fill(leaves + tip, OLD_GOLD))


def _coronet() -> str:
    points = "M-17 0L-23 -19Q-13 -5 -10 -21Q-4 -5 0 -26Q4 -5 10 -21Q13 -5 23 -19L17 0Z"
    tips = (-23 - 21j, -10 - 23j, -28j, 10 - 23j, 23 - 21j)
    pearls = "".join(stamp(DOT, tip, 2.7) for tip in tips)
    return placed(fill(points + "M-17 2H17V6H-17Z", OLD_GOLD) + fill(pearls, OLD_GOLD), 0, -89)
