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
class DiscardsShuffled:
    """The shoe ran out within the round."""

    count: int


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
class InsuranceOffered:
    stake: Cents
    even_money: bool


@dataclass(frozen=True, slots=True)
class Insured:
    stake: Cents
    even_money: bool


@dataclass(frozen=True, slots=True)
class InsuranceDeclined:
    pass


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    stake: Cents
    net: Cents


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
class Doubled:
    hand: int
    stake: Cents  # the second one


@dataclass(frozen=True, slots=True)
class Split:
    """The hand keeps its first card; the second starts a new hand right after it."""

    hand: int
    stake: Cents


@dataclass(frozen=True, slots=True)
class SplitHandStarted:
    hand: int


@dataclass(frozen=True, slots=True)
class Surrendered:
    hand: int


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
    split: bool


@dataclass(frozen=True, slots=True)
class RoundSettled:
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
