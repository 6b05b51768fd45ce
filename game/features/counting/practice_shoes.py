"""Shoes that have been dealt down to a chosen count, for practice."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.features.counting.methods import Method
from game.features.counting.plays import Plays
from game.features.counting.systems import HI_LO, System
from game.features.lessons.records import SetHand
from game.model import Card
from game.model.round import first_cards
from game.model.rules import Rules
from game.model.shoe import Shoe, shuffled

_SHARE_GONE = (0.3, 0.5)
_TRIES = 8
_SWAPS = 400


class _Parting(NamedTuple):
    miss: int  # how far the count is from the one that was wanted
    gone: list[Card]
    rest: list[Card]


def shoe_at(
    rules: Rules,
    system: System,
    count: int,
    first: Sequence[Card],
    shown: Sequence[Card],
    source: Random,
) -> Shoe:
    """A shoe that deals `first` next, and has this count once `shown` of them have been seen.

    A small shoe cannot have every count, and is then given one that is near.
    """
    spare = list(rules.cards)
    for card in first:
        spare.remove(card)
    tries = []
    for _ in range(_TRIES):
        tries.append(_parted(rules, system, count, spare, shown, source))
        if not tries[-1].miss:
            break
    best = min(tries)
    return Shoe((*best.gone, *first, *best.rest), len(best.gone), len(best.gone))


def _parted(
    rules: Rules,
    system: System,
    count: int,
    spare: list[Card],
    shown: Sequence[Card],
    source: Random,
) -> _Parting:
    """Swap cards between the discards and the shoe, until the count is right."""
    cards, cut = shuffled(spare, source), round(len(spare) * source.uniform(*_SHARE_GONE))
    gone, rest = list(cards[:cut]), list(cards[cut:])
    unseen = len(rules.cards) - cut - len(shown)
    running = system.start(rules.decks) + system.tally(card.value for card in (*gone, *shown))

    def miss(running: float) -> int:
        return system.count_of(running, unseen) - count

    for _ in range(_SWAPS):
        off = miss(running)
        if not off:
            break
        one, other = source.randrange(len(gone)), source.randrange(len(rest))
        change = system.tally([rest[other].value]) - system.tally([gone[one].value])
        if change * off < 0 and abs(miss(running + change)) <= abs(off):
            gone[one], rest[other], running = rest[other], gone[one], running + change
    return _Parting(abs(miss(running)), gone, rest)


def lesson_shoe(hand: SetHand) -> tuple[Shoe, Method]:
    """The shoe that gives a lesson's hand its count, and the plays that it is judged by."""
    assert hand.true_count is not None
    rules, cards, count = hand.played.scenario.rules, hand.played.cards, hand.true_count
    shoe = shoe_at(rules, HI_LO, count, cards, first_cards(cards, 0, 1), Random(count))
    return shoe, Method(HI_LO, Plays.TOP)
