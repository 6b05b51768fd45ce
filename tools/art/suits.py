"""The four suit signs, 100 units high and centred on the origin."""

from art.palette import SUIT_BLACK, SUIT_RED
from art.svg import fill, placed

SUITS = "CDHS"
COLOURS = {"C": SUIT_BLACK, "D": SUIT_RED, "H": SUIT_RED, "S": SUIT_BLACK}
OUTLINES = {
    "C": "M0 -50C13 -50 22 -40 22 -28C22 -21 18 -15 13 -9C18 -12 22 -13 27 -13"
    "C40 -13 48 -3 48 9C48 22 39 31 27 31C16 31 8 25 3.5 16C4 31 8 43 18 50L-18 50"
    "C-8 43 -4 31 -3.5 16C-8 25 -16 31 -27 31C-39 31 -48 22 -48 9C-48 -3 -40 -13 -27 -13"
    "C-22 -13 -18 -12 -13 -9C-18 -15 -22 -21 -22 -28C-22 -40 -13 -50 0 -50Z",
    "D": "M0 -52Q17 -23 41 0Q17 23 0 52Q-17 23 -41 0Q-17 -23 0 -52Z",
    "H": "M0 -25C3 -39 12 -47 24 -47C38 -47 46 -36 46 -22C46 4 14 22 0 50"
    "C-14 22 -46 4 -46 -22C-46 -36 -38 -47 -24 -47C-12 -47 -3 -39 0 -25Z",
    "S": "M0 -51C12 -28 44 -14 44 11C44 24 35 32 24 32C15 32 7 27 3.5 19C4 32 8 43 18 50L-18 50"
    "C-8 43 -4 32 -3.5 19C-7 27 -15 32 -24 32C-35 32 -44 24 -44 11C-44 -14 -12 -28 0 -51Z",
}


def suit_sign(suit: str, x: float, y: float, height: float, inverted: bool = False) -> str:
    return placed(fill(OUTLINES[suit], COLOURS[suit]), x, y, height / 100, 180 if inverted else 0)
