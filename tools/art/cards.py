"""A card's face: its indices and what lies between them."""

from art.aces import ace
from art.courts.figure import court
from art.glyphs import lettering
from art.pips import LAYOUTS, pips
from art.stock import printed_card
from art.suits import COLOURS, suit_sign
from art.svg import both_ends, placed

RANKS = ("A", *LAYOUTS, "J", "Q", "K")


def card_face(rank: str, suit: str) -> str:
    if rank == "A":
        picture = ace(suit)
    elif rank in LAYOUTS:
        picture = pips(rank, suit)
    else:
        picture = court(rank, suit)
    index = placed(lettering(rank, COLOURS[suit]), 32, 40, 0.98) + suit_sign(suit, 32, 92, 37)
    return printed_card(picture, both_ends(index))
