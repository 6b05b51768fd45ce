"""How well each situation of the drills is known."""

from contextlib import suppress
from typing import NamedTuple

from game.model.rules import Rules
from game.store.database import Database
from game.store.decoding import BadRow, read_rules, whole
from game.store.records import write_rules


class DrillCell(NamedTuple):
    """A cell of the strategy chart."""

    kind: str
    total: int
    cards: int
    up: int


class Progress(NamedTuple):
    streak: int = 0  # right answers since the last miss
    misses: int = 0
    asked: int = 0  # these two count the hands drilled under the same rules
    due: int = 0


class SavedProgress:
    """Rules are matched by their meaning, not their text, which gains a word with each new rule."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, rules: Rules) -> dict[DrillCell, Progress]:
        query = """SELECT kind, total, cards, up, streak, misses, asked, due FROM drills
            WHERE rules = ?"""
        found: dict[DrillCell, Progress] = {}
        rows = [row for text in self._texts(rules) for row in self._database.query(query, (text,))]
        for row in rows:
            with suppress(BadRow):
                cell, progress = DrillCell(row[0], *whole(*row[1:4])), Progress(*whole(*row[4:]))
                if progress.asked >= found.get(cell, Progress()).asked:
                    found[cell] = progress
        return found

    def write(self, rules: Rules, cell: DrillCell, progress: Progress) -> None:
        row = {"rules": write_rules(rules), **cell._asdict(), **progress._asdict()}
        self._database.write([("drills", row)])

    def _texts(self, rules: Rules) -> list[str]:
        texts = []
        for (text,) in self._database.query("SELECT DISTINCT rules FROM drills"):
            with suppress(BadRow):
                if read_rules(text) == rules:
                    texts.append(text)
        return texts
