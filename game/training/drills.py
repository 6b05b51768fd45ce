"""The hands that each drill asks about, and how one is dealt."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from game.model import InvalidInput, Move, dealing
from game.model import events as ev
from game.model.cards import DECK
from game.model.hands import BEST_TOTAL
from game.model.phase import Phase
from game.model.round import Round
from game.model.rule_keys import for_strategy
from game.model.rules import CHARLIE_CARDS, Charlie, Rules
from game.model.shoe import Shoe, shuffled
from game.model.view import View
from game.odds.position import VALUES, Position, completing_value, opening_moves, unseen_after
from game.odds.results import Row, row_of
from game.store.reading import Steps
from game.store.store import Store
from game.training.chart_text import KINDS
from game.training.decisions import is_a_choice
from game.training.mistakes import in_their_situations
from game.training.schedule import Situation

CardValues = tuple[int, ...]
Drill = dict[Situation, list[CardValues]]  # the hands that can be dealt for each situation

MY_MISTAKES, _FOUR_CARDS = "mistakes", "four-cards"
DRILL_NAMES = {**KINDS, _FOUR_CARDS: "Four-card hands", MY_MISTAKES: "My mistakes"}
_LATEST_MISTAKES = 100


def my_mistakes(store: Store, rules: Rules) -> Steps[Drill]:
    """The hands lately misplayed at tables with the same strategy."""
    strategy = for_strategy(rules)
    stored = yield from store.grades.latest_mistakes(
        lambda other: for_strategy(other) == strategy, _LATEST_MISTAKES
    )
    positions = (each.decision.position for each in in_their_situations(store.history, stored))
    hands = ((each.hand, each.up) for each in positions if _can_be_dealt_afresh(each))
    return _by_situation(rules, hands)


def _can_be_dealt_afresh(position: Position) -> bool:
    """Rule out a pair that could not be split then, and a split hand that is now a natural."""
    first, second = position.hand[:2]
    splits_now = Move.SPLIT in opening_moves(position.rules, position.hand, position.up)
    return splits_now == (Move.SPLIT in position.hand_moves) and second != completing_value(first)


@lru_cache(maxsize=4)
def chart_drills(rules: Rules) -> dict[str, Drill]:
    """The drills that cover the chart for these rules, by their keys in DRILL_NAMES."""
    sizes = range(2, 3 if rules.charlie is Charlie.NO else CHARLIE_CARDS)
    hands = [
        h
        for size in sizes
        for h in combinations_with_replacement(VALUES, size)
        if sum(h) < BEST_TOTAL
    ]
    named: dict[str, Drill] = {name: {} for name in (*KINDS, _FOUR_CARDS)}
    for situation, held in _by_situation(rules, ((h, up) for h in hands for up in VALUES)).items():
        row = situation.row
        named[_FOUR_CARDS if row.cards == 4 else row.kind][situation] = held
    return {name: situations for name, situations in named.items() if situations}


def _by_situation(rules: Rules, hands: Iterable[tuple[CardValues, int]]) -> Drill:
    found: Drill = defaultdict(list)
    in_the_shoe = dict(zip(VALUES, unseen_after(rules), strict=True))
    row_for = cache(partial(_row_for, rules))  # once for all ten up cards, or Train opens slowly
    for hand, up in hands:
        if (row := row_for(hand)) and hand.count(up) < in_the_shoe[up]:
            found[Situation(row, up)].append(hand)
    return dict(found)


def _row_for(rules: Rules, hand: CardValues) -> Row | None:
    """The hand's row of the chart, or None if the shoe cannot deal it or it has no decision."""
    any_up_card = next(value for value in VALUES if value not in hand)
    try:
        position = Position.described(rules, hand, any_up_card)
    except InvalidInput:
        return None
    return row_of(position) if is_a_choice(position) else None


class DrillHand(NamedTuple):
    view: View
    events: ev.Events  # only the cards, for there is no money and no peek to wait for

    @classmethod
    def deal(cls, rules: Rules, hand: CardValues, up: int, source: Random) -> "DrillHand":
        """Through the model, from a fresh shoe, in the hand's order."""
        spare = list(shuffled(DECK * rules.decks, source))

        def take(values: Iterable[int]) -> int:
            return next(place for place, card in enumerate(spare) if card.value in values)

        first, second, *hits, up_card = (spare.pop(take([value])) for value in (*hand, up))
        hole = spare.pop(take([value for value in VALUES if value != completing_value(up)]))
        opening = (first, up_card, second, hole) if rules.peeks else (first, up_card, second)
        cards = (*opening, *hits, *spare)
        state, events = dealing.deal(Round(rules, Shoe(cards), 10 * rules.min_bet), rules.min_bet)
        # A drill puts no questions: an early surrender is one move among the others.
        state = state._replace(phase=Phase.PLAYING)
        for _ in hits:
            state, more = dealing.play(state, Move.HIT)
            events += more
        shown: list[ev.Event] = [ev.BetPlaced(0)]
        for event in events:
            if isinstance(event, ev.PlayerDealt):
                shown.append(ev.PlayerDealt(event.hand, event.card, event.total, None))
            elif isinstance(event, ev.DealerDealt | ev.HoleDealt):
                shown.append(event)
        return cls(View.of(state), tuple(shown))
