"""What happened, in the order a player would see it. No event names a hidden card.

Most are named tuples, which are quick to make but equal by their fields alone: tell them by class.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.model.cards import Card
from game.model.hands import Total
from game.model.money import Cents
from game.model.moves import Move
from game.model.outcomes import Outcome


@dataclass(frozen=True, slots=True)
class Shuffled:
    pass


class DiscardsShuffled(NamedTuple):
    """The shoe ran out within the round."""

    cards: int


class BetPlaced(NamedTuple):
    stake: Cents


class PlayerDealt(NamedTuple):
    hand: int
    card: Card
    total: Total
    move: Move | None  # None for a card that nobody asked for


class DealerDealt(NamedTuple):
    card: Card
    total: Total
    hit: bool


@dataclass(frozen=True, slots=True)
class HoleDealt:
    pass


class InsuranceOffered(NamedTuple):
    stake: Cents
    even_money: bool


class Insured(NamedTuple):
    stake: Cents
    even_money: bool


@dataclass(frozen=True, slots=True)
class InsuranceDeclined:
    pass


class InsuranceSettled(NamedTuple):
    stake: Cents
    net: Cents


@dataclass(frozen=True, slots=True)
class Peeked:
    pass


class TurnStarted(NamedTuple):
    hand: int
    total: Total
    dealer_total: Total


class Stood(NamedTuple):
    hand: int
    total: Total


class Doubled(NamedTuple):
    hand: int
    stake: Cents  # the second one


class Split(NamedTuple):
    """The hand keeps its first card; the second starts a new hand right after it."""

    hand: int
    stake: Cents


class SplitHandStarted(NamedTuple):
    hand: int


class Surrendered(NamedTuple):
    hand: int


class HoleRevealed(NamedTuple):
    card: Card
    total: Total


class StackedCardRefused(NamedTuple):
    """A practice card was passed over: every copy of it is on the table."""

    card: Card


class HandSettled(NamedTuple):
    hand: int
    outcome: Outcome
    stake: Cents
    net: Cents
    total: Total
    dealer_total: Total
    split: bool


class RoundSettled(NamedTuple):
    net: Cents
    bankroll: Cents


Event = (
    Shuffled
    | DiscardsShuffled
    | BetPlaced
    | PlayerDealt
    | DealerDealt
    | HoleDealt
    | InsuranceOffered
    | Insured
    | InsuranceDeclined
    | InsuranceSettled
    | Peeked
    | TurnStarted
    | Stood
    | Doubled
    | Split
    | SplitHandStarted
    | Surrendered
    | HoleRevealed
    | StackedCardRefused
    | HandSettled
    | RoundSettled
)
Events = tuple[Event, ...]
