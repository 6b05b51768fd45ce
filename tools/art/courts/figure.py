"""A double-headed figure in its frame."""

from art.courts import robes
from art.courts.cast import CAST, Sitter
from art.courts.props import fist
from art.palette import INK, OLD_GOLD, PARCHMENT
from art.suits import suit_sign
from art.svg import both_ends, fill, line, mirrored, placed

# Stepped at two corners, to leave the indices on bare stock.
FRAME = (
    "M70 13H224Q232 13 232 21V234H196Q188 234 188 242V329"
    "Q188 337 180 337H26Q18 337 18 329V116H54Q62 116 62 108V21Q62 13 70 13Z"
)
INNER_FRAME = "M65.5 118V22Q65.5 16.5 71 16.5H223Q228.5 16.5 228.5 22V190"


def court(rank: str, suit: str) -> str:
    sitter = CAST[rank + suit]
    return (
        fill(FRAME, PARCHMENT)
        + both_ends(
            line(INNER_FRAME, OLD_GOLD, 0.8),
            suit_sign(suit, 82, 34, 25),
            _bust(rank, sitter),
            robes.forearm(sitter.costume),
            placed(sitter.prop + fist(), 204, 142),
        )
        + robes.belt(sitter.costume)
        + line(FRAME, INK, 1.4)
    )


def _bust(rank: str, sitter: Sitter) -> str:
    def posed(drawing: str) -> str:
        return placed(mirrored(drawing) if sitter.faces_right else drawing, 135, 81)

    head, costume = posed(sitter.head + sitter.headwear), sitter.costume
    if rank == "K":
        return robes.mantle(costume) + head
    if rank == "Q":
        return posed(sitter.veil) + robes.gown(costume) + head + robes.neckline(costume)
    return robes.doublet(costume, sitter.sashed) + head + robes.ruff(costume)
