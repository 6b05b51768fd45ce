"""What a screen is made of, as data.

An `id` stays the same while the words change, and is unique on its screen. `box` is filled in by
`layout.lay_out`. A width or height of None is FILL, but a column's child is as tall as it needs.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, Canvas
from game.window.ui.geometry import NOWHERE, Box, Point
from game.window.ui.scroller import Scroller
from game.window.ui.theme import Colour, Finish, TextStyle


class Size(Enum):
    FILL = auto()  # an equal share of the room that is left
    FIT = auto()  # as much as the contents need


FILL, FIT = Size.FILL, Size.FIT
Length = float | Size | None


class Overflow(Enum):
    """What becomes of a text that is too wide for its box."""

    SHRINK = auto()
    WRAP = auto()
    CUT = auto()


class Role(Enum):
    """What a screen reader calls it."""

    PLAIN = auto()
    HEADING = auto()
    LIST = auto()


class Text(NamedTuple):
    id: str
    words: str
    style: TextStyle = theme.BODY
    colour: Colour = theme.TEXT
    align: float = LEFT
    overflow: Overflow = Overflow.SHRINK
    role: Role = Role.PLAIN
    spoken: str | None = None  # for a screen reader, where that differs; empty is silent
    live: bool = False  # a screen reader announces it when it changes
    opacity: float = 1
    width: Length = None
    height: Length = None
    box: Box = NOWHERE
    lines: tuple[str, ...] = ()  # as laid out


class Picture(NamedTuple):
    id: str
    words: str  # what it shows, for someone who cannot see it
    draw: Callable[[Canvas, Box], None]
    live: bool = False
    width: Length = None
    height: Length = None
    box: Box = NOWHERE


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    QUIET = auto()  # text alone, until it is pointed at
    LINK = auto()  # a line of a menu, with its icon and its key
    PILL = auto()  # small, with an icon
    ROUND = auto()  # an icon over its label
    ROW = auto()  # of a list: it shows its `content`
    OVAL = auto()  # nothing but an outline when it is pointed at
    BARE = auto()  # nothing but its `content`


class Drop(NamedTuple):
    """Where a control's picture can be dragged to."""

    zone: Box
    mark: Callable[[Point], Box]  # what lights up while the picture is there
    action: Callable[[Point], object]


class Control(NamedTuple):
    """Anything that can be pressed: a button, an option, a row of a list or a text field."""

    id: str
    label: str
    action: Callable[[], object]
    key: str = ""
    look: Look = Look.PLAIN
    refusal: str | None = None  # why it is disabled; empty if there is nothing to explain
    detail: str = ""  # a smaller second line
    tip: str = ""  # shown on hover
    tip_panel: "Callable[[], Group] | None" = None  # shown in its place, while the tip is spoken
    tip_is_below: bool = False
    picture: str = ""  # an asset that is drawn instead of the label
    icon: str = ""
    finish: Finish | None = None  # in place of its look's colours
    glows: bool = False
    on_paper: bool = False
    content: "Element | None" = None
    other_action: Callable[[], object] | None = None  # for a right click, even while disabled
    drop: Drop | None = None
    slide: Callable[[float], object] | None = None  # gets the pointer's x while it is held down
    select: Callable[[], object] | None = None  # called when the focus comes to it
    is_costly: bool = False  # the Enter that follows a change of screen does not press it
    rapid: bool = False  # each click of a double click counts
    chosen: bool | None = None  # None unless it is one of several options
    has_cursor: bool = False  # a list's own selection is here
    typed: str | None = None  # what it holds, if it is a text field
    group: str = ""  # what the options are about, in words
    spoken: str = ""  # its name for a screen reader, where the label is only a sign
    neighbours: tuple[tuple[str, str], ...] = ()  # arrows, each with the only id that it leads to
    is_tab_stop: bool = True  # in a grid, only the arrow keys reach the others
    order: int = 0  # lower ones come first for Tab
    width: Length = None
    height: Length = None
    box: Box = NOWHERE

    @property
    def name(self) -> str:
        """What a person would call it."""
        return ": ".join(filter(None, (self.group, self.label)))

    @property
    def enabled(self) -> bool:
        return self.refusal is None

    def answers_to(self, key: str) -> bool:
        """The main button answers to Enter as well as to its own key."""
        return key == self.key or (key == "Enter" and self.look is Look.PRIMARY)


class ScrollBar(NamedTuple):
    """With one on a screen, the wheel and the arrow and page keys move its list."""

    scroller: Scroller
    on_paper: bool = False
    width: Length = 22
    height: Length = None
    box: Box = NOWHERE


class Axis(Enum):
    ROW = auto()
    COLUMN = auto()
    STACK = auto()  # each child over the one before


class Frame(NamedTuple):
    """The filled and outlined box behind a group."""

    fill: Colour | None
    edge: Colour | None = None
    radius: float = theme.CORNER
    line: float = 1.5
    opacity: float = 1
    foot: Colour | None = None  # what the fill fades to


class Group(NamedTuple):
    """Elements that are laid out together. The functions in `groups` make them."""

    axis: Axis
    children: tuple["Element", ...]
    gap: float = 0
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)  # left, top, right, bottom
    align: float = CENTRE  # of children that do not fill it, across its axis
    justify: float = LEFT  # and along it
    frame: Frame | None = None
    art: Callable[[Canvas, Box], None] | None = None  # decoration, drawn over the frame
    is_dark: bool = False  # it has a dark ground of its own, even on paper
    at: Box | None = None  # its place on the stage, whatever holds it
    id: str = ""
    role: Role = Role.PLAIN
    name: str = ""  # what a screen reader calls it, if it is a list
    spoken: str | None = None  # read in place of all that it holds
    live: bool = False
    gives_way_to_tips: bool = False
    holds_off_tips: bool = False  # none is shown that would cover it
    layouts: "dict[object, Element] | None" = None  # where a `Memo` keeps its latest
    width: Length = None
    height: Length = None
    box: Box = NOWHERE


Element = Text | Picture | Control | ScrollBar | Group


def walk(element: Element) -> list[Element]:
    """The element and all inside it, in the order they are drawn."""
    found, to_visit = [], [element]
    while to_visit:
        each = to_visit.pop()
        found.append(each)
        if isinstance(each, Group):
            to_visit += reversed(each.children)
        elif isinstance(each, Control) and each.content:
            to_visit.append(each.content)
    return found
