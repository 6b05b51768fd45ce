"""The logo's picture: five fanned cards that make 21. The game sets the name under it."""

from art.cards import card_face
from art.geometry import polar, stamp
from art.motifs import LOZENGE, SPARK
from art.paint import BLACK, box, glow, path, picture, stroke
from art.posters.props import BRASS, GOLD
from art.svg import both_sides, placed

_HAND = (("2", "C"), ("3", "H"), ("5", "S"), ("K", "D"), ("A", "S"))


def logo() -> str:
    drawing = glow(0, 90, 158, "#f3d27e", 0.2, 90)
    for place, (rank, suit) in enumerate(_HAND):
        turn = (place - 2) * 14
        face = card_face(rank, suit).partition("\n")[2].removesuffix("</svg>\n")
        card = box(-5, 2, 254, 352, BLACK, 20, opacity=0.16) + face
        at = 166j + polar(116, turn - 90)
        drawing += placed(placed(card, -125, -175), at.real, at.imag, 62 / 250, turn)
    ornaments = path(stamp(SPARK, -124 + 52j, 11) + stamp(SPARK, -138 + 76j, 6), GOLD)
    ornaments += stroke("M-154 203h30", BRASS, 1.5) + path(stamp(LOZENGE, -116 + 203j, 6), GOLD)
    return picture(320, 226, placed(drawing + both_sides(ornaments), 160, 0))
