"""Awards that have been earned, until the player has been told of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.play.service import Service
from game.play.session import Session

if TYPE_CHECKING:
    from game.features.awards.awards import Tier

AWARDS_KEY = "F9"


class Announcement(NamedTuple):
    tier: Tier
    why: str  # the hand or the feat that earned it
    is_for_a_move: bool = False

    def told_late(self) -> Announcement:
        """Its words must not seem to be about the hand that is on the table."""
        return self._replace(why=f"Earlier: {self.why}") if self.is_for_a_move else self

    @property
    def heading(self) -> str:
        return f"{self.tier.metal.capitalize() or 'New'} award"


class AwardNews(Service):
    """It is apart from `Earning`, which fills it and which the first frame should not wait for."""

    def __init__(self, session: Session) -> None:
        self.waiting: list[Announcement] = []  # the latest first, as it is about what just happened
