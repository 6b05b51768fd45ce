"""How closely a system's tags follow what each card does to a bet, and to insurance."""

from statistics import correlation
from typing import NamedTuple

from game.deferred import deferred_imports
from game.features.counting.systems import System
from game.model.cards import DECK
from game.model.rules import Rules
from game.odds.position import unseen_after
from game.odds.ups import VALUES

with deferred_imports():  # the window takes the answer without numpy
    from game.odds import estimate


class Correlations(NamedTuple):
    """How well a system tells when to bet more, and when to insure. 1 is perfect."""

    betting: float
    insurance: float


def correlations_of(rules: Rules, system: System) -> Correlations:
    """Set the tag of each card in a deck against the effect of removing that card."""
    edges = {
        value: estimate.estimated_edge(rules, unseen_after(rules, [value])) for value in VALUES
    }
    tags = [system.tags[card.value - 1] for card in DECK]
    return Correlations(
        correlation(tags, [-edges[card.value] for card in DECK]),
        correlation(tags, [float(card.value != 10) for card in DECK]),
    )
