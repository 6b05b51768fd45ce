"""What happened, in the order a player would see it. No event names a hidden card."""

from dataclasses import dataclass

from game.model.cards import Card
from game.model.hands import Total
from game.model.money import Cents
from game.model.moves import Move
from game.model.outcomes import Outcome


@dataclass(frozen=True, slots=True)
class Shuffled:
    pass


@dataclass(frozen=True, slots=True)
class BetPlaced:
    stake: Cents


@dataclass(frozen=True, slots=True)
class PlayerDealt:
    hand: int
    card: Card
    total: Total
    move: Move | None  # None for a card that nobody asked for


@dataclass(frozen=True, slots=True)
class DealerDealt:
    card: Card
    total: Total
    hit: bool


@dataclass(frozen=True, slots=True)
class HoleDealt:
    pass


@dataclass(frozen=True, slots=True)
class Peeked:
    pass


@dataclass(frozen=True, slots=True)
class TurnStarted:
    hand: int
    total: Total
    dealer_total: Total


@dataclass(frozen=True, slots=True)
class Stood:
    hand: int
    total: Total


@dataclass(frozen=True, slots=True)
class HoleRevealed:
    card: Card
    total: Total


@dataclass(frozen=True, slots=True)
class StackedCardRefused:
    """A practice card was passed over: every copy of it is on the table."""

    card: Card


@dataclass(frozen=True, slots=True)
class HandSettled:
    hand: int
    outcome: Outcome
    stake: Cents
    net: Cents
    total: Total
    dealer_total: Total


@dataclass(frozen=True, slots=True)
class RoundSettled:
    net: Cents
    bankroll: Cents


Event = (
    Shuffled
    | BetPlaced
    | PlayerDealt
    | DealerDealt
    | HoleDealt
    | Peeked
    | TurnStarted
    | Stood
    | HoleRevealed
    | StackedCardRefused
    | HandSettled
    | RoundSettled
)
Events = tuple[Event, ...]
