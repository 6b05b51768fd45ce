"""Contests: so many rounds at a fixed bet, judged move by move. Other features build on it."""

from game.deferred import deferred_imports
from game.parts import Background

with deferred_imports():
    from game.features.contests import results

PARTS = (Background(lambda session: session.service(results.Results)),)
