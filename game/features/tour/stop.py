"""A stop of the Tour, and how it is played."""

from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import ClassVar

from game.analysis.set_deals import Start, set_shoe
from game.features.tournaments.entry import Entry
from game.features.tournaments.play import TournamentPlay
from game.features.tournaments.tournament import Tournament
from game.features.tournaments.venue import TournamentVenue
from game.model.shoe import Shoe
from game.model.spots import Seat
from game.play.mode import Aid


@dataclass(frozen=True, kw_only=True)
class Stop(TournamentVenue):
    """A short tournament against named rivals, for up to three stars."""

    mode: ClassVar = "stop"
    where: ClassVar = "on the Tour"
    keeps_its_felt: ClassVar = True  # so that each room is new, and shows its prize

    number: int  # from 1
    name: str
    idea: str
    tip: str  # the step in betting that it teaches
    entry: Entry
    bend: str = ""  # the rule that the room's host has changed, in a duel
    slips: int = 0  # the most wrong moves that still earn the second star
    has_bet_hints: bool = False
    lesson: str = ""  # the key of the one that teaches what the stop brings in
    # Each round that decides nothing deals from one of these, in turn. With none, from the shoe.
    pools: tuple[tuple[Start, ...], ...] = ()

    @property
    def rivals(self) -> list[Seat]:
        return [seat for seat in self.entry.from_the_middle if not seat.is_players]

    @property
    def has_a_fixed_bet(self) -> bool:
        return self.rules.min_bet == self.rules.max_bet

    def shoe(self, now: Tournament, source: Random) -> Shoe | None:
        """Every seat gets a hand of the same kind. A deciding round is left to chance, so that the
        coach's figures hold in it.
        """
        if not (self.pools and now.rounds_left):
            return None
        pool = self.pools[now.rounds % len(self.pools)]
        up = source.choice(pool).up
        kinds = [start for start in pool if start.up == up]
        source.shuffle(kinds)  # no two seats get the same one, if there are enough
        return set_shoe(self.rules, list(islice(cycle(kinds), len(now.playing))), source)


class StopPlay(TournamentPlay):
    """A stop under way. A hint for a move has its price here."""

    venue: Stop

    @property
    def aid(self) -> Aid:
        return Aid(hint_price="On the Tour, a move made with a hint counts as a mistake")

    @property
    def advice_refusal(self) -> str | None:
        if self.venue.has_bet_hints:
            return None
        return "From the third room on, your bets and your last hand get no hints"

    def first_entry(self) -> Entry:
        return self.venue.entry

    def next_shoe(self) -> Shoe | None:
        return self.venue.shoe(self.now, self.game.source)

    @property
    def restart_warning(self) -> str:
        return "This stop starts again from its first round, with new cards. Your stars are kept."
