"""The table in a day's deal."""

from game.features.contests.results import Results
from game.features.contests.screens.controls import ContestControls
from game.features.daily.days import DaysDeal
from game.features.daily.screens.calendar_sheet import Days
from game.features.daily.screens.day_result import DayResult
from game.model.money import short_dollars
from game.window.screens.add_on import TableAtHand
from game.window.ui.screen import Screen


class DayControls(ContestControls):
    """A day's deal shows what its mistakes have cost."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        assert isinstance(self.play.contest, DaysDeal)
        self._deal = self.play.contest

    def about(self) -> str:
        hand = f"Hand {self.play.round_number} of {self._deal.rounds}"
        words = f"{hand}  ·  mistakes cost {short_dollars(self.play.score.given_up)}"
        results = self.session.service(Results).all
        first = next((each for each in results if each.contest == self._deal.key), None)
        is_practice = first is not None and first.game != self.session.game.id
        return f"{words}  ·  this try does not count" if is_practice else words

    def result(self) -> Screen:
        return DayResult(self.shell, self._deal, self.session.game.id, Days)
