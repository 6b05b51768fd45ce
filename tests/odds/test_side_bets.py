"""The figures for whole shoes and for the rules are from the project's counting notes."""

from fractions import Fraction
from itertools import permutations

import pytest

from game.model import parse_cards, table_rules
from game.model.cards import DECK
from game.odds import house_edge
from game.odds.side_bets import full_shoe_edge, side_bet_edge, unseen_cards
from tests.model.test_properties import side_bet_pays


@pytest.mark.parametrize(
    ("decks", "pairs", "poker"), [(6, 0.0610932, 0.0462097), (8, 0.0409639, 0.0370391)]
)
def test_the_edges_of_a_full_shoe(decks, pairs, poker):
    rules = table_rules("strip", f"decks={decks}")
    found = full_shoe_edge("pairs", rules), full_shoe_edge("21+3", rules)
    assert found == pytest.approx((pairs, poker), abs=5e-8)


@pytest.mark.parametrize(("key", "size"), [("pairs", 2), ("21+3", 3)])
def test_the_edge_of_the_unseen_cards_is_that_of_every_deal_from_them(key, size):
    left = parse_cards("AS AS AS AH 2S 3S 3D QS KS KC KD 7H 9H")
    seen = [card for card in DECK for _ in range(3 - left.count(card))]
    nets = [side_bet_pays(key, cards) for cards in permutations(left, size)]
    wanted = -Fraction(sum(nets), len(nets))
    assert side_bet_edge(key, unseen_cards(table_rules("strip", "decks=3"), seen)) == pytest.approx(
        wanted, abs=1e-12
    )


@pytest.mark.parametrize(
    ("table", "change", "gain"),
    [
        ("strip decks=8 surrender=no", "surrender=early", 0.00629),
        ("strip decks=8 surrender=no", "surrender=early-10", 0.00245),
        ("strip soft17=hit", "split-aces=hit", 0.00177),
        ("strip soft17=hit", "blackjack=2:1", 0.02266),
        ("strip surrender=no", "hole-card=obo", 0),
    ],
)
def test_what_each_of_the_worlds_rules_is_worth(table, change, gain):
    before, after = table_rules(*table.split()), table_rules(*table.split(), change)
    assert house_edge(before) - house_edge(after) == pytest.approx(
        gain, abs=1e-5 if gain else 1e-12
    )
