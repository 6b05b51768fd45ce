"""A rosette for each tier of each award: the kind gives the colour, and the tier the metal."""

from art.glyphs import HEIGHT, lettering
from art.icons import emblem
from art.paint import BLACK, GILT, WHITE, disc, down, mix, outward, path, picture, stroke
from art.posters.props import spikes
from art.svg import both_sides, placed
from game.features.awards.awards import TIERS, Kind, Tier

_COLOURS = {Kind.SKILL: "#1f4590", Kind.RARE: "#8e1f30", Kind.CONTEST: "#14603f"}
# Light, middle, dark and the edge. An award with only one tier is gold.
_METALS = {
    "bronze": ("#f3bd94", "#c47a45", "#8f4c24", "#5e2f14"),
    "silver": ("#ffffff", "#d3dae2", "#98a3b0", "#566170"),
    "gold": (*GILT, "#94650f"),
}
# An icon, and any figures to go under it.
_MOTIFS = {
    "steady": ("tick", "15"),
    "fifty": ("anchor", ""),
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
    "three-stars": ("star", ""),
    "flawless": ("train", ""),
    "perfect-day": ("calendar", ""),
    "accurate": ("coach", "18"),
    "tour": ("awards", ""),
    "champion": ("crown", ""),
}


def badges() -> dict[str, str]:
    return {tier.badge: _badge(tier) for tier in TIERS}


def _badge(tier: Tier) -> str:
    colour, (icon, figures) = _COLOURS[tier.award.kind], _MOTIFS[tier.award.id]
    ink, middle, dark, edge = _METALS[tier.metal or "gold"]
    tail = path("M6 34L26 26 40 62 27 58 21 70Z", colour, edge=mix(colour, BLACK, 0.35))
    art = both_sides(tail, stroke("M18 36l9 23", ink, 2.2))
    art += path(spikes(0, 0, 48, 43.5, 26), down(-47, 47, ink, middle, dark), edge=edge, width=1)
    enamel = outward(0, -12, 48, mix(colour, WHITE, 0.18), mix(colour, BLACK, 0.35))
    art += disc(0, 0, 32, enamel, edge=edge)
    if figures:
        art += emblem(icon, 0, -13, 23, ink)
        art += placed(lettering(figures, ink, 4), 0, 11, 17 / HEIGHT)
    else:
        art += emblem(icon, 0, -1, 38, ink)
    # One, two or three stars tell the tiers apart without colour.
    for star in range(tier.level if tier.metal else 0):
        across = 27 * (star - (tier.level - 1) / 2)
        art += path(spikes(across, 42, 15, 7.5, 5), down(27, 54, ink, middle), edge=edge, width=1.8)
    return picture(100, 120, placed(art, 50, 49))
