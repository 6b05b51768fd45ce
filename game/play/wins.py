"""How rare a win is, which decides how it is celebrated."""

from enum import IntEnum

from game.model.events import Events, HandSettled, RoundSettled, SideBetSettled, without_computers
from game.model.money import Payout
from game.model.outcomes import Outcome
from game.model.side_bets import Combination

_HEAVY = 0.4  # of the bankroll before the round


class Win(IntEnum):
    SMALL = 1
    GOOD = 2  # about one hand in 15 to 35
    HUGE = 3  # in 40 to 100
    JACKPOT = 4  # in 200 or more


_OUTCOMES = {Outcome.NATURAL: Win.GOOD, Outcome.CHARLIE: Win.HUGE}
_COMBINATIONS = {
    Combination.FLUSH: Win.GOOD,
    Combination.MIXED_PAIR: Win.GOOD,
    Combination.STRAIGHT: Win.GOOD,
    Combination.COLOURED_PAIR: Win.HUGE,
    Combination.PERFECT_PAIR: Win.HUGE,
    Combination.TRIPS: Win.JACKPOT,
    Combination.STRAIGHT_FLUSH: Win.JACKPOT,
    Combination.SUITED_TRIPS: Win.JACKPOT,
}


def win_of(events: Events, settled: RoundSettled) -> Win | None:
    """Size a win by its rarest hand. Money alone makes it a good one at most."""
    net, before = settled.net, settled.bankroll - settled.net
    if net <= 0:
        return None
    win = Win.GOOD if net >= _HEAVY * before else Win.SMALL
    for event in without_computers(events):
        if isinstance(event, HandSettled):
            win = max(win, _OUTCOMES.get(event.outcome, Win.SMALL))
            if event.bonus:
                win = max(win, Win.HUGE if event.bonus.pays == Payout(3, 2) else Win.JACKPOT)
        elif isinstance(event, SideBetSettled) and event.combination:
            win = max(win, _COMBINATIONS[event.combination])
    return win
