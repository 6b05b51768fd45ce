"""A course of lessons. Another feature can add one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.features.lessons.records import Page, Question, SetHand
    from game.model.shoe import Shoe
    from game.odds.departures import Strategy
    from game.window.shell import Shell
    from game.window.table.card_art import Deck
    from game.window.ui.elements import Element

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
OTHER_GAMES = ("cruise", "spanish", "free-bet", "exposure")  # each is named after its table


class Onward(NamedTuple):
    """Where a finished lesson leads: a sentence, and a button."""

    words: str
    id: str
    label: str
    go: Callable[[Shell], None]


class Scenery(NamedTuple):
    """How a course draws its scenes, which are pictures of a kind that only it knows."""

    of_a_page: Callable[[Page, Deck], Element]
    of_a_question: Callable[[Question, Deck], Element]


class Syllabus(NamedTuple):
    """A key names a file in `assets/lessons`. Progress is saved under it, so it never changes."""

    name: str
    about: str  # a line for the list of courses
    keys: tuple[str, ...]
    onward: Onward  # from its last lesson
    shoe_at_a_count: ShoeAtACount | None = None  # for the set hands that name a count
    scenery: Scenery | None = None
