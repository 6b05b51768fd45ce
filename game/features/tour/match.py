"""A match of the Tour, and how it is played."""

from dataclasses import dataclass
from typing import ClassVar

from game.features.contests.contest import Contest
from game.features.contests.play import ContestPlay
from game.play.mode import Aid


@dataclass(frozen=True, kw_only=True)
class Match(Contest):
    """A contest against computer players, for up to three stars."""

    mode: ClassVar = "match"
    where: ClassVar = "on the Tour"
    has_stars: ClassVar = True

    number: int  # from 1
    goal: int  # the percentage of right moves that earns the second star
    lesson: str = ""  # the key of the one that teaches what the match brings in

    def stars_for(self, right_moves: int, decisions: int, rank: int) -> int:
        """The third star needs the second, so no gamble can win it."""
        if 100 * right_moves < self.goal * decisions:
            return 1
        return 3 if rank == 1 else 2


class MatchPlay(ContestPlay):
    """A match under way. A hint has its price here."""

    @property
    def aid(self) -> Aid:
        return Aid(hint_price="In a match, a move made with a hint counts as wrong")
