"""What a ramp of bets earns and risks. The bankroll is taken to move as a random walk."""

from math import erfc, exp, log, sqrt
from typing import NamedTuple

from game.features.counting.ramps import Ramp
from game.features.counting.tallies import Tallies, rounds_in
from game.model.money import Cents

_HALVINGS = 24


class Outlook(NamedTuple):
    """What a plan earns and risks, in cents a round. A round that is only watched counts too."""

    rounds: int
    win: float
    variance: float
    average_bet: float
    bankroll: Cents

    @classmethod
    def of(cls, tallies: Tallies, ramp: Ramp, bankroll: Cents) -> "Outlook":
        rounds, win, squares, staked = rounds_in(tallies), 0.0, 0.0, 0.0
        for count, each in tallies.items():
            bet, share = ramp.bet_at(count), each.rounds / rounds
            win += share * bet * each.advantage
            squares += share * bet * bet * each.mean_square
            staked += share * bet
        return cls(rounds, win, max(squares - win * win, 0), staked, bankroll)

    @property
    def deviation(self) -> float:
        return sqrt(self.variance)

    @property
    def win_error(self) -> float:
        """One standard error of the simulation."""
        return self.deviation / sqrt(self.rounds)

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected result is as large as one standard deviation."""
        return self.variance / self.win**2 if self.win else None

    @property
    def score(self) -> float | None:
        """A million over N0, by which winning plans and games are compared."""
        return 1e6 / self.n0 if self.n0 and self.win > 0 else None

    @property
    def risk_of_ruin(self) -> float:
        """The chance of ever losing the bankroll, playing on for ever with the same bets."""
        if not self.variance:
            return float(self.win < 0)
        return exp(-2 * self.win * self.bankroll / self.variance) if self.win > 0 else 1.0

    def bankroll_for(self, risk: float) -> float | None:
        """The bankroll that gives this risk of ruin. A plan that does not win has none."""
        return -log(risk) * self.variance / (2 * self.win) if self.win > 0 else None

    def ruin_within(self, rounds: float) -> float:
        """The chance of losing the bankroll at any time within so many rounds."""
        return 1 - self.chance_above(0, rounds)

    def chance_above(self, amount: float, rounds: float) -> float:
        """The chance of having more than `amount` after so many rounds, and never going broke."""
        spread, gain = self.deviation * sqrt(rounds), self.win * rounds
        if not spread:
            return float(self.bankroll + gain > amount)
        ends_above = _below((self.bankroll + gain - amount) / spread)
        mirrored = _below((gain - self.bankroll - amount) / spread)
        # In logarithms, since for a losing plan one factor is huge where the other is tiny.
        power = -2 * self.win * self.bankroll / self.variance
        return max(ends_above - (exp(min(power + log(mirrored), 0)) if mirrored else 0), 0)

    def bankroll_beaten(self, share: float, rounds: float) -> float:
        """The amount that this share of players would have more than, after so many rounds."""
        if self.chance_above(0, rounds) <= share:
            return 0
        low, high = 0.0, self.bankroll + abs(self.win) * rounds + 6 * self.deviation * sqrt(rounds)
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            if self.chance_above(middle, rounds) > share:
                low = middle
            else:
                high = middle
        return high


def _below(deviations: float) -> float:
    return erfc(-deviations / sqrt(2)) / 2
