"""The gold token that pays for a free bet. It has a word, and no value or spots, unlike a chip."""

from art.chips import EDGE_SHADE, THICKNESS, TILT, edge_band
from art.geometry import pair, polar, stamp
from art.glyphs import lettering
from art.motifs import DOT, star, wheel
from art.paint import down, path, picture
from art.svg import fill, line, oval, placed, shape, transformed

_PALE, _GOLD, _DEEP, _SHADOW = "#fff6cc", "#f6c93e", "#c48a14", "#7c4e08"
_INK = "#35126e"


def top_view() -> str:
    return picture(100, 100, placed(_face(0.56), 50, 50))


def stacked_view() -> str:
    on_rim = (polar(50, angle) for angle in range(10, 180, 8))
    milling = "".join(f"M{pair(complex(at.real, at.imag * TILT))}v{THICKNESS}" for at in on_rim)
    edge = (
        fill(edge_band(90, 90) + oval(0, 1, 49, 34), "#ffd75a")
        + line(milling, _SHADOW, 1.6)
        + fill(edge_band(90, 90), "url(#edge)")
        + fill("M50 8.2A50 35 0 0 1 -50 8.2V10A50 35 0 0 0 50 10Z", "#000", 0.55)
    )
    # Its letters are taller, to make up for the tilt.
    face = transformed(f"scale(1 {TILT})", _face(0.68))
    return picture(100, 80, f"<defs>{EDGE_SHADE}</defs>" + placed(edge + face, 50, 35))


def _face(letter_height: float) -> str:
    stars = "".join(stamp(star(5, 3.4, 8), complex(0, y)) for y in (-30, 31))
    return (
        path(oval(0, 0, 50), down(-50, 50, _PALE, _GOLD, _DEEP))
        + line(oval(0, 0, 49.4), _DEEP, 1.2)
        + shape(wheel(DOT, 28, 46.2, 1.7), _PALE, 0.5, _DEEP)
        + path(oval(0, 0, 43), down(-43, 43, _GOLD, _PALE, _GOLD), edge=_SHADOW, width=1.2)
        + fill(stars, "#a86c0c")
        + transformed(f"scale(.45 {letter_height})", lettering("FREE", _INK, 4))
    )
