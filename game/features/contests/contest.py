"""What a match and a day's deal have in common, and how their rounds are bet and dealt."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from game.analysis.set_deals import Start, set_shoe
from game.model.money import Cents
from game.model.shoe import Shoe
from game.model.side_bets import SIDE_BETS
from game.model.spots import ALONE, Owner, Seat, Spot, Spots
from game.play.venue import Venue
from game.store.store import Store

SIDE_STAKE_SHARE = 5  # a side bet is this part of the bet


class Standing(NamedTuple):
    """One seat's place in a contest."""

    rank: int  # those with the same chips share one
    owner: Owner
    chips: Cents


@dataclass(frozen=True, kw_only=True)
class Contest(Venue):
    """So many rounds at a fixed bet. That is its rules' minimum, and their bankroll the chips."""

    money: ClassVar = "CHIPS"
    has_stars: ClassVar[bool] = False
    is_set_beside_best_play: ClassVar[bool] = False  # its result tells what that would have made

    name: str
    idea: str
    rounds: int
    seats: tuple[Seat, ...] = (ALONE,)
    # Each round takes one start from one of these, in turn. With none, the shoe deals as usual.
    pools: tuple[tuple[Start, ...], ...] = ()
    head_start: Cents = 0  # of each computer player

    def refusal(self, store: Store) -> str | None:
        """A second try must not pass for the first, so a contest needs the saved games."""
        return store.refusal_of("Matches and days’ deals")

    def stars_for(self, right_moves: int, decisions: int, rank: int) -> int:
        """The stars that a finished game earns."""
        return 0

    @property
    def bet(self) -> Cents:
        return self.rules.min_bet

    @property
    def side_stake(self) -> Cents:
        return self.bet // SIDE_STAKE_SHARE

    def spots(self, last: Spots, side_bets: Collection[str] = ()) -> Spots:
        """The next round's wagers, after a round that left these spots."""
        chips = self._chips(last)
        sides = tuple((key, self.side_stake) for key in SIDE_BETS if key in side_bets)
        return tuple(
            Spot(seat, self.bet, sides)
            if seat.is_players
            else Spot(seat, self.bet, chips=max(chips[seat.owner], self.bet))
            for seat in self.seats
        )

    def _chips(self, spots: Spots) -> dict[Owner, Cents]:
        first = self.rules.bankroll + self.head_start
        held = {spot.seat.owner: spot.chips for spot in spots}
        return {s.owner: held.get(s.owner, first) for s in self.seats if not s.is_players}

    def standings(self, bankroll: Cents, spots: Spots) -> list[Standing]:
        """Most chips first, and the player first among equals."""
        chips = {Owner.PLAYER: bankroll, **self._chips(spots)}
        ranked = (
            Standing(1 + sum(other > held for other in chips.values()), owner, held)
            for owner, held in chips.items()
        )
        return sorted(ranked, key=lambda standing: standing.rank)

    def shoe(self, played: int, source: Random) -> Shoe | None:
        """The shoe of a set deal, after so many rounds."""
        if not self.pools:
            return None
        pool = self.pools[played % len(self.pools)]
        start = pool[int(source.random() * len(pool))]
        return set_shoe(self.rules, [start] * len(self.seats), source)
