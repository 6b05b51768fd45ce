"""Awards that have just been earned, until the player has been told of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.play.mode import Mode
from game.play.service import Service
from game.play.session import Session

if TYPE_CHECKING:
    from game.features.awards.awards import Award

AWARDS_KEY = "F9"


class AwardNews(Service):
    """It is apart from `Earning`, which the first frame should not wait for."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._by_game: dict[Mode, list[Award]] = {}
        self._untold: list[Award] = []

    def add(self, awards: list[Award]) -> None:
        self._by_game.setdefault(self._session.mode, []).extend(awards)
        self._untold += awards

    @property
    def of_this_game(self) -> list[Award]:
        """Those earned since the game in play was taken up."""
        return self._by_game.get(self._session.mode, [])

    def take(self) -> list[Award]:
        """Those that have not been told of, which now count as told."""
        untold, self._untold = self._untold, []
        return untold
