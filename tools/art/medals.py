"""The medals of the daily deal, and the trophy for a month of them."""

from art.icons import emblem
from art.paint import GILT, WHITE, box, disc, down, glow, path, picture, stroke
from art.posters.props import spikes
from art.svg import both_sides, placed
from game.features.daily.points import Medal

# Light, middle and dark, and then the edge.
_METALS = {
    Medal.GOLD: (*GILT, "#94650f"),
    Medal.SILVER: ("#ffffff", "#d5dbe3", "#98a3b3", "#5b6677"),
    Medal.BRONZE: ("#f0b98c", "#c77f4a", "#96552a", "#5e3114"),
}


def medals() -> dict[str, str]:
    return {medal.name.lower(): _medal(medal) for medal in Medal} | {"trophy": _trophy()}


def _medal(medal: Medal) -> str:
    """Each has a face of its own, so that colour is not all that tells them apart."""
    *metal, edge = _METALS[medal]
    art = both_sides(path("M8-68H34L14-22H-12Z", "#1f4590", edge="#122a5c"))
    art += both_sides(stroke("M21-67L2-24", "#fbe3a1", 3))
    art += disc(0, 8, 41, down(-33, 49, *metal), edge=edge, width=2)
    art += disc(0, 8, 33, down(-25, 41, metal[1], metal[0]), edge=edge, width=1.5)
    if medal is Medal.GOLD:
        art += path(spikes(0, 9, 27, 12, 5), edge)
    else:
        art += emblem("spade" if medal is Medal.SILVER else "diamond", 0, 8, 40, edge)
    return picture(100, 120, placed(art, 50, 69))


def _trophy() -> str:
    """A gilt leaf of a calendar, on a stem."""
    metal, edge = down(8, 100, *GILT), "#94650f"
    art = glow(0, 48, 50, "#ffd76a", 0.5)
    art += path("M-6 70H6V86Q18 88 20 100H-20Q-18 88-6 86Z", metal, edge=edge)
    art += box(-36, 12, 72, 62, metal, 8, edge=edge, width=1.5)
    art += box(-30, 18, 60, 12, "#8e1f30", 3)
    art += both_sides(box(14, 5, 7, 17, GILT[0], 3.5, edge=edge))
    art += box(-30, 34, 5, 33, WHITE, 2.5, opacity=0.4)
    art += path(spikes(0, 53, 18, 8, 5), edge)
    art += box(-30, 100, 60, 18, down(100, 118, "#5a3520", "#2a170c"), 3)
    return picture(100, 120, placed(art + box(-17, 105, 34, 8, GILT[1], 1.5), 50, 0))
