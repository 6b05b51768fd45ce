"""The hands that each drill asks about, and how one is dealt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache, lru_cache, partial
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random
from typing import NamedTuple

from game.analysis.decisions import is_a_choice
from game.analysis.set_deals import take, take_hole_card
from game.features.coach.mistakes import in_their_situations
from game.features.drills.records import latest_mistakes
from game.model import Card, InvalidInput, Move, dealing
from game.model import events as ev
from game.model.cards import ACE
from game.model.hands import BEST_TOTAL, best_total
from game.model.phase import Phase
from game.model.round import Round
from game.model.rule_keys import for_strategy
from game.model.rules import CHARLIE_CARDS, Rules
from game.model.shoe import Shoe, shuffled
from game.model.view import View
from game.odds import results
from game.odds.position import Position, can_resplit, opening_moves, splits_free, unseen_after
from game.odds.results import (
    LONGER,
    Row,
    Situation,
    drilled_row,
    in_part,
    most_cards_charted,
    part_of,
    row_of,
)
from game.odds.ups import TWO_CARDS, VALUES, completing_value, ups_of, values_shown
from game.stepwise import Steps
from game.store.store import Store

CardValues = tuple[int, ...]
Drill = dict[Situation, list[CardValues]]  # the hands that can be dealt for each situation

_LATEST_MISTAKES = 100


class DrillKind(StrEnum):
    """The drills on offer. One for a kind of row or a part of the chart has that as its value."""

    MIXED = "mixed"
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    LONGER = "longer"
    FOUR_CARDS = "four-cards"
    TOKEN = results.TOKEN
    DOUBLED = results.DOUBLED
    MY_MISTAKES = "mistakes"


def my_mistakes(store: Store, rules: Rules) -> Steps[Drill]:
    """The hands lately misplayed at tables with the same strategy."""
    strategy = for_strategy(rules)
    stored = yield from latest_mistakes(
        store, lambda other: for_strategy(other) == strategy, _LATEST_MISTAKES
    )
    positions = (each.decision.position for each in in_their_situations(store.history, stored))
    hands = ((p.hand, p.up, part_of(p)) for p in positions if _can_be_dealt_afresh(p))
    return _by_situation(rules, hands)


def _can_be_dealt_afresh(position: Position) -> bool:
    """Rule out a pair that could not be split then, and a split hand that is now a natural."""
    first, second = position.hand[:2]
    splits_now = Move.SPLIT in opening_moves(position.rules, position.hand, position.up)
    return splits_now == (Move.SPLIT in position.hand_moves) and second != completing_value(first)


@lru_cache(maxsize=4)
def chart_drills(rules: Rules) -> dict[DrillKind, Drill]:
    """The drills that cover the chart for these rules. One with no hands is left out."""
    hands = [
        hand
        for size in range(2, max(most_cards_charted(rules) + 1, CHARLIE_CARDS))
        for hand in combinations_with_replacement(VALUES, size)
        if sum(hand) < BEST_TOTAL and _gets_so_far(rules, hand)
    ]
    in_parts = [*((hand, "") for hand in hands), *_in_other_parts(rules, hands)]
    ups = sorted(ups_of(rules))
    everything = _by_situation(rules, ((hand, up, part) for hand, part in in_parts for up in ups))
    drills: dict[DrillKind, Drill] = defaultdict(dict, {DrillKind.MIXED: everything})
    for situation, held in everything.items():
        row = situation.row
        kind = row.part or (DrillKind.LONGER if row.cards > 2 else row.kind)
        drills[DrillKind(kind)][situation] = held
        if rules.has_charlie and row.cards == CHARLIE_CARDS - 1:
            drills[DrillKind.FOUR_CARDS][situation] = held
    return dict(drills)


def _in_other_parts(rules: Rules, hands: list[CardValues]) -> Iterator[tuple[CardValues, str]]:
    """Yield hands with a token, whose first card was split, and the usual doubled hands."""
    for hand in hands if rules.offers(Move.SPLIT) else ():
        first = next((value for value in hand if value != ACE and splits_free(rules, value)), None)
        if first:
            rest = list(hand)
            rest.remove(first)
            yield (first, *rest), results.TOKEN
    for hand in TWO_CARDS if rules.has_rescue else ():
        if (
            ACE not in hand
            and Move.DOUBLE in opening_moves(rules, hand, 10)
            and 9 <= sum(hand) <= 11
        ):
            yield from (((*hand, value), results.DOUBLED) for value in VALUES)


def _gets_so_far(rules: Rules, hand: CardValues) -> bool:
    """Whether the hand is still in play when its last card comes."""
    return not rules.hand_ends(len(hand) - 1, best_total(sum(hand[:-1]), ACE in hand[:-1]))


def around_a_cell(rules: Rules, cell: Situation) -> tuple[Drill, list[Situation]]:
    """A drill of a cell and its neighbours, and the situations that are the cell's own.

    The neighbours are there so that the answer is not always the same.
    """
    everything, ups = chart_drills(rules)[DrillKind.MIXED], ups_of(rules)
    longer, column = cell._replace(row=drilled_row(rules, cell.row, LONGER)), ups.index(cell.up)
    own = [each for each in dict.fromkeys((cell, longer)) if each in everything]
    neighbours = (
        Situation(each.row._replace(total=each.row.total + step), up)
        for each in own[:1]
        for step in (-1, 0, 1)
        for up in ups[max(column - 2, 0) : column + 3]
    )
    return {each: everything[each] for each in (*own, *neighbours) if each in everything}, own


def _by_situation(rules: Rules, hands: Iterable[tuple[CardValues, int, str]]) -> Drill:
    found: Drill = defaultdict(list)
    in_the_shoe = dict(zip(VALUES, unseen_after(rules), strict=True))
    row_for = cache(partial(_row_for, rules))  # once for all the ups, or Train opens slowly
    for hand, up, part in hands:
        row, shown = row_for(hand, part), values_shown(up)
        if row and all((hand + shown).count(value) <= in_the_shoe[value] for value in shown):
            found[Situation(row, up)].append(hand)
    return dict(found)


def _row_for(rules: Rules, hand: CardValues, part: str) -> Row | None:
    """The hand's row of the chart, or None if the shoe cannot deal it or it has no decision."""
    any_up_card = next(value for value in VALUES if value not in hand)
    try:
        position = Position.described(rules, hand, (any_up_card,) * rules.cards_shown)
    except InvalidInput:
        return None
    if part == results.TOKEN and not can_resplit(rules, hand[0]):
        position = position._replace(moves=tuple(set(position.moves) - {Move.SPLIT}))
    row = row_of(in_part(position, part)) if is_a_choice(position) else None
    return row and drilled_row(rules, row, len(hand))


def pick_a_hand(rules: Rules, hands: list[CardValues], source: Random) -> CardValues:
    """Choose one of these hands, each as often as a full shoe would deal its cards."""
    shoe = unseen_after(rules)

    def chance(hand: CardValues) -> float:
        ways = prod(comb(shoe[value - 1], hand.count(value)) for value in set(hand))
        return ways / comb(sum(shoe), len(hand))

    return source.choices(hands, list(map(chance, hands)))[0]


def cards_for(
    rules: Rules, hand: CardValues, up: int, source: Random
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Cards that deal this hand in its order, and those of them that are face up."""
    spare = list(shuffled(rules.cards, source))
    shown = tuple(take(spare, [value]) for value in (*hand, *values_shown(up)))
    (first, second, *hits), dealer = shown[: len(hand)], list(shown[len(hand) :])
    if rules.peeks and len(dealer) == 1:
        dealer.append(take_hole_card(spare, up))
    return (first, dealer[0], second, *dealer[1:], *hits), shown


class DrillHand(NamedTuple):
    """A hand that has been dealt for a drill, and waits for its move."""

    view: View
    events: ev.Events  # only the cards, for there is no money and no peek to wait for

    @classmethod
    def deal(
        cls, rules: Rules, hand: CardValues, up: int, source: Random, part: str = ""
    ) -> "DrillHand":
        """Deal from a fresh shoe, of which nothing matters but its first cards."""
        cards, _ = cards_for(rules, hand, up, source)
        return cls.from_shoe(rules, Shoe(cards), len(hand), part=part)

    @classmethod
    def from_shoe(
        cls, rules: Rules, shoe: Shoe, cards: int, *, about_insurance: bool = False, part: str = ""
    ) -> "DrillHand":
        """Deal through the model, and hit until the hand has so many cards."""
        state, events = dealing.deal(Round(rules, shoe, 10 * rules.min_bet), rules.min_bet)
        # A drill puts no other question: an early surrender is one move among the others.
        state = state._replace(phase=Phase.INSURANCE if about_insurance else Phase.PLAYING)
        if part == results.TOKEN:  # as if it were the last hand of a split
            (hand,) = state.spot.hands
            hands = (hand, hand._replace(stake=0, free=hand.stake, split=True))
            state = state._replace(spots=(state.spot._replace(hands=hands),), turn=1)
        for to_come in range(cards - 2, 0, -1):
            is_the_double = part == results.DOUBLED and to_come == 1
            state, more = dealing.play(state, Move.DOUBLE if is_the_double else Move.HIT)
            events += more
        shown: list[ev.Event] = [ev.BetPlaced(0)]
        for event in events:
            if isinstance(event, ev.PlayerDealt):
                shown.append(ev.PlayerDealt(0, event.card, event.total, None))
            elif isinstance(event, ev.DealerDealt | ev.HoleDealt):
                shown.append(event)
        return cls(View.of(state), tuple(shown))
