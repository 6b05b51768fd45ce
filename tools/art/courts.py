"""The court cards."""

from art.glyphs import lettering
from art.palette import GOLD
from art.svg import placed


def court(rank: str, suit: str) -> str:
    return placed(lettering(rank, GOLD), 125, 175, 2)
