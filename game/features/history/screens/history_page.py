"""One tab of the History screen."""

from game.features.history.review import Review
from game.features.history.reviewer import Reviewer
from game.window.screens.base import Sheet
from game.window.screens.illustrations import poster_of
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Element, Text
from game.window.ui.groups import note, space
from game.window.ui.surfaces import paper


class HistoryPage:
    """One tab of History. `game` is one game's id, or None for all time."""

    def __init__(self, sheet: Sheet, game: int | None) -> None:
        self.sheet = sheet
        self.shell = sheet.shell
        self.lobby = sheet.lobby
        self.game = game

    def body(self) -> Element:
        """What the tab shows."""
        raise NotImplementedError

    def on_input(self) -> None:
        """The player has pressed a key or clicked."""

    def advance(self, seconds: float) -> bool:
        """Let time pass. True if what is on show has changed."""
        raise NotImplementedError

    def waiting(self, words: str) -> Element:
        """A page with only these words, for while the rounds are read."""
        return paper(note("waiting", words, align=CENTRE), justify=CENTRE)

    def no_rounds(self, of_all_time: str = "No rounds yet") -> Element:
        """A page that says that there is nothing to show."""
        words = of_all_time if self.game is None else "No rounds in this game yet"
        lines = (
            Text("empty", words, theme.HEADING, live=True),
            Text("empty.note", "Each round you finish will be here.", colour=theme.TEXT_SOFT),
        )
        centred = (line._replace(align=CENTRE, height=40) for line in lines)
        return paper(poster_of(self.sheet.room, 220, 220), space(20), *centred, justify=CENTRE)


class ReviewedPage(HistoryPage):
    """A tab that follows the review as values arrive."""

    def __init__(self, sheet: Sheet, game: int | None) -> None:
        super().__init__(sheet, game)
        self.reviewer = Reviewer(sheet.shell.session, game)
        if self.reviewer.review:
            self.refresh(self.reviewer.review)

    def refresh(self, review: Review) -> None:
        """Read from the store what goes with a new review."""
        raise NotImplementedError

    def reviewed(self, review: Review) -> Element:
        """What the tab shows once there is a review of some rounds."""
        raise NotImplementedError

    def body(self) -> Element:
        review = self.reviewer.review
        if review is None:
            return self.waiting(self.reviewer.waiting)
        if review.total.rounds:
            return self.reviewed(review)
        return self.no_rounds("No rounds at a table yet")

    def advance(self, seconds: float) -> bool:
        changed = self.reviewer.advance(seconds)
        if changed and self.reviewer.review:
            self.refresh(self.reviewer.review)
        return changed
