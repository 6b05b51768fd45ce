"""Every hand a player can hold without busting, as counts of each value."""

from dataclasses import replace
from functools import cache
from math import factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.hands import BEST_TOTAL, Total, best_total
from game.model.rule_keys import HOUSE
from game.model.rules import Charlie, Rules
from game.odds.draws import Ints
from game.odds.position import VALUES

Flags = NDArray[np.bool_]


class HandTable(NamedTuple):
    """Parallel arrays, by rising hard total. The index one past the end stands for "no hand"."""

    cards: list[tuple[int, ...]]
    number: dict[tuple[int, ...], int]
    totals: list[Total]
    counts: Ints
    size: Ints
    hard: Ints
    points: Ints
    orderings: NDArray[np.float64]
    ended: Flags
    charlie: Flags
    plus: Ints  # the hand with one more card of each value
    minus: Ints  # and with one fewer


def all_hands(rules: Rules) -> HandTable:
    """Return the table of every hand that these rules let a player hold without busting."""
    return _all_hands(rules.has_charlie)


@cache
def _all_hands(with_charlie: bool) -> HandTable:
    rules = replace(HOUSE, charlie=Charlie.PLAYER if with_charlie else Charlie.NO)
    cards: list[tuple[int, ...]] = [()]
    for hand in cards:
        if not rules.player_has_charlie(len(hand), _total(hand)):
            most = min(BEST_TOTAL - sum(hand), 10)
            cards += [(*hand, value) for value in range(hand[-1] if hand else 1, most + 1)]
    cards.sort(key=sum)
    totals = list(map(_total, cards))
    counts = np.array([[hand.count(value) for value in VALUES] for hand in cards])
    size = counts.sum(axis=1)

    digits = 32 ** np.arange(10)
    codes = counts @ digits
    order = np.argsort(codes)
    wanted = codes[:, None] + digits
    found = order[np.minimum(np.searchsorted(codes[order], wanted), len(cards) - 1)]
    plus = np.where(codes[found] == wanted, found, len(cards))
    minus = np.full((len(cards) + 1, 10), len(cards))
    minus[plus, np.arange(10)] = np.arange(len(cards))[:, None]

    factorials = np.array([float(factorial(n)) for n in range(BEST_TOTAL + 1)])
    states = [(len(hand), total) for hand, total in zip(cards, totals, strict=True)]
    return HandTable(
        cards=cards,
        number={hand: number for number, hand in enumerate(cards)},
        totals=totals,
        counts=counts,
        size=size,
        hard=counts @ np.array(VALUES),
        points=np.array([total.points for total in totals]),
        orderings=factorials[size] / factorials[counts].prod(axis=1),
        ended=np.array([rules.hand_ends(*state) for state in states]),
        charlie=np.array([rules.player_has_charlie(*state) for state in states]),
        plus=plus,
        minus=minus[:-1],
    )


def _total(hand: tuple[int, ...]) -> Total:
    return best_total(sum(hand), 1 in hand)
