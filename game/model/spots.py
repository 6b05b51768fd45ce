"""The table's seats, and what is wagered and held at each."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.model.hands import Hand
from game.model.money import Cents

PLACES = range(5)  # from the player's right, where the deal usually starts
MIDDLE = 2
MOST_SPOTS = 3  # that the player may take
ENOUGH_BETS = 10  # a bankroll of this many covers four doubled hands and insurance


class Owner(StrEnum):
    """Whose seat it is. The values are saved, and so four rivals keep their styles' old names."""

    PLAYER = "player"  # whose chips are the bankroll
    FRIEND = "friend"  # another person at the same screen
    OWL = "book"
    TORTOISE = "cautious"
    HARE = "hunch"
    PARROT = "copycat"
    BULL = "bull"
    CAT = "cat"
    FOX = "fox"
    LION = "lion"
    BADGER = "badger"
    RACCOON = "raccoon"
    FLAMINGO = "flamingo"
    STAG = "stag"
    WALRUS = "walrus"
    PANTHER = "panther"


_PLAYER = Owner.PLAYER  # an enum's members are slow to look up, and scenarios ask often


class Seat(NamedTuple):
    place: int = MIDDLE
    owner: Owner = Owner.PLAYER
    number: int = 0  # among the player's spots, from 1; 0 unless the player has several
    name: str = ""  # as a person typed it

    @property
    def is_players(self) -> bool:
        return self.owner is _PLAYER

    @property
    def is_a_persons(self) -> bool:
        return self.owner is _PLAYER or self.owner is Owner.FRIEND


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
    chips: Cents = (
        0  # the money of a seat that is not the player's, without the stakes on the table
    )
    hands: tuple[Hand, ...] = ()
    insurance: Cents = 0  # the stake, if it was taken
    side_net: Cents = 0  # what the side bets won or lost
    played_on: bool = False  # it has turned down an early surrender
    doubles_for_less: bool = False  # with what is left, if that is less than the stake
    is_secret: bool = False  # nobody else may know its stakes until the round is settled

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


def _numbered(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Number the player's seats, if there are several."""
    own = [seat.place for seat in seats if seat.is_players]
    numbers = {place: number for number, place in enumerate(own, 1)} if len(own) > 1 else {}
    return tuple(
        Seat(seat.place, seat.owner, numbers.get(seat.place, 0), seat.name) for seat in seats
    )


def seats_in_order(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Sort the seats from the player's right, and number the player's if there are several."""
    return _numbered(sorted(seats))


def numbered(spots: Sequence[Spot]) -> Spots:
    """Number the seats of spots that are already in the order they are dealt to."""
    seats = _numbered(seats_of(spots))
    return tuple(spot._replace(seat=seat) for seat, spot in zip(seats, spots, strict=True))


def in_order(spots: Iterable[Spot]) -> Spots:
    """Sort the spots' wagers from the player's right, and number their seats."""
    return numbered(sorted(Spot(s.seat, s.bet, s.side_bets, s.chips) for s in spots))


def enough_for(spots: Iterable[Spot]) -> Cents:
    """Return a bankroll that can pay for every move on the player's spots."""
    enough = 0
    for spot in spots:
        if spot.seat.is_players:
            enough += ENOUGH_BETS * spot.bet + spot.side_stakes
    return enough
