"""The table in a contest: what takes the place of betting."""

from collections.abc import Iterable, Iterator

from game.features.contests.play import ContestPlay
from game.features.contests.screens import standings
from game.play.side_edges import next_side_edges
from game.window.screens.add_on import Corner, ModeControls, TableAtHand
from game.window.table.move_bar import lone_button
from game.window.ui.elements import Element, Group
from game.window.ui.groups import stack
from game.window.ui.memo import Memo
from game.window.ui.screen import Screen


class ContestControls(ModeControls):
    """The standings, a Deal for the fixed bet, and at the end the way to the result."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        assert isinstance(self.session.mode, ContestPlay)
        self.play = self.session.mode
        self._scene = table.director.scene
        self._scene.seats = self.play.contest.seats
        self._standings = Memo()

    def introduction(self) -> Iterable[Element]:
        """What stands on the felt before the first deal."""
        return (standings.introduction(self.play.contest),)

    def result(self) -> Screen:
        """The screen for the finished game."""
        raise NotImplementedError

    @property
    def _has_rivals(self) -> bool:
        return not all(seat.is_players for seat in self.play.contest.seats)

    def wanted_corners(self) -> tuple[Corner, ...]:
        return (Corner.LEFT,) if self._has_rivals else ()

    def plate(self, corner: Corner) -> Group:
        now = self.play.standings
        return self._standings.of(now, lambda: standings.standings_plate(now))

    def between_rounds(self) -> Group:
        parts: list[Element] = []
        if not self._scene.hands:
            parts += self.introduction()
            if not self._scene.is_plain:
                parts += standings.waiting_seats(self.play.contest)
        edges = next_side_edges(self.session)
        return stack(*parts, *standings.deal_bar(self.play, self.table.deal, edges))

    def at_the_end(self) -> Group:
        if not self.play.is_finished:  # the chips ran out
            return super().at_the_end()
        return lone_button("summary", "Result", lambda: self.shell.open(self.result()), 190)

    def in_words(self) -> Iterator[str]:
        yield self.about()
        if self._has_rivals:
            yield standings.standings_in_words(self.play.standings)

    def how_to_go_on(self) -> Iterator[str]:
        yield "Enter shows the result" if self.play.is_over else "Enter deals"

    def spoken_hint(self) -> str:
        return ". ".join(self.in_words())
