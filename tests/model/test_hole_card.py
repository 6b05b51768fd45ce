import pytest

from game.model import Card, Move
from game.model import events as ev
from game.scenario import narrate
from tests.model.rounds import only, stacked


@pytest.mark.parametrize("up", ["5H", "KH", "AH"])
def test_nothing_a_front_end_gets_depends_on_the_hole_card(up):
    def seen_with(hole):
        table = stacked(f"2S {up} 3S {hole} 4S")
        events = table.deal(1000) + table.play(Move.HIT)
        return events, table.view, [narrate(event) for event in events]

    assert seen_with("9D") == seen_with("2C")


def test_no_repr_names_the_hole_card():
    table = stacked("2S 5H 3S 9D")
    text = repr((table.deal(1000), table.view, table))
    assert repr(Card(5, "H")) in text
    assert repr(Card(9, "D")) not in text
    assert "9D" not in text


def test_the_hole_card_is_turned_over_after_a_bust():
    table = stacked("KS 5H QS 9D JS")
    table.deal(1000)
    assert only(ev.HoleRevealed, table.play(Move.HIT)).card == Card(9, "D")
    assert table.view.dealer == (Card(5, "H"), Card(9, "D"))
