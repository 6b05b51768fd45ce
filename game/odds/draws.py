"""The chance of drawing given cards."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

_MOST_CARDS = 8 * 52
_MOST_DRAWN = 32

# FALLING[n, k] = n (n - 1) ... (n - k + 1): the ways to draw k of n cards in order.
FALLING: Floats = np.ones((_MOST_CARDS + 53, _MOST_DRAWN + 1))
FALLING[:, 1:] = np.maximum(np.arange(len(FALLING))[:, None] - np.arange(_MOST_DRAWN), 0)
np.cumprod(FALLING, axis=1, out=FALLING)
# Zero where there is no way, so that a shoe that runs out gives no infinities.
INVERSE_FALLING: Floats = np.divide(1, FALLING, out=np.zeros_like(FALLING), where=FALLING > 0)


def counts_of(values: tuple[int, ...]) -> Ints:
    """Count the cards of each value."""
    return np.bincount(np.array(values, np.int64), minlength=11)[1:]


def chance_in_order(shoe: Ints, drawn: Ints) -> Floats:
    """For each row of counts, give the chance of drawing those cards in one particular order."""
    ways: Floats = FALLING[shoe, drawn].prod(axis=1)
    ways *= INVERSE_FALLING[shoe.sum(), drawn.sum(axis=1)]
    return ways
