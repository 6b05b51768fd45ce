"""How far along the Tour some results have come."""

from collections.abc import Iterable

from game.play.contests.contest import Contest
from game.play.contests.matches import MATCHES, STARS_TO_OPEN
from game.store.progress import Result
from game.text.plurals import counted

MOST_STARS = 3 * len(MATCHES)


def stars_for(match: Contest, right_moves: int, decisions: int, rank: int) -> int:
    """The stars of a finished match. The third needs the second, so no gamble can win it."""
    if 100 * right_moves < match.goal * decisions:
        return 1
    return 3 if rank == 1 else 2


class Tour:
    """Each match counts with the most stars that it has ever earned."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._stars = dict.fromkeys((match.key for match in MATCHES), 0)
        for result in results:
            if result.contest in self._stars:
                self._stars[result.contest] = max(self._stars[result.contest], result.stars)

    def stars_of(self, match: Contest) -> int:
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
        unfinished = {match.room for match in MATCHES if not self.stars_of(match)}
        return [room for room in STARS_TO_OPEN if room not in unfinished]

    def refusal(self, match: Contest) -> str | None:
        """Why a match cannot be played yet, if it cannot."""
        if (short := STARS_TO_OPEN[match.room] - self.stars) > 0:
            return (
                f"{match.room.capitalize()} opens with {counted(short, 'more star', 'more stars')}"
            )
        before = MATCHES[match.number - 2]
        is_waiting = before.room == match.room and not self.stars_of(before)
        return f"Finish match {before.number} first" if is_waiting else None

    @property
    def next_match(self) -> Contest | None:
        """The first that is open and unfinished, or else the first with a star to gain."""
        playable = [match for match in MATCHES if not self.refusal(match)]
        wanting = (m for below in (1, 2, 3) for m in playable if self.stars_of(m) < below)
        return next(wanting, None)

    @property
    def is_finished(self) -> bool:
        return self.stars_of(MATCHES[-1]) > 0


def star_goals(match: Contest) -> dict[str, str]:
    """Each star's name, and what earns it."""
    return {
        "Finish": f"Play all {match.rounds} rounds",
        "Play accurately": f"Get {match.goal}% of your moves right",
        "Beat the table": "Also end with the most chips",
    }
