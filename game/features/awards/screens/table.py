"""The corner of the table that tells of new awards."""

from game.deferred import deferred_imports
from game.features.awards.news import AwardNews
from game.window.screens.add_on import AddOn, Corner, TableAtHand
from game.window.ui.elements import Group

with deferred_imports():
    from game.features.awards import awards
    from game.features.awards.screens import news


class AwardsAtTheTable(AddOn):
    """An award is on show from the end of its round until the next deal."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        self._on_show: list[awards.Award] = []

    def advance(self) -> bool:
        new = self.session.service(AwardNews).take()
        self._on_show += new
        return bool(new)

    def note_deal(self) -> None:
        self._on_show = []

    def wanted_corners(self) -> tuple[Corner, ...]:
        return (Corner.RIGHT,) if self._on_show else ()

    def plate(self, corner: Corner) -> Group:
        return news.award_news(self._on_show)
