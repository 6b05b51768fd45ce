"""The corner of the table that tells of new awards."""

from game.deferred import deferred_imports
from game.features.awards.news import Announcement, AwardNews
from game.window.screens.add_on import AddOn, Corner, TableAtHand
from game.window.ui.elements import Group

with deferred_imports():
    from game.features.awards import earning
    from game.features.awards.screens import news

FRAMES_TO_READ = 90  # about a second and a half


class AwardsAtTheTable(AddOn):
    """One award is on show from the end of a round until the next deal.

    It comes back after a later round if the deal took it away before it could be read.
    """

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        self._on_show: Announcement | None = None
        self._frames_shown: dict[Announcement, int] = {}

    def advance(self) -> bool:
        if self._on_show is None:
            waiting = self.session.service(AwardNews).waiting
            # At the end of a game an award would give the result away.
            self._on_show = waiting[0] if waiting and not self.session.mode.is_over else None
            return self._on_show is not None
        frames = self._frames_shown[self._on_show] = self._frames_shown.get(self._on_show, 0) + 1
        if frames == FRAMES_TO_READ:
            self.session.service(earning.Earning).mark_as_told(self._on_show)
        return False

    def note_deal(self) -> None:
        self._on_show = None

    def wanted_corners(self) -> tuple[Corner, ...]:
        return (Corner.RIGHT,) if self._on_show else ()

    def plate(self, corner: Corner) -> Group | None:
        return news.award_plate(self._on_show) if self._on_show else None
