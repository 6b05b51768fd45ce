"""A scenario as it was read, as it was played, or as it failed."""

from typing import NamedTuple

from game.model.cards import Card
from game.model.events import Events
from game.model.money import Cents
from game.model.moves import Move
from game.model.rules import Rules
from game.model.spots import Spots


class SidedCard(NamedTuple):
    """A card with the side that it is dealt to."""

    card: Card
    for_dealer: bool

    def __str__(self) -> str:
        return f"{'d' if self.for_dealer else 'p'}{self.card.rank:02}{self.card.suit}"


Item = SidedCard | Move


class Scenario(NamedTuple):
    id: str  # the header's number, as written
    title: str
    line: int  # of the card line
    rules: Rules
    spots: Spots
    items: tuple[Item, ...]


class Played(NamedTuple):
    scenario: Scenario
    bankroll: Cents  # before the bet
    cards: tuple[Card, ...]  # those that were dealt, in order
    moves: tuple[Move, ...]
    events: Events
    net: Cents
    warnings: tuple[str, ...]


class Fault(NamedTuple):
    id: str | None  # None for a line that belongs to no scenario
    title: str
    line: int
    message: str
    bankroll: Cents = 0  # before the bet
    events: Events = ()  # as far as the round could be played
