"""How big a win is, which decides how it is celebrated."""

from enum import IntEnum

from game.model.events import Events, HandSettled, RoundSettled, without_computers
from game.model.outcomes import Outcome

_RARE = (Outcome.NATURAL, Outcome.CHARLIE)
# Shares of the bankroll before the round.
_GOOD, _HUGE = 0.1, 0.4


class Win(IntEnum):
    SMALL = 1
    GOOD = 2
    HUGE = 3


def win_of(events: Events, settled: RoundSettled) -> Win | None:
    """Size a win against the bankroll. A blackjack or a Charlie is at least a good one."""
    net, before = settled.net, settled.bankroll - settled.net
    if net <= 0:
        return None
    if net >= _HUGE * before:
        return Win.HUGE
    own = without_computers(events)
    is_rare = any(isinstance(each, HandSettled) and each.outcome in _RARE for each in own)
    return Win.GOOD if is_rare or net >= _GOOD * before else Win.SMALL
