"""The toolkit's colours and typefaces."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]

BLACK, WHITE, CLEAR = (0, 0, 0), (255, 255, 255), (0, 0, 0, 0)

# On dark grounds.
PLATE = (16, 15, 14)
PLATE_EDGE = (120, 106, 74)
VEIL = (4, 6, 6, 180)  # behind a dialog
TEXT = (251, 248, 239)
TEXT_SOFT = (208, 218, 212)
GOLD = (247, 220, 146)
WIN = (255, 222, 130)
LOSS = (255, 200, 190)
WARNING = (255, 208, 140)
FOCUS = (140, 208, 255)
BRASS = (196, 154, 62)

# On paper.
PAPER = (252, 246, 229)
PAPER_DARK = (238, 227, 200)
RULE = (205, 187, 146)
INK = (31, 38, 34)
INK_SOFT = (86, 84, 68)
CLARET = (150, 38, 52)
PINE = (23, 96, 63)
NAVY = (36, 66, 140)

# What each colour for a dark ground becomes on paper.
INKS: dict[Colour, Colour] = {
    TEXT: INK,
    TEXT_SOFT: INK_SOFT,
    GOLD: CLARET,
    WIN: PINE,
    LOSS: CLARET,
    WARNING: CLARET,
}


@cache
def rgb(code: str) -> tuple[int, int, int]:
    """The colour that is written `#rrggbb`."""
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue


@cache
def mix(one: Colour, other: Colour, share: float) -> Colour:
    """A colour part of the way to another, with the first one's opacity."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))
    return (red, green, blue, one[3]) if len(one) == 4 else (red, green, blue)


def of_result(net: float) -> Colour:
    """The colour of a gain, a loss or a push."""
    return WIN if net > 0 else LOSS if net < 0 else TEXT


class Finish(NamedTuple):
    """How a button looks at rest. Its fill runs from `top` to `foot`."""

    top: Colour
    foot: Colour
    edge: Colour
    text: Colour
    raised: bool = False  # it stands on a lip, and sinks when pressed

    @property
    def hovered(self) -> "Finish":
        if len(self.top) == 4:  # it lets its ground show through
            tint = (*self.text[:3], 20)
            return self._replace(top=tint, foot=tint, edge=(*self.text[:3], 170))
        return self._replace(foot=mix(self.foot, self.top, 0.7), edge=mix(self.edge, WHITE, 0.6))

    @property
    def pressed(self) -> "Finish":
        return self.hovered._replace(top=self.foot, foot=self.foot)


def coloured(top: str, foot: str) -> Finish:
    """The finish of a raised button that fades between two `#rrggbb` colours."""
    return Finish(rgb(top), rgb(foot), mix(rgb(top), WHITE, 0.4), WHITE, raised=True)


PLAIN = Finish((0, 0, 0, 56), (0, 0, 0, 90), (255, 255, 255, 130), TEXT)
PRIMARY = Finish((255, 229, 156), (221, 170, 62), (255, 242, 200), (28, 21, 5), raised=True)
CHOSEN = Finish((255, 252, 242), PAPER_DARK, WHITE, INK)
QUIET = Finish(CLEAR, CLEAR, CLEAR, TEXT_SOFT)
SMALL = Finish((54, 50, 46), (30, 28, 26), (120, 108, 80), TEXT)  # pills and round buttons
ROW = Finish((0, 0, 0, 64), (0, 0, 0, 64), CLEAR, TEXT)
SELECTED_ROW = Finish((0, 0, 0, 110), (0, 0, 0, 110), GOLD, TEXT)
DISABLED = Finish((30, 29, 28), (20, 19, 18), (58, 56, 52), (138, 140, 138))

# What each finish becomes on paper.
PAPER_FINISHES = {
    PLAIN: Finish((255, 253, 246), (244, 235, 212), (160, 142, 100), INK),
    CHOSEN: Finish((29, 108, 73), (18, 76, 51), (15, 63, 42), TEXT),
    QUIET: Finish(CLEAR, CLEAR, CLEAR, INK),
    ROW: Finish((150, 120, 50, 22), (150, 120, 50, 22), CLEAR, INK),
    SELECTED_ROW: Finish((247, 222, 152), (244, 216, 142), BRASS, INK),
    DISABLED: Finish((240, 233, 214), (240, 233, 214), (220, 210, 184), (146, 140, 122)),
}

CORNER = 11


class TextStyle(NamedTuple):
    file: str
    size: float
    spacing: float = 0  # added between letters
    gilt: bool = False  # it darkens towards its foot, like metal


def _font_folder(package: str) -> Path:
    """Find a font package's files. Its own list of them is empty under a path with brackets."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name=package)
    return Path(spec.origin).with_name("files")


# The serif is not Source Serif 4, since pygame cannot reach the bold of a variable font.
FONT_PACKAGES = ("font_source_sans_pro", "fontpkg_pt_serif")
_SANS, _SERIFS = map(_font_folder, FONT_PACKAGES)
_REGULAR, _SEMIBOLD, _BOLD = (
    str(_SANS / f"SourceSansPro-{weight}.ttf") for weight in ("Regular", "Semibold", "Bold")
)
_SERIF, _ITALIC = (str(_SERIFS / f"PT_Serif-Web-{weight}.ttf") for weight in ("Bold", "BoldItalic"))
_NOT_IN_THE_SERIF = re.compile("[\u0180-\u03ff\u1e00-\u1fff]")

KEY = TextStyle(_SEMIBOLD, 17)
EYEBROW = TextStyle(_BOLD, 17, spacing=1.6)
CAPTION = TextStyle(_SEMIBOLD, 18)
NOTE = TextStyle(_REGULAR, 19)
BODY = TextStyle(_REGULAR, 21)
LABEL = TextStyle(_SEMIBOLD, 21)
BUTTON = TextStyle(_BOLD, 22)
STRONG = TextStyle(_BOLD, 25)
TOTAL = TextStyle(_BOLD, 23)
FIGURE = TextStyle(_BOLD, 34)
HEADING = TextStyle(_SERIF, 26)
TITLE = TextStyle(_SERIF, 38)
SCRIPT = TextStyle(_ITALIC, 30, gilt=True)


def for_a_name(name: str, style: TextStyle) -> TextStyle:
    """The style for a name that a player may have typed. Only the sans has Greek and Vietnamese."""
    return style._replace(file=_BOLD) if _NOT_IN_THE_SERIF.search(name) else style
