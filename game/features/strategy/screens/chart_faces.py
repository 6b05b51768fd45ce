"""How the cells of the strategy chart look."""

from game.features.drills.schedule import Mastery
from game.model import Move
from game.window.table.move_bar import MOVE_FINISHES
from game.window.ui import theme
from game.window.ui.canvas import LEFT, RIGHT
from game.window.ui.elements import Frame, Group, Text
from game.window.ui.groups import Child, column, row, space, stack

CELL = 28  # its height
HAS_EXCEPTIONS = "has exceptions"
FILLS = {move: finish.top for move, finish in MOVE_FINISHES.items()}
NEUTRAL = (92, 96, 92)
MASTERY_WORDS = {
    Mastery.UNTRIED: "not drilled yet",
    Mastery.MISSED: "missed last time",
    Mastery.LEARNING: "getting there",
    Mastery.KNOWN: "known",
}
_MASTERY_FILLS = {
    Mastery.UNTRIED: NEUTRAL,
    Mastery.MISSED: (146, 44, 48),
    Mastery.LEARNING: (122, 88, 16),
    Mastery.KNOWN: (24, 98, 64),
}


CURSOR = stack(
    stack(frame=Frame(None, theme.WIN, radius=4, line=6)),
    stack(frame=Frame(None, theme.NAVY, radius=4, line=2.5)),
    padding=(-2, -2, -2, -2),
)


DOT = row(
    stack(frame=Frame(theme.WIN, theme.INK, 5.5, 1.2), width=11, height=11),
    justify=RIGHT,
    align=LEFT,
)
RING = stack(
    stack(frame=Frame(None, theme.WHITE, radius=5, line=5)),
    stack(frame=Frame(None, theme.INK, radius=5, line=3)),
    padding=(-2, -2, -2, -2),
)


def filled(colour: theme.Colour, *children: Child) -> Group:
    """A cell of one colour."""
    return stack(*children, frame=Frame(colour, radius=3), is_dark=True)


def indexed(index: Text, move: Move, mark: Child) -> Group:
    """A cell that shows an index play, in the colour of its move."""
    text = stack(index._replace(style=theme.KEY), padding=(2, 0, 2, 0))
    return filled(FILLS[move], text, mark)


def faded(letters: Text, move: Move, mark: Child) -> Group:
    """A cell with no index play stays pale, so that those with one stand out."""
    frame = Frame(theme.mix(FILLS[move], theme.PAPER, 0.8), radius=3)
    return stack(letters._replace(colour=theme.INK), mark, frame=frame, is_dark=True)


def shaded(mastery: Mastery, *children: Child) -> Group:
    """A bar grows with the mastery, so that colour is not the only sign."""
    thirds = (filled(theme.TEXT) if step <= mastery else space() for step in list(Mastery)[1:])
    bar = (
        column(row(*thirds, gap=2, height=4), justify=RIGHT, padding=(3, 0, 3, 1))
        if mastery
        else None
    )
    return filled(_MASTERY_FILLS[mastery], bar, *children)
