"""The player's answers to the counting quiz and the counting drills, and the shoes they left."""

import time
from typing import NamedTuple

from game.store.database import Database

QUIZ = "quiz"
LEAVING = "leaving"  # a shoe; `off` is what the plan bet there beyond a fresh shoe's bet
_IS_SOUND = "typeof(off) = 'real' AND typeof(seconds) = 'real' AND abs(off) + abs(seconds) < 1e9"


class Accuracy(NamedTuple):
    """How some answers went."""

    asked: int
    right: int
    usual_miss: float  # how far off the wrong answers were, on average
    best_seconds: float | None  # of a right answer


class SavedAnswers:
    """The answers in the save file. Their `kind` names the quiz or a drill."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest = 0

    def write(self, kind: str, off: float, seconds: float = 0, game: int | None = None) -> None:
        """Save an answer that was `off` above the right one."""
        self._latest = max(time.time_ns(), self._latest + 1)  # a clock may tick too slowly
        row = {"kind": kind, "time": self._latest, "game": game, "off": off, "seconds": seconds}
        self._database.write([("answers", row)])

    def accuracy(self, kind: str, game: int | None = None, latest: int = -1) -> Accuracy:
        """Sum up the answers of one game or of all, and the `latest` few or all."""
        answers = f"""SELECT off, seconds FROM answers WHERE kind = :kind AND {_IS_SOUND}
            AND (:game IS NULL OR game = :game) ORDER BY time DESC LIMIT :latest"""
        query = f"""SELECT count(*), total(off = 0), avg(abs(nullif(off, 0))),
            min(CASE WHEN off = 0 THEN seconds END) FROM ({answers})"""
        rows = self._database.query(query, {"kind": kind, "game": game, "latest": latest})
        asked, right, miss, best = rows[0]
        return Accuracy(asked, int(right), miss or 0, best)
