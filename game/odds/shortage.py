"""What to do about a shoe that could run out within the round."""

import numpy as np

from game.model.hands import BEST_TOTAL
from game.model.rules import DEALER_STANDS_ON, Rules
from game.odds.draws import Ints, counts_of
from game.odds.position import Counts, unseen_after
from game.odds.ups import VALUES, values_shown

_OVERSHOOT = 9  # the most that a last card can take a hand past the total it must reach


def could_run_out(unseen: Counts, hard_totals: list[int], up: int) -> bool:
    """Say whether the cards may hold too few points for these hands and the dealer's."""
    needed = sum(BEST_TOTAL + 1 + _OVERSHOOT - hard for hard in hard_totals)
    needed += DEALER_STANDS_ON - sum(values_shown(up))
    return sum(value * count for value, count in zip(VALUES, unseen, strict=True)) < needed


def enough_cards(rules: Rules, unseen: Counts, on_table: tuple[int, ...], *, short: bool) -> Ints:
    """Return the cards to draw from. A `short` shoe takes the discards back at once."""
    if not short:
        return np.array(unseen)
    left: Ints = np.array(unseen_after(rules)) - counts_of(on_table)
    return left.clip(min=0)
