"""What another feature can add to a stop's result."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.window.shell import Shell
    from game.window.ui.elements import Element


class News(NamedTuple):
    """Something that a stop has earned, as it stands beside the stars."""

    id: str
    what: str
    picture: Element
    title: str
    why: str


class ResultNews(NamedTuple):
    """Finds what the stop in play has earned besides its stars."""

    find: Callable[[Shell], News | None]
