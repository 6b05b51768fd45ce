"""How far along the Tour some results have come."""

from collections.abc import Iterable

from game.features.tour.results import StopResult, StopResults
from game.features.tour.stop import Stop
from game.features.tour.stops import STARS_TO_OPEN, STOPS
from game.model.spots import Seat
from game.play.session import Session
from game.text.plurals import counted
from game.text.seats import owner_name

MOST_STARS = 3 * len(STOPS)


def stops_in(room: str) -> list[Stop]:
    """A room's three stops. The last is the duel with its host."""
    return [stop for stop in STOPS if stop.room.id == room]


def host_of(room: str) -> Seat:
    return stops_in(room)[-1].rivals[0]


class Tour:
    """Each stop counts with the most stars that it has ever earned."""

    def __init__(self, results: Iterable[StopResult]) -> None:
        self._stars = dict.fromkeys((stop.number for stop in STOPS), 0)
        self._won: set[int] = set()
        for result in results:
            self._stars[result.stop] = max(self._stars[result.stop], result.stars)
            if result.is_won:
                self._won.add(result.stop)

    def stars_of(self, stop: Stop) -> int:
        return self._stars[stop.number]

    def has_won(self, stop: Stop) -> bool:
        return stop.number in self._won

    @property
    def stars(self) -> int:
        return sum(self._stars.values())

    @property
    def open_rooms(self) -> list[str]:
        return [room for room, needed in STARS_TO_OPEN.items() if self.stars >= needed]

    @property
    def finished_rooms(self) -> list[str]:
        """Those whose stops have all been finished."""
        return [room for room in STARS_TO_OPEN if all(map(self.stars_of, stops_in(room)))]

    @property
    def won_rooms(self) -> list[str]:
        """Those whose prize is won: by the duel, or without any luck by two stars at each stop."""
        return [
            room
            for room in STARS_TO_OPEN
            if self.has_won(stops_in(room)[-1]) or min(map(self.stars_of, stops_in(room))) >= 2
        ]

    def refusal(self, stop: Stop) -> str | None:
        """Why a stop cannot be played yet, if it cannot."""
        short = STARS_TO_OPEN[stop.room.id] - self.stars
        if short > 0:
            return f"{stop.room.name} opens with {counted(short, 'more star', 'more stars')}"
        before = STOPS[stop.number - 2]
        is_waiting = before.room == stop.room and not self.stars_of(before)
        return f"Finish stop {before.number} first" if is_waiting else None

    @property
    def next_stop(self) -> Stop | None:
        """The first that is open and unfinished, or else the first with a star to gain."""
        playable = [stop for stop in STOPS if not self.refusal(stop)]
        wanting = (s for below in (1, 2, 3) for s in playable if self.stars_of(s) < below)
        return next(wanting, None)

    @property
    def is_finished(self) -> bool:
        """Whether the last stop has been played to its end."""
        return self.stars_of(STOPS[-1]) > 0


def star_goals(stop: Stop) -> dict[str, str]:
    """Each star's name, and what earns it."""
    slips = f"At most {counted(stop.slips, 'mistake', 'mistakes')}"
    well = (
        {"Play well": slips}
        if stop.has_a_fixed_bet
        else {"Play and bet well": f"{slips}, no poor bet"}
    )
    return {"Finish": "Play it to the end", **well, "Win": "Also end with the most chips"}


def how_to_win_the_prize(room: str) -> str:
    duel = stops_in(room)[-1]
    beat = f"Beat {owner_name(host_of(room))}" if len(duel.rivals) == 1 else "Win the final table"
    return f"{beat}, or earn two stars at all three stops"


def tour_so_far(session: Session) -> Tour:
    """How far all the player's results have come."""
    return Tour(session.service(StopResults).all)


def prize_refusal(session: Session, room: str) -> str | None:
    """Why the things in a room's prize cannot be used yet."""
    is_won = room in tour_so_far(session).won_rooms
    return None if is_won else f"Win the {room.capitalize()} prize on the Tour first"
