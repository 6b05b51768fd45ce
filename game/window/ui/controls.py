"""Something to click or press, described as data."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.window.ui.geometry import Box


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    ADVISED = auto()  # looks like the main button, but Enter does not press it
    QUIET = auto()  # text alone, until it is pointed at
    ROW = auto()  # the screen draws what is in it


class Control(NamedTuple):
    label: str
    box: Box
    action: Callable[[], object]
    key: str = ""
    look: Look = Look.PLAIN
    refusal: str | None = None  # why it is disabled; empty if there is nothing to explain
    detail: str = ""  # a smaller second line
    tip: str = ""  # shown on hover
    picture: str = ""  # an asset that is drawn instead of the label
    rapid: bool = False  # each click of a double click counts
    chosen: bool = False  # the current one of several options
    group: str = ""  # tells apart controls that share a label

    @property
    def name(self) -> str:
        if self.look is Look.QUIET:
            return self.label.partition(":")[0]  # what follows the colon is a state, which changes
        return ": ".join(filter(None, (self.group, self.label)))

    @property
    def enabled(self) -> bool:
        return self.refusal is None

    def answers_to(self, key: str) -> bool:
        """The main button answers to Enter as well as to its own key."""
        return key == self.key or (key == "Enter" and self.look is Look.PRIMARY)
