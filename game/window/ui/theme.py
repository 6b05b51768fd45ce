"""Every colour and typeface."""

from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro

Colour = tuple[int, int, int] | tuple[int, int, int, int]

ROOM = (13, 18, 22)
PANEL = (22, 30, 36)
PANEL_EDGE = (66, 80, 90)
ROW = (31, 41, 49)
ROW_CHOSEN = (44, 58, 69)
GRID = (54, 67, 76)
PLAQUE = (6, 30, 20, 232)  # behind text on the felt
VEIL = (4, 7, 9, 190)  # over the table, behind a dialog

TEXT = (251, 248, 239)
TEXT_SOFT = (176, 190, 186)
TEXT_ON_GOLD = (24, 22, 16)
GOLD = (230, 186, 72)
WIN = (255, 215, 106)
LOSS = (255, 176, 164)
WARNING = (255, 200, 120)
FOCUS = (140, 208, 255)

# Hit, stand, double, split and surrender on the strategy chart.
CHART = ((24, 98, 64), (146, 44, 48), (28, 84, 160), (108, 62, 150), (84, 92, 98))
# Untried, missed, being learnt and known.
MASTERY = ((44, 54, 62), (146, 44, 48), (122, 88, 16), (24, 98, 64))

FELT_LIGHT = (21, 104, 69)
FELT_DARK = (7, 46, 31)
FELT_GOLD = (255, 222, 130)
FELT_TEXT = (222, 238, 226)
RAIL = ((26, 13, 8), (98, 58, 35))  # in shadow and in light
CARD_STOCK = (251, 248, 240)
CARD_EDGE = ((236, 232, 220), (150, 146, 136))
BRASS = (196, 154, 62)


def of_result(net: float) -> Colour:
    return WIN if net > 0 else LOSS if net < 0 else TEXT


class Finish(NamedTuple):
    """How a button looks in one state."""

    fill: Colour
    edge: Colour
    text: Colour


class Finishes(NamedTuple):
    resting: Finish
    hovered: Finish
    pressed: Finish


PLAIN = Finishes(
    Finish((35, 47, 57), (84, 100, 112), TEXT),
    Finish((52, 68, 81), (134, 152, 165), TEXT),
    Finish((24, 33, 41), (134, 152, 165), TEXT),
)
PRIMARY = Finishes(
    Finish(GOLD, (250, 218, 130), TEXT_ON_GOLD),
    Finish((248, 208, 104), (255, 238, 180), TEXT_ON_GOLD),
    Finish((198, 154, 48), GOLD, TEXT_ON_GOLD),
)
QUIET = Finishes(
    Finish((0, 0, 0, 0), (0, 0, 0, 0), TEXT_SOFT),
    Finish((35, 47, 57), (35, 47, 57), TEXT),
    Finish((24, 33, 41), (84, 100, 112), TEXT),
)
CHOSEN = Finishes(
    Finish((214, 226, 228), TEXT, TEXT_ON_GOLD),
    Finish(TEXT, TEXT, TEXT_ON_GOLD),
    Finish((186, 200, 204), TEXT, TEXT_ON_GOLD),
)
OUTLINE = Finishes(
    Finish((0, 0, 0, 0), (0, 0, 0, 0), TEXT),
    Finish((0, 0, 0, 0), (134, 152, 165), TEXT),
    Finish((0, 0, 0, 40), (134, 152, 165), TEXT),
)
DISABLED = Finish((17, 23, 28), (36, 45, 52), (124, 136, 142))

CORNER = 12


class Type(NamedTuple):
    file: str
    size: float


_SANS = font_source_sans_pro.font_files_ttf
_SERIF = font_source_serif_pro.font_files_ttf

KEY = Type(_SANS["SourceSansProSemibold"], 17)
CAPTION = Type(_SANS["SourceSansProSemibold"], 18)
NOTE = Type(_SANS["SourceSansPro"], 19)
BODY = Type(_SANS["SourceSansPro"], 21)
LABEL = Type(_SANS["SourceSansProSemibold"], 21)
STRONG = Type(_SANS["SourceSansProBold"], 25)
TOTAL = Type(_SANS["SourceSansProBold"], 23)
FIGURE = Type(_SANS["SourceSansProBold"], 34)
HEADING = Type(_SERIF["SourceSerifProBold"], 25)
TITLE = Type(_SERIF["SourceSerifProBold"], 36)
LETTERING = Type(_SERIF["SourceSerifProBold"], 29)
