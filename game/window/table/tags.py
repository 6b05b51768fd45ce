"""The small plates that carry words on the felt."""

from typing import Any

from game.window.ui import theme
from game.window.ui.elements import FIT, Frame, Group, Text
from game.window.ui.groups import inset, row

PLATE = Frame((34, 32, 30), theme.PLATE_EDGE, radius=20, line=1.2, foot=theme.PLATE)
CORNER_PLATE = PLATE._replace(radius=12)  # of the panels round the table
GOLDEN = Frame((255, 238, 184), theme.WHITE, radius=20, line=1.2, foot=(222, 176, 76))
INK = theme.PRIMARY.text


def tag(*texts: Text | None, golden: bool = False, height: float = 36, **options: Any) -> Group:
    """A few words on a small plate, which is as wide as they are."""
    parts = (t._replace(width=FIT, colour=INK if golden else t.colour) for t in texts if t)
    frame = GOLDEN if golden else PLATE
    return row(*parts, gap=8, padding=inset(14), frame=frame, width=FIT, height=height, **options)


def small(text_id: str, words: str) -> Text:
    """The word before a figure on a tag."""
    return Text(text_id, words, theme.KEY, theme.TEXT_SOFT, spoken="")
