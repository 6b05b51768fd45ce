"""What another feature can add to History."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.features.history.sums import Sums
    from game.store.records import Note
    from game.store.store import Store
    from game.window.ui.elements import Element


class ReviewTab(NamedTuple):
    """The lower half of Review, for one game's id or with None for all time."""

    name: str
    make: Callable[[Store, Sums, int | None], Element | None]  # None if it has nothing to show


class NoteColumns(NamedTuple):
    """What the list of rounds and the CSV say of the note that a feature saved with a round."""

    names: tuple[str, ...]  # in the CSV's header
    cells: Callable[[Note], tuple[object, ...] | None]  # None for another feature's note
    words: Callable[[Note], tuple[str, str] | None]  # in short, and as a sentence
