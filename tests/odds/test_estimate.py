import pytest

from game.model import table_rules
from game.odds import house_edge
from game.odds.estimate import _rough_edge, estimated_edge
from game.odds.position import unseen_after

LOW_CARDS_GONE = [2, 3, 4, 5, 6, 5, 4, 7, 10, 6, 1] * 2
TENS_GONE = [10] * 12 + [1, 1, 9, 8, 3, 7]


@pytest.mark.parametrize(
    "words",
    [
        "downtown",
        "european decks=2",
        "strip decks=2 resplit-aces=yes double=10-11 blackjack=6:5 max-hands=3",
        "house decks=2",
        "harbour decks=2",
        "strip decks=2 surrender=early split-aces=hit",
        "downtown charlie=player max-hands=2",
    ],
)
def test_the_estimate_is_close_to_the_exact_edge(words):
    rules = table_rules(*words.split())
    full = unseen_after(rules)
    assert estimated_edge(rules, full) == pytest.approx(house_edge(rules), abs=1e-12)
    assert _rough_edge(rules, full) == pytest.approx(house_edge(rules), abs=0.001)
    for gone in (LOW_CARDS_GONE, TENS_GONE):
        estimate = estimated_edge(rules, unseen_after(rules, gone))
        assert estimate == pytest.approx(house_edge(rules, gone), abs=0.001)
