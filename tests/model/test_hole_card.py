from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model import Card, Move, dealing
from game.model import events as ev
from game.model.round import Round
from game.model.shoe import Shoe
from game.model.view import View
from game.scenario import narrate
from tests.model.random_play import choose_move, pair_rich_cards, rule_sets
from tests.model.rounds import only, quick, stacked


@pytest.mark.parametrize("up", ["5H", "KH", "AH"])
def test_nothing_a_front_end_gets_depends_on_the_hole_card(up):
    def seen_with(hole):
        table = stacked(f"2S {up} 3S {hole} 4S")
        events = table.deal(1000) + table.play(Move.HIT)
        return events, table.view, [narrate(event) for event in events]

    assert seen_with("9D") == seen_with("2C")


@quick
@given(
    rule_sets(hole_card="peek").filter(lambda rules: rules.game.key != "exposure"), st.integers()
)
def test_no_rules_or_moves_give_the_hole_card_away(rules, seed):
    def seen_before_the_reveal(hole):
        source = Random(seed)
        cards = pair_rich_cards(8, source)
        cards[3] = hole
        seen = []
        state, events = dealing.deal(Round(rules, Shoe(tuple(cards)), 10**6), rules.min_bet)
        while state.is_open:
            view = View.of(state)
            seen += [events, view]
            state, events = dealing.play(state, choose_move(view, source))
        return [*seen, events[: events.index(only(ev.HoleRevealed, events))]]

    # None of them can make a natural, which the peek would rightly disclose.
    first, *others = (seen_before_the_reveal(Card(rank, "S")) for rank in (2, 6, 9))
    assert others == [first, first]


def test_the_insurance_offer_looks_the_same_over_a_natural():
    def seen_with(hole):
        table = stacked(f"2S AH 3S {hole}", table="strip")
        return table.deal(1000), table.view

    assert seen_with("KD") == seen_with("5D")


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
