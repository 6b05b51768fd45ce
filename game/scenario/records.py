"""A scenario as it was read, as it was played, or as it failed."""

from enum import StrEnum
from typing import NamedTuple

from game.model.cards import Card
from game.model.events import Events
from game.model.money import Cents
from game.model.moves import Move
from game.model.rules import Rules
from game.model.spots import Spots


class Side(StrEnum):
    PLAYER = "p"
    DEALER = "d"


class SidedCard(NamedTuple):
    side: Side
    card: Card

    def __str__(self) -> str:
        return f"{self.side}{self.card.rank:02}{self.card.suit}"


Item = SidedCard | str  # a card, or a move word in lower case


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
