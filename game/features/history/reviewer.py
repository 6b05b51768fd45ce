"""Keeps a review current while rounds are read and values arrive in the background."""

from game.analysis.analyst import NoAnswer
from game.analysis.questions import table_edge
from game.features.history.review import Review
from game.features.history.summing import Summing
from game.play.session import Session
from game.stepwise import Reading

_ROUNDS_A_SECOND = 20_000  # a long history takes longer to add up, so it is read less often
_LONGEST_REST = 5  # seconds


class Reviewer:
    """`review` is None until the rounds have been added up."""

    def __init__(self, session: Session, game: int | None) -> None:
        self.review: Review | None = None
        self._ledger = session.service(Summing).ledger
        self._analyst = session.analyst
        self._grader = session.grader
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
        self._reading = Reading(self._ledger.stretches(self._game))

    def _take_in(self) -> None:
        stretches = self._reading.value
        if stretches is not None:
            needed = {rules for sums in stretches for rules in sums.bets_without_edge}
            answers = {rules: self._analyst.ask(table_edge, rules) for rules in needed}
            edges = {rules: edge.value for rules, edge in answers.items() if edge}
            self.review = Review.of(stretches, edges)

    def advance(self, seconds: float) -> bool:
        """Read on, and say whether the review or the reading's progress has changed."""
        self._age += seconds
        before = self.review
        if self._reading.advance():
            self._take_in()
            return before is None or self.review is not before
        assert before is not None
        rested = self._age >= min(before.total.rounds / _ROUNDS_A_SECOND, _LONGEST_REST)
        if rested and self._progress != self._grader.progress:
            self._read()
        elif not any(self._analyst.ask(table_edge, rules) for rules in before.unknown_edges):
            return False
        self._take_in()
        return True
