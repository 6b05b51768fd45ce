"""Rounds whose first cards are chosen, and not left to the shoe, and what they are worth."""

from collections.abc import Container, Sequence
from random import Random
from typing import NamedTuple

from game.analysis.questions import advise
from game.model import Card
from game.model.cards import RANK_SPELLINGS
from game.model.hands import is_natural
from game.model.round import first_cards
from game.model.rules import Rules
from game.model.shoe import Shoe, shuffled
from game.odds.position import Position, opening_moves, unseen_after
from game.odds.ups import VALUES, completing_value
from game.store.records import RoundRecord


class Start(NamedTuple):
    """The values of a hand's first two cards and of the dealer's up card."""

    first: int
    second: int
    up: int


def starts(*groups: str) -> tuple[Start, ...]:
    """Read groups like `A7 99 v 2T`: each of the hands against each of the up cards."""
    found = []
    for group in groups:
        hands, _, ups = group.partition(" v ")
        found += [
            Start(*(RANK_SPELLINGS[letter] for letter in hand + up))
            for hand in hands.split()
            for up in ups
        ]
    return tuple(found)


def set_shoe(rules: Rules, hands: Sequence[Start], source: Random) -> Shoe:
    """Each seat gets one of these starts, which share an up card. The rest is shuffled fairly."""
    spare, up = list(shuffled(rules.cards, source)), hands[0].up
    values = [*(hand.first for hand in hands), up, *(hand.second for hand in hands)]
    dealt = [take(spare, [value]) for value in values]
    # Taking each first card of a value has left fewer of them near the top.
    spare[:] = shuffled(spare, source)
    if bars_dealer_naturals(rules):
        dealt.append(take_hole_card(spare, up))
    return Shoe((*dealt, *shuffled(spare, source)), seed=int(source.random() * 2**53))


def take(cards: list[Card], values: Container[int]) -> Card:
    """Remove the first card that has one of these values."""
    return cards.pop(next(place for place, card in enumerate(cards) if card.value in values))


def take_hole_card(cards: list[Card], up: int) -> Card:
    """Remove the first card that gives the dealer no natural."""
    return take(cards, [value for value in VALUES if value != completing_value(up)])


def bars_dealer_naturals(rules: Rules) -> bool:
    """A set deal is there to be played, unless the chance of a natural is part of the question."""
    return rules.peeks and not rules.insurance and not rules.surrender.is_early


def edge_of_the_deal(record: RoundRecord) -> float:
    """What the player's first cards were expected to cost with best play, for each unit bet."""
    rules, count = record.rules, len(record.spots)
    unseen = unseen_after(rules, (card.value for card in record.cards[: 2 * count + 1]))
    value = 0.0
    for at, spot in enumerate(record.spots):
        if not spot.seat.is_players:
            continue
        first, second, up = first_cards(record.cards, at, count)
        hand, completing = (first.value, second.value), completing_value(up.value)
        may_come = completing and not bars_dealer_naturals(rules)
        natural = unseen[completing - 1] / sum(unseen) if completing and may_come else 0
        if is_natural((first, second)):
            value += spot.bet * (1 - natural) * rules.blackjack.won / rules.blackjack.staked
            continue
        position = Position(rules, hand, up.value, unseen, opening_moves(rules, hand, up.value))
        best = max(advise(position).analysis.values.values())
        value += spot.bet * ((1 - natural) * best - natural if position.has_peeked else best)
    return -value / record.bet
