"""The correlations are from Blackjack Apprenticeship's list of systems."""

from collections import Counter, defaultdict
from random import Random

import pytest

from game.features.counting.correlations import correlations_of
from game.features.counting.count_drills import countdown_cards
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
from game.features.counting.systems import HI_LO, SYSTEMS
from game.model import table_rules
from game.odds.position import unseen_after

# The tags of 2 to 10 and the ace, and the betting and insurance correlations.
PUBLISHED = {
    "hi-lo": ("1 1 1 1 1 0 0 0 -1 -1", 0.97, 0.76),
    "ko": ("1 1 1 1 1 1 0 0 -1 -1", 0.98, 0.78),
    "hi-opt-1": ("0 1 1 1 1 0 0 0 -1 0", 0.88, 0.85),
    "hi-opt-2": ("1 1 2 2 1 1 0 0 -2 0", 0.91, 0.91),
    "omega-2": ("1 1 2 2 2 1 0 -1 -2 0", 0.92, 0.85),
    "zen": ("1 1 2 2 2 1 0 0 -2 -1", 0.96, 0.85),
    "halves": (".5 1 1 1.5 1 .5 0 -.5 -1 -1", 0.99, 0.72),
}


@pytest.mark.parametrize("key", PUBLISHED)
def test_a_system_has_its_published_tags_and_correlations(key):
    (tags, betting, insurance), system = PUBLISHED[key], SYSTEMS[key]
    assert [system.tally([value]) for value in (*range(2, 11), 1)] == list(map(float, tags.split()))
    found = correlations_of(table_rules("strip", "decks=1", "surrender=no"), system)
    assert found.betting == pytest.approx(betting, abs=0.012)
    assert found.insurance == pytest.approx(insurance, abs=0.005)


@pytest.mark.parametrize(
    ("key", "decks", "seen", "count"),
    [
        ("hi-lo", 1, [5], 1),  # 52 / 51
        ("hi-lo", 1, [10], -2),  # -1.02 is rounded down
        ("hi-lo", 6, [5] * 5, 0),  # 0.85
        ("hi-lo", 6, [5] * 6, 1),  # 1.02
        ("halves", 1, [5, 7, 9], 1),  # 1.5 x 52 / 49
        ("ko", 6, [], -20),
        ("ko", 6, [7, 7, 10], -19),
        ("ko", 1, [], 0),
    ],
)
def test_the_count_is_as_the_spec_defines_it(key, decks, seen, count):
    assert SYSTEMS[key].count(unseen_after(table_rules("strip", f"decks={decks}"), seen)) == count


def test_only_ko_is_unbalanced():
    assert [key for key, system in SYSTEMS.items() if not system.is_balanced] == ["ko"]
    assert HI_LO.start(8) == 0


@pytest.mark.parametrize(
    ("decks_left", "running", "cards", "down", "truncate", "nearest"),
    [
        ("exact", 7, 190, 1, 1, 2),  # 1.92
        ("half", 7, 190, 2, 2, 2),  # 3.65 decks are taken for 3.5
        ("whole", 7, 190, 1, 1, 2),  # and for 4
        ("half", -7, 200, -2, -1, -2),  # -1.75
        ("half", -3, 104, -2, -1, -1),  # a half goes up
        ("half", 3, 104, 1, 1, 2),
        ("half", 6, 91, 3, 3, 3),  # 1.75 decks are taken for 2
        ("half", 6, 90, 4, 4, 4),
        ("half", 2, 5, 4, 4, 4),  # never less than half a deck
        ("whole", -2, 20, -2, -2, -2),
    ],
)
def test_the_count_follows_the_estimate_and_the_rounding(
    decks_left, running, cards, down, truncate, nearest
):
    for rounding, count in zip(Rounding, (down, truncate, nearest), strict=True):
        reckoning = Reckoning(DecksLeft(decks_left), rounding)
        assert HI_LO.reckoned(reckoning).count_of(running, cards) == count
        assert SYSTEMS["ko"].reckoned(reckoning).count_of(running, cards) == running


@pytest.mark.parametrize("decks", [1, 6])
def test_a_countdowns_answer_cannot_be_guessed_with_or_without_its_last_card(decks):
    source, by_last_tag = Random(1), defaultdict(Counter)
    for _ in range(900):
        values = [card.value for card in countdown_cards(decks, source)]
        assert len(values) == 52 * decks
        by_last_tag[HI_LO.tally(values[-1:])][HI_LO.tally(values)] += 1
    assert sum(max(answers.values()) for answers in by_last_tag.values()) / 900 < 0.11
