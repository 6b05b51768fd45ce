"""The table in a match or a day's deal: what takes the place of betting."""

from collections.abc import Callable, Iterator

from game.model.side_bets import SIDE_BETS
from game.play.contests.sitting import Sitting
from game.play.rooms import Room
from game.play.session import Session
from game.window.table import standings
from game.window.table.scene import Scene
from game.window.ui.elements import Element, Group
from game.window.ui.groups import stack
from game.window.ui.memo import Memo


class ContestTable:
    def __init__(
        self, session: Session, sitting: Sitting, scene: Scene, deal: Callable[[], None]
    ) -> None:
        self._session = session
        self._sitting = sitting
        self._scene = scene
        self._deal = deal
        self._standings = Memo()

    @property
    def about(self) -> str:
        """What the top bar says beside the title."""
        contest, words = self._sitting.contest, standings.round_in_words(self._sitting)
        return f"{words}  ·  goal {contest.goal}% right" if contest.goal else words

    def plate(self) -> Group | None:
        if len(now := self._sitting.standings(is_shown=self._session.is_between_rounds)) == 1:
            return None
        return self._standings.of(now, lambda: standings.standings_plate(now))

    def between_rounds(self, room: Room) -> Group:
        return stack(*self._parts(room))

    def _parts(self, room: Room) -> Iterator[Element]:
        contest = self._sitting.contest
        if not self._scene.hands:
            yield standings.introduction(contest)
            yield from () if self._scene.is_plain else standings.waiting_seats(contest, room)
        keys = SIDE_BETS if contest.rules.side_bets else ()
        edges = {key: self._session.next_side_edge(key) for key in keys}
        yield from standings.deal_bar(self._sitting, self._deal, edges)

    def in_words(self) -> Iterator[str]:
        yield standings.round_in_words(self._sitting)
        if len(now := self._sitting.standings(is_shown=self._session.is_between_rounds)) > 1:
            yield standings.standings_in_words(now)
