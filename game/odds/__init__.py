"""Exact values. `__all__` is public; the rest is internal.

Cards are their points here: 1 for an ace, 10 for any ten. Importing this package, `position` or
`results` does not load numpy, so the window can use them.
"""

from collections.abc import Iterable, Sequence

from game.deferred import deferred_imports
from game.model import Move
from game.model.rules import Rules
from game.odds.position import Position, unseen_after

with deferred_imports():
    from game.odds import analysis as engine
    from game.odds import edge as edges


__all__ = ["house_edge", "move_values"]


def move_values(
    rules: Rules, hand: Iterable[int], up: int | Sequence[int], seen: Iterable[int] = ()
) -> dict[Move, float]:
    """Each legal move's expected value per unit bet. Raises InvalidInput for an impossible hand.

    Where both of the dealer's cards show, `up` is the two of them.
    """
    return engine.analyse(Position.described(rules, tuple(hand), up, tuple(seen))).values


def house_edge(rules: Rules, seen: Iterable[int] = ()) -> float:
    """What the next round is expected to cost per unit bet, with best play."""
    return edges.edge_of(rules, unseen_after(rules, seen)).value
