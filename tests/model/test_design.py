"""What the model promises to the code around it."""

from dataclasses import fields
from typing import get_args

import pytest

from game.model import IllegalMove, Move, dealing, parse_cards, table_rules
from game.model import events as ev
from game.model.phase import Phase
from game.model.round import Round
from game.model.rule_book import RULE_BOOK
from game.model.rule_keys import changed
from game.model.rules import Rules
from game.model.shoe import Shoe
from tests.model.rounds import dealt, stacked


def test_events_of_different_kinds_are_never_equal():
    events = [kind(*range(len(kind._fields))) for kind in get_args(ev.Event)]
    assert len(set(events)) == len(events)
    for one in events:
        assert [one == other for other in events].count(True) == 1
        assert [one != other for other in events].count(False) == 1
        assert one == type(one)(*one) and one != tuple(one) and tuple(one) != one


def test_a_round_goes_through_its_phases():
    table = stacked("10S AH 9S 7D", table="strip")
    phases = [table.view.phase]
    table.deal(1000)
    for move in (Move.DECLINE, Move.STAND):
        phases.append(table.view.phase)
        table.play(move)
    assert [*phases, table.view.phase] == [
        Phase.BETTING,
        Phase.INSURANCE,
        Phase.PLAYING,
        Phase.BETTING,
    ]


def test_a_move_leaves_the_round_before_it_as_it_was():
    shoe = Shoe(parse_cards("6S 10H 5S 7D 9C"))
    before, _ = dealing.deal(Round(table_rules("strip"), shoe, 100_00), 10_00)
    doubled, _ = dealing.play(before, Move.DOUBLE)
    stood, _ = dealing.play(before, Move.STAND)
    assert (doubled.bankroll, stood.bankroll) == (120_00, 90_00)  # 20, or 11, against 17
    (hand,) = before.spot.hands
    assert (hand.cards, hand.stake) == (parse_cards("6S 5S"), 10_00)


def test_the_view_refuses_a_bet_in_mid_round_as_the_table_does():
    table, _ = dealt("house", "10S 10H 9S 7D")
    with pytest.raises(IllegalMove) as refusal:
        table.deal(1000)
    assert table.view.between_rounds_refusal == str(refusal.value) == "Finish this round first"


def test_every_rule_has_one_descriptor_and_one_place_in_the_editor():
    assert [rule.attribute for rule in RULE_BOOK] == [field.name for field in fields(Rules)]
    assert len({rule.field.place for rule in RULE_BOOK}) == len(RULE_BOOK)


@pytest.mark.parametrize("rule", RULE_BOOK, ids=lambda rule: rule.key)
def test_every_value_that_the_editor_offers_can_be_read_written_and_shown(rule):
    base = table_rules("basic", "bankroll=10000")
    for text in rule.field.steps or rule.values:
        assert rule.write(changed(base, [f"{rule.key}={text}"])) == text
        assert rule.show(text)
