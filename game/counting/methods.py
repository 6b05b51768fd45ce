"""How a counter plays and bets, as it is saved with each round."""

from enum import StrEnum
from typing import NamedTuple

from game.model.money import Cents


class Plays(StrEnum):
    """Which index plays are made."""

    NONE = "none"
    TOP = "top"
    ALL = "all"


class Method(NamedTuple):
    system: str  # its key
    plays: Plays


class Counted(NamedTuple):
    """A round as its counter saw it."""

    method: Method
    before_the_deal: int  # the count
    planned_bet: Cents | None = None
