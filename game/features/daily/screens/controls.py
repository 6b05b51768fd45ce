"""The table in a day's deal."""

from collections.abc import Iterator

from game.features.daily.days import HANDS
from game.features.daily.play import DayPlay
from game.features.daily.results import first_tries
from game.features.daily.screens.calendar_sheet import Days
from game.features.daily.screens.day_result import DayResult
from game.features.daily.wording import idea, points_in_words
from game.model.money import short_dollars
from game.model.spots import ALONE
from game.window.screens.add_on import ModeControls, TableAtHand
from game.window.table import layout
from game.window.table.labels import bankroll, corner_figure
from game.window.table.move_bar import lone_button
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import Control, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, paragraph, row, stack


class DayControls(ModeControls):
    """The score, a Deal for the fixed bet, and at the end the way to the result."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        assert isinstance(self.session.mode, DayPlay)
        self._play, self._deal = self.session.mode, self.session.mode.deal
        self._scene = table.director.scene
        self._scene.seats = (ALONE,)

    def fixtures(self) -> Iterator[Group]:
        """The points stand in place of the chips' figure, since chips count for nothing here."""
        points = corner_figure("points", "POINTS", f"{self._play.points:,}")
        yield points._replace(art=bankroll(self._scene).art)

    def about(self) -> str:
        words = f"Hand {self._play.hand_number} of {HANDS}"
        first = first_tries(self.session).get(self._deal.day)
        is_another_try = first is not None and first.game != self.session.game.id
        return f"{words}  ·  this try does not count" if is_another_try else words

    def between_rounds(self) -> Group:
        bet = short_dollars(self._deal.rules.min_bet)
        refusal = self._deal.refusal(self.session.lobby.store)
        deal = Control("deal", "Deal", self.table.deal, "Enter", Look.PRIMARY, refusal, bet)
        dock = at(layout.DOCK, row(deal._replace(width=190, is_costly=True), justify=RIGHT))
        return stack(dock) if self._scene.hands else stack(self._introduction(), dock)

    def _introduction(self) -> Group:
        lines = column(
            Text("invitation", self._deal.title, theme.TITLE, align=CENTRE, height=52),
            paragraph(
                "invitation.idea",
                idea(is_practice=self.session.lobby.is_practice),
                align=CENTRE,
                live=True,
            ),
            justify=CENTRE,
        )
        return at(Box.around((layout.PLAYER_ROW.x, 460), 820, 180), lines)

    def at_the_end(self) -> Group:
        if not self._play.is_finished:  # the chips ran out
            return super().at_the_end()
        result = self.shell.opener(DayResult, self._deal, self.session.game.id, Days)
        return lone_button("summary", "Result", result, 190)

    def in_words(self) -> Iterator[str]:
        yield self.spoken_hint()

    def how_to_go_on(self) -> Iterator[str]:
        yield "Enter shows the result" if self._play.is_over else "Enter deals"

    def spoken_hint(self) -> str:
        return f"{self.about()}  ·  {points_in_words(self._play.points)}"
