"""How far along the Tour some results have come."""

from collections.abc import Iterable

from game.features.contests.records import Result
from game.features.contests.results import Results
from game.features.tour.match import Match
from game.features.tour.matches import MATCHES, STARS_TO_OPEN
from game.play.session import Session
from game.text.plurals import counted

MOST_STARS = 3 * len(MATCHES)


class Tour:
    """Each match counts with the most stars that it has ever earned."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._stars = dict.fromkeys((match.key for match in MATCHES), 0)
        for result in results:
            if result.contest in self._stars:
                self._stars[result.contest] = max(self._stars[result.contest], result.stars)

    def stars_of(self, match: Match) -> int:
        return self._stars[match.key]

    @property
    def stars(self) -> int:
        return sum(self._stars.values())

    @property
    def open_rooms(self) -> list[str]:
        return [room for room, needed in STARS_TO_OPEN.items() if self.stars >= needed]

    @property
    def finished_rooms(self) -> list[str]:
        """Those whose matches have all been finished, which earns the room's card back."""
        unfinished = {match.room.id for match in MATCHES if not self.stars_of(match)}
        return [room for room in STARS_TO_OPEN if room not in unfinished]

    def refusal(self, match: Match) -> str | None:
        """Why a match cannot be played yet, if it cannot."""
        short = STARS_TO_OPEN[match.room.id] - self.stars
        if short > 0:
            return f"{match.room.name} opens with {counted(short, 'more star', 'more stars')}"
        before = MATCHES[match.number - 2]
        is_waiting = before.room == match.room and not self.stars_of(before)
        return f"Finish match {before.number} first" if is_waiting else None

    @property
    def next_match(self) -> Match | None:
        """The first that is open and unfinished, or else the first with a star to gain."""
        playable = [match for match in MATCHES if not self.refusal(match)]
        wanting = (m for below in (1, 2, 3) for m in playable if self.stars_of(m) < below)
        return next(wanting, None)

    @property
    def is_finished(self) -> bool:
        """Whether the last match has been played to its end."""
        return self.stars_of(MATCHES[-1]) > 0


def star_goals(match: Match) -> dict[str, str]:
    """Each star's name, and what earns it."""
    return {
        "Finish": f"Play all {match.rounds} rounds",
        "Play accurately": f"Get {match.goal}% of your moves right",
        "Beat the table": "Also end with the most chips",
    }


def tour_so_far(session: Session) -> Tour:
    """How far all the player's results have come."""
    return Tour(session.service(Results).all)
