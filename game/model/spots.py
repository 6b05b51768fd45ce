"""The table's seats, and what is wagered and held at each."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.model.hands import Hand
from game.model.money import Cents

PLACES = range(5)  # in the order they are dealt to, from the player's right
MIDDLE = 2
MOST_SPOTS = 3  # that the player may take
ENOUGH_BETS = 10  # a bankroll of this many covers four doubled hands and insurance


class Owner(StrEnum):
    """The player, or a computer player, who is known by a style."""

    PLAYER = "player"
    BOOK = "book"
    CAUTIOUS = "cautious"
    HUNCH = "hunch"
    COPYCAT = "copycat"


_PLAYER = Owner.PLAYER  # an enum's members are slow to look up, and scenarios ask often


class Seat(NamedTuple):
    place: int = MIDDLE
    owner: Owner = Owner.PLAYER
    number: int = 0  # among the player's spots, from 1; 0 unless the player has several

    @property
    def is_players(self) -> bool:
        return self.owner is _PLAYER


ALONE = Seat()


class Circle(NamedTuple):
    """Somewhere to put chips: a seat's main circle, or one of its side circles."""

    place: int = MIDDLE
    side_bet: str = ""  # its key


class Spot(NamedTuple):
    """One seat's part in a round. Before the deal it has only its wagers."""

    seat: Seat
    bet: Cents  # the opening one
    side_bets: tuple[tuple[str, Cents], ...] = ()  # each one's key and stake
    chips: Cents = 0  # a computer player's money, without the stakes on the table
    hands: tuple[Hand, ...] = ()
    insurance: Cents = 0  # the stake, if it was taken
    side_net: Cents = 0  # what the side bets won or lost
    played_on: bool = False  # it has turned down an early surrender

    @property
    def side_stakes(self) -> Cents:
        """The stakes of all its side bets together."""
        return sum([stake for _, stake in self.side_bets]) if self.side_bets else 0


Spots = tuple[Spot, ...]
NO_SPOT = Spot(ALONE, 0)


def alone(bet: Cents) -> Spots:
    """Make the usual wager: one spot in the middle of an empty table."""
    return (Spot(ALONE, bet),)


def players(spots: Iterable[Spot]) -> Spots:
    """Pick out the player's own spots."""
    return tuple([spot for spot in spots if spot.seat.is_players])


def seats_of(spots: Iterable[Spot]) -> tuple[Seat, ...]:
    return tuple([spot.seat for spot in spots])


def seats_in_order(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Sort the seats as they are dealt to, and number the player's if there are several."""
    ordered = sorted(seats)
    own = [seat.place for seat in ordered if seat.is_players]
    numbers = {place: number for number, place in enumerate(own, 1)} if len(own) > 1 else {}
    return tuple(Seat(seat.place, seat.owner, numbers.get(seat.place, 0)) for seat in ordered)


def in_order(spots: Iterable[Spot]) -> Spots:
    """Sort the spots' wagers as they are dealt to, and number their seats."""
    ordered = sorted(spots, key=lambda spot: spot.seat)
    seats = seats_in_order(spot.seat for spot in ordered)
    return tuple(
        Spot(seat, spot.bet, spot.side_bets, spot.chips)
        for seat, spot in zip(seats, ordered, strict=True)
    )


def enough_for(spots: Iterable[Spot]) -> Cents:
    """Return a bankroll that can pay for every move on the player's spots."""
    enough = 0
    for spot in spots:
        if spot.seat.is_players:
            enough += ENOUGH_BETS * spot.bet + spot.side_stakes
    return enough
