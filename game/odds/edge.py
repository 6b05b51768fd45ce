"""The value of a whole round."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.model import Move
from game.model.cards import ACE
from game.model.rules import Rules
from game.odds import dealer
from game.odds.analysis import insurance_value
from game.odds.draws import Floats, Ints, chance_in_order, counts_of
from game.odds.position import Counts, opening_moves
from game.odds.results import Edge
from game.odds.shortage import could_run_out, enough_cards
from game.odds.solution import Solution
from game.odds.splits import split_value
from game.odds.ups import NATURAL, TWO_CARDS, every_showing, up_of


def chance_of(shoe: Ints, values: tuple[int, ...]) -> float:
    """Give the chance that the first one or two cards have these values, in either order."""
    return len(set(values)) * float(chance_in_order(shoe, counts_of(values)[None])[0])


@lru_cache(maxsize=160)
def _openings(rules: Rules, up: int) -> dict[tuple[int, ...], tuple[Move, ...]]:
    return {hand: opening_moves(rules, hand, up) for hand in TWO_CARDS}


def opening_values(
    solution: Solution, *, always_resplit: bool
) -> Iterator[tuple[int, tuple[int, ...], dict[Move, float]]]:
    """Yield each two-card hand that the shoe can deal: its row, cards and moves' values."""
    for hand, moves in _openings(solution.rules, solution.up).items():
        row = solution.row_of(hand)
        if row is not None:
            values = solution.values_at(row, moves)
            if Move.SPLIT in moves:
                hands = 1 if solution.money else 2  # only a split gives a hand a token
                values[Move.SPLIT] = split_value(
                    solution, hand[0], solution.rules, hands, always=always_resplit
                )
            yield row, hand, values


def edge_of(rules: Rules, unseen: Counts, part: int = 0, parts: int = 1) -> Edge:
    """Work out the house edge of a round dealt from these cards with best play, or a part of it."""
    shoe = enough_cards(rules, unseen, (), short=could_run_out(unseen, [0], 0))
    shares = (_share_of(rules, shoe, shown) for shown in every_showing(rules)[part::parts])
    return Edge(sum(shares), could_run_out(unseen, [0] * rules.max_hands, 0))


def _share_of(rules: Rules, shoe: Ints, shown: tuple[int, ...]) -> float:
    """Give what the rounds in which the dealer shows these cards add to the house edge."""
    chance, rest = chance_of(shoe, shown), shoe - counts_of(shown)
    if not chance:
        return 0.0
    if shown == NATURAL:
        both = chance_of(rest, NATURAL)
        return -chance * (both * float(natural_value(rules, np.zeros(1))[0]) - (1 - both))
    return -chance * _value_against(rules, up_of(shown), rest)


def natural_value(rules: Rules, no_natural: Floats) -> Floats:
    """Value the player's natural, from the chance that the dealer has none."""
    wins = np.ones_like(no_natural) if rules.game.natural_always_wins else no_natural
    return wins * rules.blackjack.won / rules.blackjack.staked


def _value_against(rules: Rules, up: int, shoe: Ints) -> float:
    solution = Solution(rules, up, shoe)
    # Always resplitting is how published house edges are worked out.
    found, cards, values = zip(*opening_values(solution, always_resplit=True), strict=True)
    rows = np.array(found)
    numbers, no_natural = solution.numbers[rows], dealer.no_natural(up, solution.left[rows])
    insured = np.zeros(len(rows))
    if rules.insurance and up == ACE:
        insured = np.maximum(insurance_value(1 - no_natural), 0)
    if rules.asks_about_surrender(up):  # a hand that gives up then is not offered insurance
        for each, forgone in zip(values, insured, strict=True):
            each[Move.SURRENDER] -= forgone
    played = np.array([max(each.values()) for each in values]) - (1 - solution.live[rows])
    paid = natural_value(rules, no_natural) + (0 if rules.game.natural_always_wins else insured)
    value = np.where([hand == NATURAL for hand in cards], paid, played + insured)
    hands = solution.hands
    return float(value @ (hands.orderings[numbers] * chance_in_order(shoe, hands.counts[numbers])))
