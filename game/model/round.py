"""One round's whole state, secrets included."""

from typing import NamedTuple

from game.model.cards import Card
from game.model.money import Cents
from game.model.phase import BETTING, Phase
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import NO_SPOT, Spot, Spots


class Round(NamedTuple):
    """A round in play or just finished. Before the first deal it has no spots."""

    rules: Rules
    shoe: Shoe
    bankroll: Cents  # the player's, without the stakes on the table
    spots: Spots = ()
    dealer: tuple[Card, ...] = ()  # in an open round, a second card is the hole card
    phase: Phase = BETTING
    at: int = 0  # the spot that awaits a move; between rounds, the player's first
    turn: int = 0  # the index of that spot's hand in play

    @property
    def is_open(self) -> bool:
        """Whether the round is still being played."""
        return self.phase is not BETTING

    @property
    def spot(self) -> Spot:
        """The spot that awaits a move; between rounds, the player's first."""
        return self.spots[self.at] if self.spots else NO_SPOT

    @property
    def awaits_a_computer(self) -> bool:
        return self.is_open and not self.spot.seat.is_players


def first_cards(dealt: tuple[Card, ...], at: int, spots: int) -> tuple[Card, Card, Card]:
    """Pick one spot's first two cards and the up card from a round's cards, in the order dealt."""
    return dealt[at], dealt[spots + 1 + at], dealt[spots]
