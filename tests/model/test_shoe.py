from collections import Counter
from random import Random

import pytest

from game.model import Move, Table, dealing, parse_cards, table_rules
from game.model import events as ev
from game.model.cards import DECK
from game.model.round import Round
from game.model.shoe import Shoe
from tests.model.rounds import cards_shown, only, play_round


def test_a_shoe_holds_one_copy_of_each_card_for_each_deck():
    assert Counter(Shoe.fresh(table_rules("strip"), Random(0)).cards) == dict.fromkeys(DECK, 6)


@pytest.mark.parametrize(
    ("decks", "penetration", "most_dealt"),
    [(1, 0, 0), (1, 50, 26), (6, 75, 234), (2, 65, 67), (1, 85, 32), (2, 85, 84), (8, 85, 353)],
)
def test_a_shuffle_is_due_past_the_penetration_or_under_20_cards(decks, penetration, most_dealt):
    rules = table_rules("basic", f"decks={decks}", f"penetration={penetration}")
    assert not Shoe(DECK * decks, most_dealt).needs_shuffle(rules)
    assert Shoe(DECK * decks, most_dealt + 1).needs_shuffle(rules)


def test_the_shuffle_comes_before_the_next_deal_and_no_sooner():
    table = Table(table_rules("basic"), seed=3)
    cards_dealt = shuffles = 0
    for _ in range(150):
        due = cards_dealt > 234
        assert table.view.shuffle_due is due
        events = play_round(table, bet=1, hits=1)
        assert (events[0] == ev.Shuffled(), ev.Shuffled() in events[1:]) == (due, False)
        cards_dealt = (0 if due else cards_dealt) + len(cards_shown(events))
        shuffles += due
    assert shuffles >= 2


@pytest.mark.parametrize("seed", range(10))
def test_a_shoe_that_empties_in_a_round_takes_back_only_the_discards(seed):
    # The last 20 cards make four hands of eights, and leave the dealer on 16.
    last = parse_cards("8S 6H 8D KH  8C 8H  2S 2H 2D 2C AD  3S 3H 3D 3C  4S 4H 4D  AS AH")
    discards = tuple(card for card in DECK if card not in last)
    rules = table_rules("strip", "decks=1", "penetration=85")
    shoe = Shoe(discards + last, position=len(discards), seed=seed)
    assert not shoe.needs_shuffle(rules)

    state, events = dealing.deal(Round(rules, shoe, 500_00), 1000)
    moves = "split " * 3 + "".join("hit " * hits + "stand " for hits in (4, 3, 2, 1))
    for move in moves.split():
        state, news = dealing.play(state, Move(move))
        events += news

    shown = cards_shown(events)
    assert only(ev.DiscardsShuffled, events).cards == 32
    assert isinstance(events[-1], ev.RoundSettled)
    assert len(shown) == len(set(shown)) == 21
    assert sorted(state.shoe.cards) == sorted(DECK)
    assert state.shoe.needs_shuffle(rules)
