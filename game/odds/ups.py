"""What the dealer shows, as one number: an *up*.

For one card it is that card's value. Two cards matter only by their total, so an up is then that
total plus 100, or plus 200 if it is soft. Drills are saved under these numbers.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from game.model.cards import ACE
from game.model.hands import Total, best_total
from game.model.rules import Rules

VALUES = range(1, 11)
TWO_CARDS = tuple(combinations_with_replacement(VALUES, 2))
NATURAL = (ACE, 10)
UP_CARDS = (*range(2, 11), ACE)  # in the chart's order
_HARD, _SOFT = 100, 200


def up_of(values: Sequence[int]) -> int:
    """Give the up of the dealer's one or two face-up cards."""
    if len(values) == 1:
        return values[0]
    total = best_total(sum(values), ACE in values)
    return (_SOFT if total.soft else _HARD) + total.points


def is_a_total(up: int) -> bool:
    """Say whether the up stands for two cards."""
    return up > _HARD


def is_weak(up: int) -> bool:
    """Say whether a dealer who shows this often busts."""
    total = total_shown(up)
    return not total.soft and (total.points <= 6 or 12 <= total.points <= 16)


def total_shown(up: int) -> Total:
    values = values_shown(up)
    return best_total(sum(values), ACE in values)


@cache
def values_shown(up: int) -> tuple[int, ...]:
    """Give the face-up card, or else two that most often make this total."""

    def likeliness(values: tuple[int, ...]) -> tuple[bool, bool, int]:
        return 10 in values, values[0] != values[1], values[0]

    ways = [values for values in TWO_CARDS if up_of(values) == up]
    return max(ways, key=likeliness) if is_a_total(up) else (up,)


def every_showing(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """List the values that the dealer's face-up cards can have."""
    return TWO_CARDS if rules.game.shows_both else tuple((value,) for value in VALUES)


def ups_of(rules: Rules) -> tuple[int, ...]:
    """List the ups that a hand can be played against, in the chart's order."""
    return _TOTALS if rules.game.shows_both else UP_CARDS


def completing_value(up: int) -> int | None:
    """Return the value of a hidden card that would give the dealer a natural, if any would."""
    return {ACE: 10, 10: ACE}.get(up)


_TOTALS = tuple(sorted({up_of(values) for values in TWO_CARDS if values != NATURAL}))
