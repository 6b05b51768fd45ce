"""A game's running statistics."""

from dataclasses import dataclass, fields

from game.model.events import Event, HandSettled, RoundSettled
from game.model.money import Cents
from game.model.outcomes import Outcome

_RECORDS = ("peak", "streak", "best_streak")


@dataclass
class Tally:
    """`peak` is the highest bankroll so far."""

    peak: Cents
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    naturals: int = 0
    charlies: int = 0
    streak: int = 0  # wins since the last loss
    best_streak: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes

    def add(self, other: "Tally") -> None:
        """Take in another game's tally: counts add up, and records are the better of the two."""
        for name in (field.name for field in fields(self)):
            mine, theirs = getattr(self, name), getattr(other, name)
            setattr(self, name, max(mine, theirs) if name in _RECORDS else mine + theirs)

    def count(self, event: Event) -> None:
        """Take in an event, if it settles one of the player's hands or the round."""
        match event:
            case HandSettled(seat=seat) if not seat.is_players:
                pass
            case HandSettled(outcome=Outcome.NATURAL | Outcome.BOTH_NATURALS):
                self.naturals += 1
            case HandSettled(outcome=Outcome.CHARLIE):
                self.charlies += 1
            case RoundSettled(net, bankroll):
                if net > 0:
                    self.wins += 1
                    self.streak += 1
                elif net < 0:
                    self.losses += 1
                    self.streak = 0
                else:
                    self.pushes += 1
                self.best_streak = max(self.best_streak, self.streak)
                self.peak = max(self.peak, bankroll)
