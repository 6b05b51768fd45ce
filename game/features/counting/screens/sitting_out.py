"""The ways to stay out of a round at a table with other players: watch it, or leave the shoe."""

from collections.abc import Iterator

from game.deferred import deferred_imports
from game.window.screens.add_on import AddOn, TableAtHand
from game.window.table import layout
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import RIGHT
from game.window.ui.elements import Control, Group
from game.window.ui.groups import at, column, stack
from game.window.ui.memo import Memo

with deferred_imports():  # a table without a shoe has no count
    from game.features.counting import count_keeper

SIT_OUT_KEY, LEAVE_KEY = "V", "L"


class SittingOut(AddOn):
    """It adds nothing for someone who plays alone."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        self._buttons = Memo()

    def _controls(self) -> list[Control]:
        session, view = self.session, self.session.view
        if not session.seats.seating.computers:
            return []
        sit_out = Control("sit-out", "Sit out", self.table.sit_out, SIT_OUT_KEY)
        controls = [sit_out._replace(tip="Bet nothing, and watch the others play this round")]
        if view.rules.penetration:
            is_fresh = not view.seen or session.shuffles_next
            refusal = "The next round is already from a fresh shoe" if is_fresh else None
            leave = Control("leave", "New shoe", self._leave, LEAVE_KEY, refusal=refusal)
            controls.append(leave._replace(tip="Leave this shoe for a freshly shuffled one"))
        return controls

    def beside_the_message(self) -> Group | None:
        session = self.session
        if not session.seats.seating.computers:
            return None
        return self._buttons.of((session.view, session.seats.seating), self._describe)

    def _describe(self) -> Group:
        ground = PLATE._replace(radius=theme.CORNER)  # the rail lies under them
        buttons = (
            stack(each._replace(height=44), frame=ground, height=44)
            for each in reversed(self._controls())
        )
        return at(layout.BESIDE_THE_MESSAGE, column(*buttons, gap=6, justify=RIGHT))

    def _leave(self) -> None:
        counter = self.session.companion(count_keeper.CountKeeper)
        if counter:
            counter.note_leaving()
        self.table.show(self.session.shuffle())

    def in_words(self) -> Iterator[str]:
        if self.session.bet_refusal is None:
            yield from (f"{each.key} for {each.label}" for each in self._controls() if each.enabled)

    def unanswered(self, key: str) -> None:
        is_alone = self.session.is_between_rounds and not self.session.seats.seating.computers
        if key == SIT_OUT_KEY and is_alone and self.session.view.rules.penetration:
            self.session.notice.text = "To sit a round out, first add other players under Seats"
