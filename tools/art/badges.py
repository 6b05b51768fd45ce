"""A rosette for each award: its kind gives the colour, and its motif is its own."""

from art.glyphs import HEIGHT, lettering
from art.icons import emblem
from art.paint import BLACK, GILT, WHITE, disc, down, mix, outward, path, picture, stroke
from art.posters.props import spikes
from art.svg import both_sides, placed
from game.features.awards.awards import AWARDS, Award, Kind

_COLOURS = {Kind.SKILL: "#1f4590", Kind.RARE: "#8e1f30", Kind.CONTEST: "#14603f"}
_INK = "#fbe3a1"
# An icon, and any figures to go under it.
_MOTIFS = {
    "steady": ("tick", "15"),
    "fifty": ("tick", "50"),
    "soft-18": ("hit", "A7"),
    "nerve": ("bolt", "16"),
    "patience": ("stand", "12"),
    "soft-double": ("double", "A"),
    "eights": ("split", "88"),
    "surrender": ("surrender", ""),
    "no-insurance": ("shield", ""),
    "fifth-card": ("hit", "5"),
    "blackjack": ("spade", "21"),
    "back-to-back": ("repeat", "21"),
    "charlie": ("club", "5"),
    "sevens": ("diamond", "777"),
    "four-hands": ("split", "4"),
    "three-spots": ("heart", "3"),
    "three-stars": ("star", "3"),
    "flawless": ("train", ""),
    "perfect-day": ("calendar", ""),
    "accurate": ("coach", "18"),
    "tour": ("awards", ""),
}


def badges() -> dict[str, str]:
    return {award.id: _badge(award) for award in AWARDS}


def _badge(award: Award) -> str:
    colour, (icon, figures) = _COLOURS[award.kind], _MOTIFS[award.id]
    tail = path("M6 34L26 26 40 62 27 58 21 70Z", colour, edge=mix(colour, BLACK, 0.35))
    art = both_sides(tail, stroke("M18 36l9 23", _INK, 2.2))
    art += path(spikes(0, 0, 47, 42, 26), down(-47, 47, *GILT), edge="#94650f", width=0.8)
    enamel = outward(0, -12, 48, mix(colour, WHITE, 0.18), mix(colour, BLACK, 0.35))
    art += disc(0, 0, 37.5, enamel, edge="#94650f") + disc(0, 0, 33.5, None, edge=_INK, width=1.2)
    if figures:
        art += emblem(icon, 0, -13, 25, _INK)
        art += placed(lettering(figures, _INK, 4), 0, 13, 19 / HEIGHT)
    else:
        art += emblem(icon, 0, 0, 40, _INK)
    return picture(100, 120, placed(art, 50, 49))
