"""What a plan is judged for: how long the player plays, how fast, and at what risk."""

from typing import NamedTuple

from game.analysis.edge_text import ROUNDS_AN_HOUR

USUAL_RISK = 0.05
# By the seats in play, from Kilby's figures for casinos.
ROUNDS_BY_SEATS = {1: 209, 2: 139, 3: 105, 4: 84, 5: 70}


class Trip(NamedTuple):
    """With no `seats` an hour has the usual rounds, and with no `hours` there is no end."""

    seats: int | None = None
    hours: float | None = None
    risk: float = USUAL_RISK  # of ruin, that the player accepts

    @property
    def rounds_an_hour(self) -> int:
        return ROUNDS_BY_SEATS[self.seats] if self.seats else ROUNDS_AN_HOUR

    @property
    def rounds(self) -> float | None:
        return self.hours and self.hours * self.rounds_an_hour

    @property
    def is_alone(self) -> bool:
        """Whether nobody else plays, so that no round can be sat out."""
        return self.seats == 1
