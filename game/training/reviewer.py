"""Keeps a review current while values arrive in the background."""

from game.odds.results import Edge
from game.store.database import Database
from game.training.analyst import Analyst
from game.training.grader import Grader
from game.training.questions import table_edge
from game.training.review import Review, lacking_edges

_ROUNDS_A_SECOND = 20_000  # a long history takes longer to add up, so it is read less often


class Reviewer:
    def __init__(
        self, database: Database, analyst: Analyst, grader: Grader, game: int | None
    ) -> None:
        self._database = database
        self._analyst = analyst
        self._grader = grader
        self._game = game
        self._read()

    def _edges(self) -> dict[int, Edge | None]:
        return {n: self._analyst.ask(table_edge, rules) for n, rules in self._lacking.items()}

    def _read(self) -> None:
        run, game = self._database.run, self._game
        self._lacking = run(lambda connection: lacking_edges(connection, game))
        self._progress, self._age = self._grader.progress, 0.0
        edges = self._edges()
        self.review = run(lambda connection: Review.read(connection, game, edges))

    def advance(self, seconds: float) -> bool:
        """True if the review has changed."""
        self._age += seconds
        rested = self._age >= self.review.total.rounds / _ROUNDS_A_SECOND
        graded = rested and self._progress != self._grader.progress
        if graded or (not self.review.has_edges and all(self._edges().values())):
            self._read()
            return True
        return False
