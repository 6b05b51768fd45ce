"""Where the croupier's cards come from."""

from typing import Protocol

from game.model import events as ev
from game.model.cards import Card
from game.model.shoe import Shoe


class CardSource(Protocol):
    """A shoe, or a scenario's card line, which also checks whom each card is for."""

    def draw(self, *, for_dealer: bool, hit: bool) -> Card: ...


class ShoeInPlay:
    """Deals on from a shoe, and adds to `events` each refill and refused practice card."""

    def __init__(self, shoe: Shoe, events: list[ev.Event]) -> None:
        self._shoe = shoe
        self._position = shoe.position  # runs ahead of the shoe's own
        self._events = events

    def frozen(self) -> Shoe:
        return self._shoe.at(self._position)

    def draw(self, *, for_dealer: bool, hit: bool) -> Card:
        """Take the top card, whoever it is for."""
        if self._position == len(self._shoe.cards) or self._shoe.stacked:
            self._prepare()
        self._position += 1
        return self._shoe.cards[self._position - 1]

    def _prepare(self) -> None:
        """Refill a shoe that is empty, and bring the next practice card to its top."""
        shoe = self.frozen()
        if shoe.position == len(shoe.cards):
            self._events.append(ev.DiscardsShuffled(shoe.round_start))
            shoe = shoe.refill()
        while shoe.stacked:
            wanted = shoe.stacked[0]
            raised, shoe = shoe.raise_stacked_card()
            if raised:
                break
            self._events.append(ev.StackedCardRefused(wanted))
        self._shoe, self._position = shoe, shoe.position
