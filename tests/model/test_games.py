"""The rules of the other games that a scenario's result cannot show."""

import re
from pathlib import Path

import pytest

from game.model import IllegalMove, InvalidInput, Move, Table, parse_cards, table_rules
from game.model import events as ev
from tests.model.rounds import dealt, only, stacked
from tests.scenario.texts import DATA, records, results

SOURCE = Path(__file__).parents[2] / "game"


def test_rounds_that_a_separate_program_scored():
    assert results((DATA / "games.in").read_text()) == (DATA / "games.out").read_text().split()


def test_no_code_compares_a_games_name():
    compared = re.compile(r"""(==|!=| in) *[(\[{]?["'](spanish|free-bet|exposure|classic)["']""")
    assert [path for path in SOURCE.rglob("*.py") if compared.search(path.read_text("utf-8"))] == []


def test_a_spanish_shoe_has_no_pip_tens():
    table = Table(table_rules("spanish"), seed=1)
    assert len(table.view.rules.cards) == 6 * 48
    assert {card.rank for card in table.view.rules.cards} == set(range(1, 14)) - {10}
    with pytest.raises(InvalidInput, match="no 10s"):
        stacked("10H", table="spanish")
    assert "no 10s" in records("table: spanish\n#1\n10, p10H, d09S, p08C, d09D")[-1].message


def test_a_spanish_natural_is_offered_no_insurance():
    _, events = dealt("spanish", "AS AH KD QC")
    assert not any(isinstance(event, ev.InsuranceOffered) for event in events)
    assert only(ev.RoundSettled, events).net == 15_00


def test_a_doubled_spanish_hand_may_only_stand_or_be_rescued():
    table, _ = dealt("spanish surrender=no", "2S 9H 3D KC 4H 5C", "hit double")
    assert set(table.view.moves) == {Move.STAND, Move.SURRENDER}
    assert only(ev.RoundSettled, table.play(Move.SURRENDER)).net == -10_00


def test_free_moves_need_no_bankroll_and_paid_ones_do():
    table, _ = dealt("free-bet", "8S 6H 8D KD 3S 9C AH", "split double", bet=500_00)
    assert [(hand.stake, hand.free) for hand in table.view.hands] == [(500_00, 500_00), (0, 500_00)]
    with pytest.raises(IllegalMove, match="Doubling takes another"):
        table.play(Move.DOUBLE)


def test_a_token_that_busts_costs_nothing():
    _, events = dealt("free-bet", "8S 9H 8D 9D KS 6C KH", "split stand hit")
    assert [e.net for e in events if isinstance(e, ev.HandSettled)] == [0, 0]


def test_both_cards_show_in_double_exposure_and_count_as_seen():
    table, events = dealt("exposure", "9S KH 7D 6D")
    assert table.view.dealer == parse_cards("KH 6D")
    assert set(table.view.seen) == set(parse_cards("9S KH 7D 6D"))
    assert not any(isinstance(event, ev.HoleDealt | ev.Peeked) for event in events)
