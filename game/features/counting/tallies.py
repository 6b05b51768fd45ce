"""What a simulation found at each count. It is all that any ramp of bets needs."""

from collections.abc import Iterable
from typing import NamedTuple

from game.features.counting.systems import System

TENTHS = 10  # in a bet
_ENDS = 10  # a true count beyond this is gathered into it
_RAREST = 0.002  # the share of rounds below which a count's advantage is unsure


class AtCount(NamedTuple):
    """The rounds dealt at one count. Nets are in tenths of the bet, so that sums are exact."""

    rounds: int = 0
    net: int = 0
    squares: int = 0

    def plus(self, other: "AtCount") -> "AtCount":
        return AtCount(
            self.rounds + other.rounds, self.net + other.net, self.squares + other.squares
        )

    @property
    def advantage(self) -> float:
        return self.net / self.rounds / TENTHS

    @property
    def mean_square(self) -> float:
        return self.squares / self.rounds / TENTHS**2


Tallies = dict[int, AtCount]  # by the count before the deal


def rounds_in(tallies: Tallies) -> int:
    return sum(each.rounds for each in tallies.values())


def add_up(parts: Iterable[tuple[int, AtCount]]) -> Tallies:
    """Add up the parts of each count, and put the counts in order."""
    total: Tallies = {}
    for count, part in parts:
        total[count] = total.get(count, AtCount()).plus(part)
    return dict(sorted(total.items()))


def common_counts(tallies: Tallies) -> Tallies:
    """Gather the rare counts at each end into the nearest one that is not."""
    enough = _RAREST * rounds_in(tallies)
    common = [count for count, each in tallies.items() if each.rounds >= enough]
    lowest, highest = min(common), max(common)
    return add_up((min(max(count, lowest), highest), each) for count, each in tallies.items())


def as_reported(count: int, system: System) -> int:
    """Gather a true count that is far from zero into the last one that is reported."""
    return min(max(count, -_ENDS), _ENDS) if system.is_balanced else count


def reported_tallies(tallies: Tallies, system: System) -> Tallies:
    """Add the tallies of the farthest true counts to the last ones that are reported."""
    return add_up((as_reported(count, system), each) for count, each in tallies.items())
