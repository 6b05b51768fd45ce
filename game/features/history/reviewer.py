"""Keeps a review current while rounds are read and values arrive in the background."""

from game.analysis.analyst import Analyst, NoAnswer
from game.analysis.grader import Grader
from game.analysis.questions import table_edge
from game.features.history.review import Review
from game.stepwise import Reading
from game.store.store import Store

_ROUNDS_A_SECOND = 20_000  # a long history takes longer to add up, so it is read less often


class Reviewer:
    """`review` is None until the rounds have been added up."""

    def __init__(self, store: Store, analyst: Analyst, grader: Grader, game: int | None) -> None:
        self.review: Review | None = None
        self._store = store
        self._analyst = analyst
        self._grader = grader
        self._game = game
        self._read()
        self._take_in()

    @property
    def waiting(self) -> str:
        """What to show in place of what is not known yet."""
        if self.review is None:
            return f"Adding up your rounds… {self._reading.progress:.0%}"
        answers = [self._analyst.ask(table_edge, rules) for rules in self.review.unknown_edges]
        return NoAnswer.FAILED.value if NoAnswer.FAILED in answers else NoAnswer.PENDING.value

    def _read(self) -> None:
        self._progress, self._age = self._grader.progress, 0.0
        self._reading = Reading(self._store.ledger.stretches(self._game))

    def _take_in(self) -> None:
        if (stretches := self._reading.value) is not None:
            needed = {rules for sums in stretches for rules in sums.bets_without_edge}
            edges = {rules: self._analyst.ask(table_edge, rules) for rules in needed}
            self.review = Review.of(stretches, {r: e.value for r, e in edges.items() if e})

    def advance(self, seconds: float) -> bool:
        """Read on, and say whether the review or the reading's progress has changed."""
        self._age += seconds
        before = self.review
        if self._reading.advance():
            self._take_in()
            return before is None or self.review is not before
        assert before is not None
        rested = self._age >= before.total.rounds / _ROUNDS_A_SECOND
        if rested and self._progress != self._grader.progress:
            self._read()
        elif not any(self._analyst.ask(table_edge, rules) for rules in before.unknown_edges):
            return False
        self._take_in()
        return True
