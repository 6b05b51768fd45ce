"""What happened, in the order a player would see it. No event gives a secret away.

An event about one spot has its `seat`, and `hand` counts within that spot.
"""

from typing import Any, NamedTuple, TypeVar

from game.model.cards import Card
from game.model.hands import Total
from game.model.money import Cents
from game.model.moves import Move
from game.model.outcomes import Outcome
from game.model.side_bets import Combination
from game.model.spots import ALONE, Seat
from game.model.variants import Bonus

SECRET = 0  # stands for each stake of a secret bet, until that is shown

_Kind = TypeVar("_Kind", bound=type[tuple[Any, ...]])


def _event(kind: _Kind) -> _Kind:
    """Make a named tuple equal only to its own kind, and true even if it has no fields.

    Events are named tuples because those are quick to make.
    """
    methods = {
        "__eq__": lambda self, other: type(other) is kind and tuple.__eq__(self, other),
        "__ne__": lambda self, other: not self == other,  # noqa: SIM201
        "__hash__": lambda self: hash((kind, *self)),
        "__bool__": lambda self: True,
    }
    for name, method in methods.items():
        setattr(kind, name, method)
    return kind


@_event
class Shuffled(NamedTuple):
    pass


@_event
class DiscardsShuffled(NamedTuple):
    """The shoe ran out within the round."""

    cards: int


@_event
class BetPlaced(NamedTuple):
    stake: Cents
    seat: Seat = ALONE
    seats: tuple[Seat, ...] = (ALONE,)  # of the whole round; the first one's bet opens it


@_event
class SideBetPlaced(NamedTuple):
    key: str
    stake: Cents
    seat: Seat = ALONE


@_event
class SideBetSettled(NamedTuple):
    key: str
    stake: Cents
    net: Cents
    combination: Combination | None
    seat: Seat = ALONE


@_event
class PlayerDealt(NamedTuple):
    hand: int
    card: Card
    total: Total
    move: Move | None  # None for a card that nobody asked for
    seat: Seat = ALONE


@_event
class DealerDealt(NamedTuple):
    card: Card
    total: Total
    hit: bool


@_event
class HoleDealt(NamedTuple):
    pass


@_event
class SurrenderOffered(NamedTuple):
    total: Total
    seat: Seat = ALONE


@_event
class SurrenderDeclined(NamedTuple):
    seat: Seat = ALONE


@_event
class InsuranceOffered(NamedTuple):
    stake: Cents
    even_money: bool
    seat: Seat = ALONE


@_event
class Insured(NamedTuple):
    stake: Cents
    even_money: bool
    seat: Seat = ALONE


@_event
class InsuranceDeclined(NamedTuple):
    seat: Seat = ALONE


@_event
class InsuranceSettled(NamedTuple):
    stake: Cents
    net: Cents
    seat: Seat = ALONE


@_event
class Peeked(NamedTuple):
    pass


@_event
class TurnStarted(NamedTuple):
    hand: int
    total: Total
    dealer_total: Total
    seat: Seat = ALONE
    dealer_cards: int = 1  # that are face up


@_event
class Stood(NamedTuple):
    hand: int
    total: Total
    seat: Seat = ALONE


@_event
class Doubled(NamedTuple):
    hand: int
    stake: Cents  # the money that is added
    seat: Seat = ALONE
    free: Cents = 0  # or the token


@_event
class Split(NamedTuple):
    """The hand keeps its first card; the second starts a new hand right after it."""

    hand: int
    stake: Cents  # the new hand's money
    seat: Seat = ALONE
    free: Cents = 0  # or its token


@_event
class SplitHandStarted(NamedTuple):
    hand: int
    seat: Seat = ALONE


@_event
class Surrendered(NamedTuple):
    hand: int
    seat: Seat = ALONE
    is_rescue: bool = False  # the hand had doubled


@_event
class HoleRevealed(NamedTuple):
    card: Card
    total: Total


@_event
class StackedCardRefused(NamedTuple):
    """A practice card was passed over: every copy of it is on the table."""

    card: Card


@_event
class SecretShown(NamedTuple):
    """The dealer has finished, so a secret bet is turned up."""

    stakes: tuple[Cents, ...]  # of each of the spot's hands
    insurance: Cents
    seat: Seat


@_event
class HandSettled(NamedTuple):
    hand: int
    outcome: Outcome
    stake: Cents
    net: Cents
    total: Total
    dealer_total: Total
    split: bool
    seat: Seat = ALONE
    free: Cents = 0
    bonus: Bonus | None = None


@_event
class RoundSettled(NamedTuple):
    """The player's result, over every spot and wager."""

    net: Cents
    bankroll: Cents


SpotEvent = (
    BetPlaced
    | SideBetPlaced
    | SideBetSettled
    | PlayerDealt
    | SurrenderOffered
    | SurrenderDeclined
    | InsuranceOffered
    | Insured
    | InsuranceDeclined
    | InsuranceSettled
    | TurnStarted
    | Stood
    | Doubled
    | Split
    | SplitHandStarted
    | Surrendered
    | SecretShown
    | HandSettled
)
Event = (
    SpotEvent
    | Shuffled
    | DiscardsShuffled
    | DealerDealt
    | HoleDealt
    | Peeked
    | HoleRevealed
    | StackedCardRefused
    | RoundSettled
)
Events = tuple[Event, ...]
Settlement = HandSettled | InsuranceSettled | SideBetSettled


def is_computer_event(event: Event) -> bool:
    """Say whether the event is about a spot that is not the player's."""
    return isinstance(event, SpotEvent) and not event.seat.is_players


def without_computers(events: Events) -> Events:
    return tuple([event for event in events if not is_computer_event(event)])


def dealers_cards(events: Events) -> tuple[Card, ...]:
    """Give the dealer's cards that these events show."""
    return tuple(event.card for event in events if isinstance(event, DealerDealt | HoleRevealed))


def move_in(event: Event) -> Move | None:
    """Return the move that an event tells of. Each move makes exactly one such event."""
    if isinstance(event, PlayerDealt):
        return Move.HIT if event.move is Move.HIT else None
    return _MOVES.get(type(event))


_MOVES: dict[type[Event], Move] = {
    Stood: Move.STAND,
    Doubled: Move.DOUBLE,
    Split: Move.SPLIT,
    Surrendered: Move.SURRENDER,
    SurrenderDeclined: Move.DECLINE,
    Insured: Move.INSURE,
    InsuranceDeclined: Move.DECLINE,
}
