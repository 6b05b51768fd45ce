import pytest

from game.model import Card, InvalidInput, Table, parse_cards
from game.model import events as ev
from tests.model.rounds import cards_shown, only, play_round, stacked


def test_cards_are_read_in_any_spelling():
    assert parse_cards("as, 10H  th,01s K♦") == (
        (1, "S"),
        (10, "H"),
        (10, "H"),
        (1, "S"),
        (13, "D"),
    )


@pytest.mark.parametrize("word", ["A", "S", "0S", "14S", "AX", "ASKD"])
def test_a_word_that_is_no_card_is_named(word):
    with pytest.raises(InvalidInput, match=word):
        parse_cards(f"2S {word}")


def test_a_card_that_no_deck_holds_is_refused():
    with pytest.raises(InvalidInput):
        Table(cards=[Card(14, "S")])


def test_the_cards_last_over_rounds_and_may_repeat_after_a_shuffle():
    table = stacked("AS 9H KS 9D  AS 8H QS 8D  2C")
    assert cards_shown(play_round(table)) == list(parse_cards("AS 9H KS 9D"))
    assert cards_shown(play_round(table)) == list(parse_cards("AS 8H QS 8D"))
    assert cards_shown(play_round(table))[0] == Card(2, "C")


def test_the_cards_come_out_of_the_shoe():
    for seed in range(100):
        shown = cards_shown(play_round(stacked("2S 2H 2D 2C", seed), hits=3))
        assert sum(card.rank == 2 for card in shown) == 4


def test_two_copies_in_one_round_are_refused():
    with pytest.raises(InvalidInput, match="AS"):
        stacked("AS 9H AS")


def test_a_copy_that_only_a_hit_would_reach_is_passed_over():
    events = play_round(stacked("2S KH 3S QH 2S"), hits=1)
    assert only(ev.StackedCardRefused, events).card == Card(2, "S")
    assert cards_shown(events).count(Card(2, "S")) == 1
