"""Every hand a player can hold without busting, as counts of each value."""

from dataclasses import replace
from functools import cache, lru_cache
from math import factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.hands import BEST_TOTAL, Total, best_total
from game.model.outcomes import win_at_once
from game.model.rule_keys import HOUSE
from game.model.rules import Charlie, Rules
from game.model.variants import Variant
from game.odds.bonuses import pays_to
from game.odds.draws import Ints
from game.odds.position import cards_of
from game.odds.ups import VALUES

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
    won: Flags  # at once
    pays: NDArray[np.float64]  # to one, if it wins undoubled and all its cards are spades
    doubles_free: Flags
    plus: Ints  # the hand with one more card of each value
    minus: Ints  # and with one fewer


def all_hands(rules: Rules) -> HandTable:
    """Return the table of every hand that these rules let a player hold without busting."""
    return _all_hands(rules.has_charlie, rules.game)


@cache
def _all_hands(with_charlie: bool, game: Variant) -> HandTable:
    rules = replace(HOUSE, charlie=Charlie.PLAYER if with_charlie else Charlie.NO, game=game)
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
        won=np.array([win_at_once(rules, *state) is not None for state in states]),
        pays=np.array([_pays(game, hand) if game.bonuses else 1.0 for hand in cards]),
        doubles_free=np.array([game.doubles_free(total) for total in totals]),
        plus=plus,
        minus=minus[:-1],
    )


@lru_cache(maxsize=16)
def doubles_later(rules: Rules) -> Flags:
    """Say which hands may double although they have been hit."""
    hands = all_hands(rules)
    is_allowed = np.array([rules.double.allows(total) for total in hands.totals])
    return np.asarray(is_allowed & (hands.size > 2) & ~hands.ended & rules.game.doubles_any_hand)


def _pays(game: Variant, hand: tuple[int, ...]) -> float:
    return pays_to(game, cards_of(*hand)) if _total(hand).points == BEST_TOTAL else 1.0


def _total(hand: tuple[int, ...]) -> Total:
    return best_total(sum(hand), 1 in hand)
