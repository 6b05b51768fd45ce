"""How far the player is in each lesson."""

from contextlib import suppress
from typing import NamedTuple

from game.store.database import Database
from game.store.decoding import BadRow, whole


class Bookmark(NamedTuple):
    """The player's place in one lesson."""

    step: int = 0  # counts the pages, and then the set hands
    finished: bool = False  # it stays so when the lesson is taken again


class SavedBookmarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self) -> dict[str, Bookmark]:
        """The bookmarks by their lessons' keys. A bad row is left out."""
        found = {}
        for key, step, finished in self._database.query("SELECT key, step, finished FROM lessons"):
            with suppress(BadRow):
                whole(step, finished)
                found[key] = Bookmark(step, bool(finished))
        return found

    def write(self, key: str, bookmark: Bookmark) -> None:
        row = {"key": key, "step": bookmark.step, "finished": int(bookmark.finished)}
        self._database.write([("lessons", row)])
