"""What the end of a game and of a day's deal share: what its moves were worth."""

from game.analysis.gain import WHAT_COPYING_IS
from game.features.coach.mistakes import Mistake, in_their_situations
from game.features.history.gain_reader import GainReader
from game.features.history.review import Review
from game.features.history.reviewer import Reviewer
from game.window.screens.base import Guarded, Sheet
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.elements import Group
from game.window.ui.groups import column, paragraph


class ReviewedSheet(Guarded, Sheet):
    """`mistakes` are the game's costliest, the worst first."""

    def __init__(self, shell: Shell, game: int) -> None:
        super().__init__(shell)
        self.reviewer = Reviewer(shell.session, game)
        self.mistakes = self._read_mistakes()
        self.gain = GainReader(shell.session, game)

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
        return changed | self.gain.advance()

    @property
    def review(self) -> Review | None:
        """The review, unless grades are still to come."""
        review = self.reviewer.review
        is_lacking = review and review.total.ungraded and self.shell.session.grader.has_work
        return None if is_lacking else review

    def what_it_gained(self) -> Group:
        """The moves' worth beside the dealer's way, and what that way is."""
        return column(
            paragraph("gain", self.gain.sentence, theme.BODY._replace(size=24), live=True),
            paragraph("gain.note", WHAT_COPYING_IS, theme.NOTE, colour=theme.TEXT_SOFT),
            gap=8,
        )
