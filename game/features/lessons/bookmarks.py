"""How far the player is in each lesson."""

from contextlib import suppress
from typing import NamedTuple

from game.store.database import Database
from game.store.decoding import BadRow, whole


class Bookmark(NamedTuple):
    step: int = 0  # counts the pages, and then the set hands
    finished: bool = False  # it stays so when the lesson is taken again


class SavedBookmarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self) -> dict[str, Bookmark]:
        found = {}
        for key, *numbers in self._database.query("SELECT key, step, finished FROM lessons"):
            with suppress(BadRow):
                step, finished = whole(*numbers)
                found[key] = Bookmark(step, bool(finished))
        return found

    def write(self, key: str, bookmark: Bookmark) -> None:
        row = {"key": key, "step": bookmark.step, "finished": int(bookmark.finished)}
        self._database.write([("lessons", row)])
