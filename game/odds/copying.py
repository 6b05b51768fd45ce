"""What a hand is worth to someone who copies the dealer: no doubles, splits or surrenders."""

import numpy as np

from game.model import Move
from game.odds.draws import counts_of
from game.odds.position import Position
from game.odds.shortage import could_run_out, enough_cards
from game.odds.solution import Solution
from game.odds.ups import values_shown


def dealers_move(position: Position) -> Move:
    """Say what the dealer would do with this hand. The dealer takes no offer."""
    if Move.DECLINE in position.moves:
        return Move.DECLINE
    hits = position.rules.dealer_hits(len(position.hand), position.total)
    return Move.HIT if hits and Move.HIT in position.moves else Move.STAND


def copying_value(position: Position) -> float:
    """Value an unsplit hand that is played on by the dealer's rule, for each unit bet."""
    rules, hand, up = position.rules, position.hand, position.up
    short = could_run_out(position.unseen, [sum(hand)], up)
    unseen = enough_cards(rules, position.unseen, (*hand, *values_shown(up)), short=short)
    solution = Solution(rules, up, unseen + counts_of(hand), hand)
    hands, numbers = solution.hands, solution.numbers
    hits = np.array([rules.dealer_hits(len(hands.cards[n]), hands.totals[n]) for n in numbers])
    hits &= ~hands.ended[numbers]
    returns = np.append(solution.values[Move.STAND] + solution.live, 0)  # a bust returns nothing
    for level in reversed(solution.levels):
        drawn = np.einsum("ij,ij->i", solution.draw[level], returns[solution.after[level]])
        returns[level] = np.where(hits[level], drawn, returns[level])
    row = solution.row_of(hand)
    assert row is not None
    return float(returns[row] / (solution.live[row] if position.has_peeked else 1) - 1)
