"""How well each situation of the drills is known."""

from sqlite3 import Connection
from typing import NamedTuple

from game.store import records

Key = tuple[str, int, int, int]  # kind, total, cards, up card


class Progress(NamedTuple):
    streak: int = 0  # right answers since the last miss
    misses: int = 0
    asked: int = 0  # these two count the hands drilled under the same rules
    due: int = 0


def read_progress(connection: Connection, rules: str) -> dict[Key, Progress]:
    rows = connection.execute(
        "SELECT kind, total, cards, up, streak, misses, asked, due FROM drills WHERE rules = ?",
        (rules,),
    )
    return {row[:4]: Progress(*records.whole(*row[4:])) for row in rows}


def write_progress(connection: Connection, rules: str, key: Key, progress: Progress) -> None:
    row = (rules, *key, *progress)
    connection.execute("REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
