"""Who sits where at a table, from one round to the next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model.limits import TOO_MANY_SPOTS, seating_refusal
from game.model.spots import ALONE, MIDDLE, MOST_SPOTS, PLACES, Owner, Seat, seats_in_order

COMPUTERS = tuple(owner for owner in Owner if not Seat(owner=owner).is_a_persons)
NO_ROOM = f"The table has only {len(PLACES)} seats"


class Seating(NamedTuple):
    """The seats in use. A change returns another seating, and does not check for room."""

    seats: tuple[Seat, ...] = (ALONE,)  # in the order they are dealt to

    @classmethod
    def of(cls, seats: Iterable[Seat]) -> "Seating":
        return cls(seats_in_order(seats))

    @classmethod
    def read(cls, text: str) -> "Seating":
        """Read a `written` seating. A text that is empty or makes no sense gives the usual seat."""
        try:
            words = (word.split(":") for word in text.split())
            seats = [Seat(int(place), Owner(owner)) for place, owner in words]
        except ValueError:
            return cls()
        computers = [seat.owner for seat in seats if not seat.is_players]
        are_rivals = len(set(computers) & set(COMPUTERS)) == len(computers) < len(seats)
        if seating_refusal(tuple(seats)) or not are_rivals:
            return cls()
        return cls.of(seats)

    def written(self) -> str:
        return " ".join(f"{seat.place}:{seat.owner}" for seat in self.seats)

    @property
    def own(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.is_players)

    @property
    def computers(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.is_players)

    @property
    def empty(self) -> list[int]:
        """The free places, from the middle outwards, and the left one of each two first."""
        free = (place for place in PLACES if self.at(place) is None)
        return sorted(free, key=lambda place: (abs(place - MIDDLE), -place))

    def at(self, place: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.place == place), None)

    @property
    def spot_refusal(self) -> str | None:
        """Why the player cannot open one more spot."""
        if len(self.own) >= MOST_SPOTS:
            return TOO_MANY_SPOTS
        return None if self.empty else "Every seat is taken"

    def with_spot(self, place: int) -> "Seating":
        return Seating.of([*self.seats, Seat(place)])

    def without(self, place: int) -> "Seating":
        return Seating.of(seat for seat in self.seats if seat.place != place)

    def with_spots(self, count: int) -> "Seating":
        """Spots are opened from the middle outwards, and closed from the outside in."""
        seating = self
        while len(seating.own) < count:
            seating = seating.with_spot(seating.empty[0])
        while len(seating.own) > count:
            places = (seat.place for seat in seating.own)
            seating = seating.without(max(places, key=lambda place: abs(place - MIDDLE)))
        return seating

    def with_computer(self, owner: Owner) -> "Seating":
        """A computer player sits far out, which leaves the player room for more spots."""
        return Seating.of([*self.seats, Seat(self.empty[-1], owner)])

    def with_computers(self, count: int) -> "Seating":
        """Seat or send away computer players until there are so many, in the order of COMPUTERS."""
        places = {seat.owner: seat.place for seat in self.computers}
        seated = [owner for owner in COMPUTERS if owner in places]
        absent = [owner for owner in COMPUTERS if owner not in places]
        seating = self
        for owner in seated[count:]:
            seating = seating.without(places[owner])
        for owner in absent[: max(count - len(seated), 0)]:
            seating = seating.with_computer(owner)
        return seating

    def nearest_spot(self, place: int) -> int:
        """The place of the player's spot that would move to this one."""
        return min((seat.place for seat in self.own), key=lambda own: abs(own - place))

    def swapped(self, one: int, other: int) -> "Seating":
        moved = {one: other, other: one}
        return Seating.of(s._replace(place=moved.get(s.place, s.place)) for s in self.seats)
