"""Something to click or press, described as data."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.window.ui.geometry import Box


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    QUIET = auto()  # text alone, until it is pointed at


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
        return f"{self.group}: {self.label}" if self.group else self.label

    @property
    def enabled(self) -> bool:
        return self.refusal is None

    def answers_to(self, key: str) -> bool:
        """A dialog's main button that closes it answers to Enter as well as Esc."""
        way_out = self.look is Look.PRIMARY and self.key == "Esc"
        return key == self.key or (way_out and key == "Enter")
