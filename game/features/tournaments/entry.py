"""Who takes part in a tournament, and on what terms."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.model.spots import Owner, Seat
from game.play.rivals.cast import RIVALS

LONGEST_NAME = 12
USUAL_RIVALS = (Owner.BULL, Owner.HARE, Owner.FOX, Owner.LION)
_FROM_THE_MIDDLE = (2, 3, 1, 4, 0)


class Entry(NamedTuple):
    seats: tuple[Seat, ...]  # in the order of play, from the first button
    has_hints: bool = True

    @classmethod
    def of(cls, people: Sequence[str], rivals: Sequence[Owner], *, has_hints: bool) -> "Entry":
        """The first person is the player. One who is alone has no name, and always has hints."""
        first, *friends = people
        sitters = [
            Seat(name=first if friends else ""),
            *(Seat(owner=Owner.FRIEND, name=name) for name in friends),
            *(Seat(owner=owner) for owner in rivals),
        ]
        seats = (
            seat._replace(place=place)
            for seat, place in zip(sitters, _FROM_THE_MIDDLE, strict=False)
        )
        return cls(tuple(sorted(seats)), has_hints or not friends)

    @classmethod
    def usual(cls) -> "Entry":
        return cls.of([""], USUAL_RIVALS, has_hints=True)

    @property
    def from_the_middle(self) -> list[Seat]:
        """The seats in the order that they were given out."""
        return sorted(self.seats, key=lambda seat: _FROM_THE_MIDDLE.index(seat.place))

    @property
    def player(self) -> Seat:
        return next(seat for seat in self.seats if seat.is_players)

    @property
    def is_among_friends(self) -> bool:
        return any(seat.owner is Owner.FRIEND for seat in self.seats)

    def with_a_button_from(self, source: Random) -> "Entry":
        """Draw the seat that bets first."""
        seats = sorted(self.seats)
        first = int(source.random() * len(seats))
        return self._replace(seats=(*seats[first:], *seats[:first]))


def name_refusal(name: str, others: Iterable[str]) -> str | None:
    """Why a person cannot go by this name beside these others, if they cannot."""
    if not name:
        return "Type a name first"
    if name.casefold() in ("you", "dealer", *(owner.name.casefold() for owner in RIVALS)):
        return "The game itself uses that name"
    is_taken = name.casefold() in map(str.casefold, others)
    return "Someone at the table already has that name" if is_taken else None
