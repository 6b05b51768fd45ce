"""The shoe: a fixed order and a position in it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.model.cards import Card
from game.model.rules import Rules

FEWEST_CARDS_TO_DEAL = 20
MORE_FOR_EACH_SEAT = 8  # beyond the first


def fewest_cards_to_deal(seats: int) -> int:
    return FEWEST_CARDS_TO_DEAL + MORE_FOR_EACH_SEAT * (seats - 1)


def shuffled(cards: Iterable[Card], source: Random) -> tuple[Card, ...]:
    """Return the cards in a random order, which a seeded source repeats."""
    # Sorting by random keys is unbiased, and `random()` is the one method whose
    # seeded output Python keeps from version to version.
    return tuple(sorted(cards, key=lambda _: source.random()))


class Shoe(NamedTuple):
    cards: tuple[Card, ...]
    position: int = 0
    round_start: int = 0  # cards before this are discards; from here to `position`, on the table
    stacked: tuple[Card, ...] = ()  # practice cards that come first, shuffle or not
    seed: int = 0  # for shuffling the discards, so that a round always replays the same
    refilled: bool = False

    @classmethod
    def fresh(cls, rules: Rules, source: Random, stacked: tuple[Card, ...] = ()) -> "Shoe":
        """Shuffle whole decks into a new shoe."""
        cards = shuffled(rules.cards, source)
        return cls(cards, stacked=stacked, seed=int(source.random() * 2**53))

    def needs_shuffle(self, rules: Rules, seats: int = 1) -> bool:
        """Say whether a deal to so many seats must begin with a shuffle."""
        size = len(self.cards)
        return (
            self.refilled
            or self.position * 100 > rules.penetration * size
            or size - self.position < fewest_cards_to_deal(seats)
        )

    def at(self, position: int) -> "Shoe":
        """Return the same shoe, dealt as far as `position`."""
        return Shoe(self.cards, position, self.round_start, self.stacked, self.seed, self.refilled)

    def refill(self) -> "Shoe":
        """An empty shoe takes the discards back, shuffled. The cards on the table stay out."""
        discards, on_table = self.cards[: self.round_start], self.cards[self.round_start :]
        cards = on_table + shuffled(discards, Random(self.seed))
        return self._replace(cards=cards, position=len(on_table), round_start=0, refilled=True)

    def raise_stacked_card(self) -> tuple[bool, "Shoe"]:
        """Swap the next practice card to the top. False if all its copies are on the table."""
        wanted, rest = self.stacked[0], self.stacked[1:]
        cards = list(self.cards)
        for place in (*range(self.position, len(cards)), *range(self.round_start)):
            if cards[place] == wanted:
                cards[place], cards[self.position] = cards[self.position], wanted
                return True, self._replace(cards=tuple(cards), stacked=rest)
        return False, self._replace(stacked=rest)
