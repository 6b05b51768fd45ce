"""The counting systems, and the count that each gives."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import floor
from typing import NamedTuple

from game.features.counting.reckoning import Reckoning
from game.model.cards import DECK

FARTHEST_COUNT = 60  # from zero; a count beyond it is played and bet as this one


class System(NamedTuple):
    """A way to count. Its `repr` names cached results, so its fields keep their names."""

    key: str
    name: str
    tags: tuple[float, ...]  # of each value, from the ace to the tens
    reckoning: Reckoning = Reckoning()

    def reckoned(self, reckoning: Reckoning) -> "System":
        """The system with its true count worked out so. An unbalanced one has no true count."""
        return self._replace(reckoning=reckoning) if self.is_balanced else self

    def tally(self, values: Iterable[int]) -> float:
        """Add up the tags of these cards."""
        return sum([self.tags[value - 1] for value in values])

    @property
    def pivot(self) -> float:
        """The running count once the whole shoe has been seen, which is what one deck adds."""
        return _tally_of_a_deck(self)

    @property
    def is_balanced(self) -> bool:
        return not self.pivot

    @property
    def scale(self) -> int:
        """What makes every tag a whole number."""
        return 1 if all(tag == int(tag) for tag in self.tags) else 2

    def start(self, decks: int) -> float:
        """The running count of a full shoe."""
        return self.pivot * (1 - decks)

    def running(self, unseen: Sequence[int]) -> float:
        """The running count, given how many cards of each value have not been seen."""
        return self.pivot - sum([tag * left for tag, left in zip(self.tags, unseen, strict=True)])

    def count_of(self, running: float, unseen_cards: int) -> int:
        """The count that bets and plays go by: the true count, or if unbalanced the running one."""
        if not self.is_balanced:
            return floor(running)
        return self.reckoning.rounder(self.reckoning.unrounded(running, unseen_cards))

    def count(self, unseen: Sequence[int]) -> int:
        """The count that bets and plays go by, given how many of each value are unseen."""
        return self.count_of(self.running(unseen), sum(unseen))


@cache  # every count asks for it, on every frame that shows one
def _tally_of_a_deck(system: System) -> float:
    return system.tally(card.value for card in DECK)


SYSTEMS = {
    system.key: system
    for system in (
        System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        System("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
HI_LO = SYSTEMS["hi-lo"]
