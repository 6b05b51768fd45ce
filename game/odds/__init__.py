"""Exact values. `__all__` is public; the rest is internal.

Cards are their points here: 1 for an ace, 10 for any ten. Importing this package, `position` or
`results` does not load numpy, so the window can use them.
"""

from collections.abc import Iterable

from game.model import Move
from game.model.rules import Rules
from game.odds.position import Position, unseen_after

__all__ = ["house_edge", "move_values"]


def move_values(
    rules: Rules, hand: Iterable[int], up: int, seen: Iterable[int] = ()
) -> dict[Move, float]:
    """Give each legal move's value per unit bet. Raises InvalidInput for an impossible hand."""
    from game.odds.analysis import analyse

    return analyse(Position.described(rules, tuple(hand), up, tuple(seen))).values


def house_edge(rules: Rules, seen: Iterable[int] = ()) -> float:
    """Give what the next round is expected to cost per unit bet, with best play."""
    from game.odds.edge import edge_of

    return edge_of(rules, unseen_after(rules, seen)).value
