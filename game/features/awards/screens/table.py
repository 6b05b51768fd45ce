"""The corner of the table that tells of new awards."""

from functools import partial

from game.deferred import deferred_imports
from game.features.awards.news import Announcement, AwardNews
from game.play.notices import Rank
from game.window.screens.add_on import AddOn, Aside, TableAtHand

with deferred_imports():
    from game.features.awards import earning
    from game.features.awards.screens import news


class AwardsAtTheTable(AddOn):
    """One award is on show from the end of a round until the next deal.

    It comes back after a later round if it was not shown for long enough to be read.
    """

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        self._on_show: Announcement | None = None
        self._from_before = list(self.session.service(AwardNews).waiting)  # this round

    def advance(self) -> bool:
        if not self.session.is_between_rounds:  # the mode has dealt, earlier in this frame
            return False
        if not self.session.shows_totals:  # an award may name one, so it waits
            return False
        is_introduced = self.session.lobby.venue.mode and not self.session.game.tally.rounds
        if self._on_show is None and not is_introduced:  # a mode's start has words of its own
            waiting = self.session.service(AwardNews).waiting
            # At the end of a game an award would give the result away.
            self._on_show = waiting[0] if waiting and not self.session.mode.is_over else None
            return self._on_show is not None
        return False

    def note_deal(self) -> None:
        self._on_show, self._from_before = None, list(self.session.service(AwardNews).waiting)

    def aside(self) -> Aside | None:
        if self._on_show is None:
            return None
        is_late = self._on_show in self._from_before
        plate = news.award_plate(self._on_show.told_late() if is_late else self._on_show)
        told = partial(self._mark_as_told, self._on_show)
        return Aside(plate, plate.spoken or "", Rank.AWARD, told, is_in_a_corner=True)

    def _mark_as_told(self, announcement: Announcement) -> None:
        if announcement in self.session.service(AwardNews).waiting:
            self.session.service(earning.Earning).mark_as_told(announcement)
