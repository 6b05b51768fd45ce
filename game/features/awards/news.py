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

    @property
    def heading(self) -> str:
        return f"{self.tier.metal.capitalize() or 'New'} award"


class AwardNews(Service):
    """It is apart from `Earning`, which fills it and which the first frame should not wait for."""

    def __init__(self, session: Session) -> None:
        self.waiting: list[Announcement] = []  # the latest first, as it is about what just happened
