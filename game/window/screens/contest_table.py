"""The table in a match or a day's deal: what takes the place of betting."""

from collections.abc import Callable, Iterator

from game.model.money import short_dollars
from game.play.contests.sitting import Sitting
from game.play.rooms import Room
from game.training.verdict import percent_right
from game.window.screens.lesson_offer import lesson_offer
from game.window.shell import Shell
from game.window.table import layout, standings
from game.window.table.scene import Scene
from game.window.ui.elements import Element, Group
from game.window.ui.geometry import Box
from game.window.ui.groups import at, stack
from game.window.ui.memo import Memo

_OFFER = Box.around(layout.DOCK.centre, 340, 52)
_BESIDE_SIDE_BETS = _OFFER._replace(left=332, width=218)


class ContestTable:
    def __init__(
        self, shell: Shell, sitting: Sitting, scene: Scene, deal: Callable[[], None]
    ) -> None:
        self._shell = shell
        self._session = shell.session
        self._sitting = sitting
        self._scene = scene
        self._deal = deal
        self._standings = Memo()

    @property
    def about(self) -> str:
        """What the top bar says beside the title."""
        return f"{standings.round_in_words(self._sitting)}  ·  {self._score}"

    @property
    def _score(self) -> str:
        contest = self._sitting.contest
        score = self._sitting.score.so_far(is_shown=self._session.is_between_rounds)
        if contest.day:
            first = self._session.career.days.get(contest.day)
            is_practice = first is not None and first.game != self._session.game.id
            cost = f"mistakes cost {short_dollars(score.given_up)}"
            return f"{cost}  ·  this try does not count" if is_practice else cost
        if not score.decisions:
            return f"goal {contest.goal}% right"
        return f"{percent_right(score.right_moves, score.decisions)}% right, goal {contest.goal}%"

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
            if contest.lesson:
                offer = lesson_offer(self._shell, contest)
                if contest.rules.side_bets:
                    yield at(_BESIDE_SIDE_BETS, offer._replace(icon=""))
                else:
                    yield at(_OFFER, offer)
            yield from () if self._scene.is_plain else standings.waiting_seats(contest, room)
        yield from standings.deal_bar(self._sitting, self._deal, self._session.next_side_edges())

    def in_words(self) -> Iterator[str]:
        yield self.about
        if len(now := self._sitting.standings(is_shown=self._session.is_between_rounds)) > 1:
            yield standings.standings_in_words(now)
