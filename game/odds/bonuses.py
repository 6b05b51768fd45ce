"""What the bonuses that depend on suits pay on average. This needs no numpy."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from game.model.cards import SUITS, Card
from game.model.rules import Rules
from game.model.variants import Variant

Pays = tuple[float, ...]  # to one, for each of the game's `suited_hands`


class Suits(NamedTuple):
    """The cards whose suits are known, and can still change what a hand is paid."""

    held: tuple[Card, ...] = ()
    gone: tuple[Card, ...] = ()  # from the shoe, with those that are held


@lru_cache(maxsize=8)
def suited_hands(game: Variant) -> tuple[tuple[int, ...], ...]:
    """List the hands whose bonus depends on their suits."""
    return tuple(dict.fromkeys(bonus.values for bonus in game.bonuses if bonus.values))


def is_one_card_from(hand: Sequence[int], cards: tuple[int, ...]) -> bool:
    """Say whether one more card can make the hand into these, which are in order."""
    return tuple(sorted((*hand, sum(cards) - sum(hand)))) == cards


def suits_that_count(
    game: Variant, hand: Sequence[int], held: Iterable[Card], gone: Iterable[Card]
) -> Suits:
    """Keep only what counts, so that positions which are worth the same are equal."""
    values = {value for cards in suited_hands(game) for value in cards}
    if len(hand) > 2 or not values.issuperset(hand):
        return Suits()
    return Suits(tuple(held), tuple(sorted(card for card in gone if card.value in values)))


def pays_to(game: Variant, cards: Sequence[Card]) -> float:
    """Give what these cards, which make 21, are paid to one."""
    bonus = game.bonus_for(cards)
    return bonus.pays.won / bonus.pays.staked if bonus else 1


@lru_cache(maxsize=64)
def average_pays(rules: Rules, suits: Suits = Suits()) -> Pays:  # noqa: B008 - it cannot change
    """Average each suited hand's bonus over the suits that could complete the cards held."""
    left = Counter(rules.cards) - Counter(suits.gone)
    return tuple(_average(rules.game, hand, suits.held, left) for hand in suited_hands(rules.game))


def average_pays_after_a_split(rules: Rules, suits: Suits) -> Pays:
    """Each hand keeps one of the two cards."""
    one, other = (average_pays(rules, suits._replace(held=suits.held[n : n + 1])) for n in (0, 1))
    return tuple((first + second) / 2 for first, second in zip(one, other, strict=True))


def _average(
    game: Variant, hand: tuple[int, ...], held: tuple[Card, ...], left: Counter[Card]
) -> float:
    needed = list((Counter(hand) - Counter(card.value for card in held)).elements())
    paid = ways = 0.0
    for suits in product(SUITS, repeat=len(needed)):
        drawn = list(map(Card, needed, suits))
        times = prod(max(left[card] - drawn[:at].count(card), 0) for at, card in enumerate(drawn))
        paid, ways = paid + times * pays_to(game, [*held, *drawn]), ways + times
    return paid / ways if ways else 1
