"""The Tour's country, its stars and its cup."""

from art.paint import (
    BLACK,
    GILT,
    IVORY,
    WHITE,
    box,
    disc,
    down,
    ellipse,
    glow,
    outward,
    path,
    picture,
    stroke,
)
from art.posters.props import bearing, outline, palm, pine, sailboat, spikes, tower
from art.svg import both_sides, placed

_SEA = "#a3ccc6"
_COAST = "M24 732Q90 742 170 732T300 722T420 720T560 726T700 734T896 712V776H24Z"
_LANDS = (
    ("M24 84H350Q370 170 320 240T170 310T24 300Z", "#c9d3a0"),
    ("M500 520Q560 430 720 440T896 450V630Q760 650 640 620T500 520Z", "#c9d3a0"),
    ("M24 450Q130 420 240 450T290 570T160 620T24 600Z", "#d5c6cf"),
    ("M470 84H896V330Q800 310 690 320C560 330 530 290 500 220Z", "#efc99a"),
)
_PINES = ((52, 160, 0.7), (62, 204, 0.55), (50, 256, 0.7), (278, 170, 0.55), (330, 224, 0.55))
_WAVES = ((60, 756), (220, 754), (316, 746), (470, 756), (590, 748), (670, 760), (770, 750))


def country() -> str:
    """From pine woods through desert to the sea. It is drawn in the stage's own units."""
    art = box(24, 84, 872, 692, outward(460, 400, 620, "#faf3de", "#f3e9cb", "#e6d6aa"))
    art += "".join(path(land, colour, opacity=0.5) for land, colour in _LANDS)
    art += placed(path(_COAST, "#e3cf9b"), 0, -6)
    river = "M304 88C284 140 322 190 304 260S316 400 306 450S290 560 306 620S300 690 310 730"
    art += stroke(river, _SEA, 9) + path(_COAST, down(724, 776, _SEA, "#7db6b4"))
    bridge = box(-17, -11, 34, 22, "#b39a6a", 3)
    art += placed(bridge, 307, 345.5, 1, -13) + placed(bridge, 308, 651, 1, -13)
    art += stroke("".join(f"M{x} {y}q5-5 10 0t10 0t10 0" for x, y in _WAVES), IVORY, 1.4)
    art += sailboat(410, 764, 0.55) + sailboat(540, 762, 0.45, jib=IVORY) + sailboat(160, 766, 0.45)
    mesa = path("M-28 0L-18-12-15-32H2L4-18H9L11-26H17L19-10 28 0Z", "#dba877")
    mesa += path("M-6-32H2L4-18H9L11-26H17L19-10 28 0H2L-4-14Z", "#bd8558")
    art += placed(mesa, 574, 176) + placed(mesa, 844, 160, 1.2) + placed(mesa, 856, 212, 0.8)
    for x, y, size, lean in ((828, 306, 0.45, 4), (858, 316, 0.34, 8), (578, 290, 0.45, -4)):
        art += palm(x, y, size, lean, "#7f9456")
    art += "".join(pine(*tree, "#6f9468") for tree in _PINES)
    for x, y in ((562, 500), (584, 520), (566, 566), (590, 586), (826, 570), (826, 490)):
        art += stroke(f"M{x} {y}v8", "#8a6b44", 2) + ellipse(x, y - 10, 6, 14, "#7f9f6c")
    for x, top, bottom in ((40, 500, 560), (57, 522, 560), (266, 520, 570)):
        art += tower(x, top, 16, bottom, "#a596ad", IVORY, 0.7)
    art += disc(856, 744, 13, None, edge="#2f6a70") + path(spikes(856, 744, 20, 4.5, 4), "#2f6a70")
    art += box(28, 88, 864, 684, None, edge="#fcf6e5", width=8)
    return picture(872, 692, placed(art + box(32, 92, 856, 676, None, edge="#9c8b60"), -24, -84))


def star(*, is_earned: bool) -> str:
    shape = spikes(50, 53, 48, 21, 5)
    if not is_earned:
        return picture(100, 100, path(shape, BLACK, opacity=0.16) + stroke(shape, "#b9995a", 3.5))
    art = path(shape, down(5, 92, *GILT), edge="#94650f", width=2.5)
    for turn in range(0, 360, 72):  # one side of each point is in shade
        facet = outline([(50, 53), bearing(50, 53, 46, turn), bearing(50, 53, 20, turn + 36)])
        art += path(facet, "#a86e10", opacity=0.32)
    return picture(100, 100, art)


def cup() -> str:
    metal = down(20, 190, *GILT, "#a87824")
    art = glow(0, 100, 118, "#ffd76a", 0.5)
    art += both_sides(stroke("M50 40H72Q88 40 86 60Q82 98 40 108", "#d9a840", 9))
    art += path(
        "M-56 22H56V62Q54 118 10 132V160Q30 164 34 180H-34Q-30 164-10 160V132Q-54 118-56 62Z", metal
    )
    art += ellipse(0, 22, 56, 9, "#94650f", edge=GILT[0], width=3)
    art += path("M-44 36H-32V64Q-31 96-16 116Q-43 102-44 62Z", WHITE, opacity=0.35)
    art += path(spikes(4, 76, 27, 12, 5), "#94650f", opacity=0.7)
    art += box(-48, 180, 96, 34, down(180, 214, "#5a3520", "#2a170c"), 4)
    return picture(240, 224, placed(art + box(-28, 190, 56, 14, GILT[1], 2), 120, 0))
