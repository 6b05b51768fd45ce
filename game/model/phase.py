"""Where a round stands."""

from enum import Enum, auto


class Phase(Enum):
    """What the table is waiting for."""

    BETTING = auto()  # before the first deal, and after each round is settled
    SURRENDER = auto()  # an early one, before the dealer peeks
    INSURANCE = auto()
    PLAYING = auto()


# For the code that runs on every move: Python 3.11 is slow to look up an enum's members.
BETTING = Phase.BETTING
SURRENDER = Phase.SURRENDER
INSURANCE = Phase.INSURANCE
PLAYING = Phase.PLAYING
