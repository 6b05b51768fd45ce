"""How well each situation of the drills is known."""

from contextlib import suppress
from typing import NamedTuple

from game.model.rules import Rules
from game.odds.results import Row, Situation
from game.store.database import Database
from game.store.decoding import BadRow, read_rules, whole
from game.store.records import write_rules


class Progress(NamedTuple):
    """How one situation has been answered, and when it is next due."""

    streak: int = 0  # right answers since the last miss
    misses: int = 0
    asked: int = 0  # these two count the hands drilled under the same rules
    due: int = 0


class SavedProgress:
    """The drills' rows. Rules are matched by meaning, since a new rule changes their text."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, rules: Rules) -> dict[Situation, Progress]:
        """The progress of each situation that has been drilled. A bad row is left out."""
        query = """SELECT kind, total, cards, up, streak, misses, asked, due FROM drills
            WHERE rules = ?"""
        found: dict[Situation, Progress] = {}
        rows = [row for text in self._texts(rules) for row in self._database.query(query, (text,))]
        for kind, total, cards, up, streak, misses, asked, due in rows:
            with suppress(BadRow):
                whole(total, cards, up, streak, misses, asked, due)
                situation = Situation(Row.read(str(kind), total, cards), up)
                if asked >= found.get(situation, Progress()).asked:
                    found[situation] = Progress(streak, misses, asked, due)
        return found

    def write(self, rules: Rules, situation: Situation, progress: Progress) -> None:
        row, cell = situation.row, {"rules": write_rules(rules), "up": situation.up}
        cell |= {"kind": row.full_kind, "total": row.total, "cards": row.cards}
        self._database.write([("drills", cell | progress._asdict())])

    def _texts(self, rules: Rules) -> list[str]:
        texts = []
        for (text,) in self._database.query("SELECT DISTINCT rules FROM drills"):
            with suppress(BadRow):
                if read_rules(text) == rules:
                    texts.append(text)
        return texts
