"""The tournaments that can be entered: two lengths, at each of the classic tables."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from game.features.tournaments import news
from game.features.tournaments.tournament import Format
from game.model.rule_keys import CLASSIC_TABLES, table_rules
from game.model.spots import PLACES
from game.play.rooms import ROOMS
from game.play.venue import Venue
from game.store.store import Store

FORMATS = {"quick": Format(10), "full": Format(20, eliminations=(8, 12, 16))}
_MONEY = ("bankroll=1000", "min-bet=10", "max-bet=500", "side-bets=no")


@dataclass(frozen=True, kw_only=True)
class TournamentVenue(Venue):
    """Its rules' bankroll is every seat's chips."""

    mode: ClassVar = "tournament"
    money: ClassVar = "CHIPS"
    where: ClassVar = "in a tournament"

    length: str = ""  # the key of its format, if that is a usual one
    format: Format

    def outcome(self, store: Store, game: int) -> str:
        rank = store.database.value("SELECT place FROM tournaments WHERE game = ?", game)
        return f"{news.place(rank)} place" if rank in range(1, len(PLACES) + 1) else "Unfinished"

    def refusal(self, store: Store) -> str | None:
        """A result cannot be undone, so a tournament needs the saved games."""
        return store.refusal_of("Tournaments")


@cache
def venue_for(length: str, table: str) -> TournamentVenue:
    name = f"{length.capitalize()} tournament"
    return TournamentVenue(
        key=f"tournament-{length}-{table}",
        title=name,
        short_name="Tournament",
        room=ROOMS[table],
        rules=table_rules(table, *_MONEY),
        length=length,
        format=FORMATS[length],
    )


def find_venue(key: str) -> TournamentVenue | None:
    """The tournament whose games are saved under this key."""
    length, _, table = key.removeprefix("tournament-").partition("-")
    venue = venue_for(length, table) if length in FORMATS and table in CLASSIC_TABLES else None
    return venue if venue and venue.key == key else None
