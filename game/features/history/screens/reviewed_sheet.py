"""What the end of a game, of a match and of a day's deal share: the game's review."""

from game.features.coach.mistakes import Mistake, in_their_situations
from game.features.history.review import Review
from game.features.history.reviewer import Reviewer
from game.window.screens.base import Guarded, Sheet
from game.window.shell import Shell


class ReviewedSheet(Guarded, Sheet):
    """`mistakes` are the game's costliest, the worst first."""

    def __init__(self, shell: Shell, game: int) -> None:
        super().__init__(shell)
        self.reviewer = Reviewer(shell.session, game)
        self.mistakes = self._read_mistakes()

    def _read_mistakes(self) -> list[Mistake]:
        review = self.reviewer.review
        return in_their_situations(
            self.lobby.store.history, review.total.costliest if review else []
        )

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        changed = self.reviewer.advance(seconds)
        if changed:
            self.mistakes = self._read_mistakes()
        return changed

    def review_once_graded(self, *, with_every_edge: bool) -> Review | None:
        """The review, unless grades, or if wanted each round's own edge, are still to come."""
        review = self.reviewer.review
        if review is None or not review.has_edges:
            return None
        is_lacking = review.total.ungraded or (with_every_edge and review.total.without_edge)
        return None if is_lacking and self.shell.session.grader.has_work else review
