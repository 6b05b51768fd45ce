"""A game's running statistics."""

from dataclasses import dataclass

from game.model.events import Event, HandSettled, RoundSettled
from game.model.money import Cents
from game.model.outcomes import Outcome


@dataclass
class Tally:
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

    def count(self, event: Event) -> None:
        match event:
            case HandSettled(outcome=Outcome.NATURAL | Outcome.BOTH_NATURALS):
                self.naturals += 1
            case HandSettled(outcome=Outcome.CHARLIE):
                self.charlies += 1
            case RoundSettled(net, bankroll):
                self.wins += net > 0
                self.losses += net < 0
                self.pushes += net == 0
                self.streak = 0 if net < 0 else self.streak + (net > 0)
                self.best_streak = max(self.best_streak, self.streak)
                self.peak = max(self.peak, bankroll)
