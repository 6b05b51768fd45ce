"""What another feature can add to the Train screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.window.screens.base import Sheet
    from game.window.ui.elements import Group


class TrainPanel(NamedTuple):
    """A panel beside the drills."""

    make: Callable[[Sheet], Group]
