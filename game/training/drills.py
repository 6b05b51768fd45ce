"""The hands that each drill asks about, and how one is dealt."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from game.model import InvalidInput, Move, dealing
from game.model import events as ev
from game.model.cards import DECK
from game.model.hands import BEST_TOTAL
from game.model.round import Round
from game.model.rules import CHARLIE_CARDS, Charlie, Rules
from game.model.shoe import Shoe, shuffled
from game.model.view import View
from game.odds.position import VALUES, Position, completing_value, opening_moves
from game.odds.results import row_of
from game.store.database import Database
from game.training.chart_text import KINDS
from game.training.decisions import is_a_choice
from game.training.mistakes import latest_mistakes
from game.training.schedule import Situation

Hand = tuple[int, ...]
Hands = dict[Situation, list[Hand]]

MY_MISTAKES = "My mistakes"
_FOUR_CARDS = "Four-card hands"
_LATEST_MISTAKES = 100


def drills(database: Database, rules: Rules) -> dict[str, Hands]:
    """The drills for these rules, by name. Only the last can be empty."""
    mistakes = database.run(lambda db: latest_mistakes(db, rules, _LATEST_MISTAKES))
    positions = (mistake.decision.position for mistake in mistakes)
    hands = ((each.hand, each.up) for each in positions if _can_be_dealt_afresh(each))
    return _chart_drills(rules) | {MY_MISTAKES: _by_situation(rules, hands)}


def _can_be_dealt_afresh(position: Position) -> bool:
    """Not a pair that could not be split then, nor a split hand that would now be a natural."""
    first, second = position.hand[:2]
    splits_now = Move.SPLIT in opening_moves(position.rules, position.hand)
    return splits_now == (Move.SPLIT in position.moves) and second != completing_value(first)


@lru_cache(maxsize=4)
def _chart_drills(rules: Rules) -> dict[str, Hands]:
    sizes = range(2, 3 if rules.charlie is Charlie.NO else CHARLIE_CARDS)
    hands = [
        h
        for size in sizes
        for h in combinations_with_replacement(VALUES, size)
        if sum(h) < BEST_TOTAL
    ]
    named: dict[str, Hands] = {name: {} for name in (*KINDS.values(), _FOUR_CARDS)}
    for situation, held in _by_situation(rules, ((h, up) for h in hands for up in VALUES)).items():
        row = situation.row
        named[_FOUR_CARDS if row.cards == 4 else KINDS[row.kind]][situation] = held
    return {name: situations for name, situations in named.items() if situations}


def _by_situation(rules: Rules, hands: Iterable[tuple[Hand, int]]) -> Hands:
    found: Hands = defaultdict(list)
    for hand, up in hands:
        with suppress(InvalidInput):  # the shoe cannot deal it, or it has no decision
            position = Position.described(rules, hand, up)
            if is_a_choice(position) and (row := row_of(position)):
                found[Situation(row, up)].append(hand)
    return dict(found)


class DrillHand(NamedTuple):
    view: View
    events: ev.Events  # only the cards, for there is no money and no peek to wait for

    @classmethod
    def deal(cls, rules: Rules, hand: Hand, up: int, source: Random) -> "DrillHand":
        """Through the model, from a fresh shoe, in the hand's order."""
        spare = list(shuffled(DECK * rules.decks, source))

        def take(values: Iterable[int]) -> int:
            return next(place for place, card in enumerate(spare) if card.value in values)

        first, second, *hits, up_card = (spare.pop(take([value])) for value in (*hand, up))
        hole = spare.pop(take([value for value in VALUES if value != completing_value(up)]))
        cards = (first, up_card, second, *[hole] * rules.hole_card, *hits, *spare)
        state, events = dealing.deal(Round(rules, Shoe(cards), 10 * rules.min_bet), rules.min_bet)
        for move in [Move.DECLINE] * state.insurance_asked + [Move.HIT] * len(hits):
            state, more = dealing.play(state, move)
            events += more
        shown: list[ev.Event] = [ev.BetPlaced(0)]
        for event in events:
            if isinstance(event, ev.PlayerDealt):
                shown.append(ev.PlayerDealt(event.hand, event.card, event.total, None))
            elif isinstance(event, ev.DealerDealt | ev.HoleDealt):
                shown.append(event)
        return cls(View.of(state), tuple(shown))
