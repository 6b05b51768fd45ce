"""The exact chances of a side bet. They depend on suits, and need no numpy."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from game.model import Card
from game.model.cards import DECK
from game.model.rules import Rules
from game.model.side_bets import SIDE_BETS, Combination

CardCounts = tuple[int, ...]  # how many there are of each card, in the order of DECK


def unseen_cards(rules: Rules, seen: Iterable[Card] = ()) -> CardCounts:
    """Count the copies of each card that are left in the shoe."""
    left = Counter(rules.cards)
    left.subtract(seen)
    return tuple(left[card] for card in DECK)


def chances(key: str, unseen: CardCounts) -> dict[Combination, float]:
    """Give the chance of each paying combination in the next deal, at any seat."""
    deals = comb(sum(unseen), SIDE_BETS[key].cards)
    return {
        made: sum(prod([comb(unseen[card], copies) for card, copies in way]) for way in ways)
        / deals
        for made, ways in _winning_ways(key).items()
    }


def side_bet_edge(key: str, unseen: CardCounts) -> float:
    """Give what the side bet is expected to cost for each unit staked."""
    pays = SIDE_BETS[key].pays
    return 1 - sum(chance * (pays[made] + 1) for made, chance in chances(key, unseen).items())


@cache
def full_shoe_edge(key: str, rules: Rules) -> float:
    """Give what the side bet is expected to cost for each unit staked, off a full shoe."""
    return side_bet_edge(key, unseen_cards(rules))


@cache
def _winning_ways(key: str) -> dict[Combination, list[list[tuple[int, int]]]]:
    """Every set of cards that wins, as each card's place in DECK and its number of copies."""
    bet, places = SIDE_BETS[key], {card: place for place, card in enumerate(DECK)}
    ways: dict[Combination, list[list[tuple[int, int]]]] = {made: [] for made in bet.pays}
    for cards in combinations_with_replacement(DECK, bet.cards):
        made = bet.judge(cards)
        if made:
            ways[made].append([(places[card], cards.count(card)) for card in set(cards)])
    return ways
