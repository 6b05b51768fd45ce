from collections import Counter
from itertools import permutations
from random import Random

from game.model import Table, table_rules
from game.model.cards import DECK
from game.model.shoe import Shoe, shuffled
from tests.model.rounds import play_round


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def game(seed):
    table = Table(seed=seed)
    return [play_round(table) for _ in range(5)]


def test_a_shoe_holds_each_card_once():
    cards = Shoe.fresh(table_rules(), Random(0)).cards
    assert sorted(cards) == [(rank, suit) for rank in range(1, 14) for suit in "CDHS"]


def test_every_order_of_four_cards_is_as_likely():
    source = Random(0)
    counts = Counter(shuffled(DECK[:4], source) for _ in range(24_000))
    # The 99.9th percentile for 23 degrees of freedom.
    assert chi_square(counts, list(permutations(DECK[:4]))) < 49.73


def test_every_card_is_as_likely_in_every_place():
    source = Random(0)
    counts = Counter()
    for _ in range(2_600):
        counts.update(enumerate(Shoe.fresh(table_rules(), source).cards))
    cells = [(place, card) for place in range(52) for card in DECK]
    # With rows and columns fixed the mean is 52 * 51 = 2,652, and the deviation about 74.
    assert abs(chi_square(counts, cells) - 2_652) < 4 * 74


def test_a_seed_repeats_a_game():
    assert game(7) == game(7)


def test_other_seeds_and_no_seed_give_other_games():
    games = [game(seed) for seed in (7, -7, 0, None, None)]
    assert len({tuple(rounds) for rounds in games}) == len(games)
