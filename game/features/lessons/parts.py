"""A course of lessons. Another feature can add one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.features.lessons.records import SetHand
    from game.model.shoe import Shoe
    from game.odds.departures import Strategy
    from game.window.shell import Shell

ShoeAtACount = Callable[["SetHand"], tuple["Shoe", "Strategy"]]

BASICS = (
    "goal",
    "hit-or-stand",
    "soft-hands",
    "charlie",
    "doubling",
    "splitting",
    "surrender",
    "side-bets",
    "house-edge",
)


class Onward(NamedTuple):
    """Where a finished lesson leads: a sentence, and a button."""

    words: str
    id: str
    label: str
    go: Callable[[Shell], None]


class Syllabus(NamedTuple):
    """A key names a file in `assets/lessons`. Progress is saved under it, so it never changes."""

    name: str
    keys: tuple[str, ...]
    onward: Onward  # from its last lesson
    shoe_at_a_count: ShoeAtACount | None = None  # for the set hands that name a count
