from itertools import pairwise
from random import Random

import pytest

from game.analysis.questions import chart
from game.features.drills.hands import DrillHand, around_a_cell, chart_drills, pick_a_hand
from game.features.drills.progress import SavedProgress
from game.features.drills.schedule import Mastery, Schedule
from game.model import Move, table_rules
from game.odds.position import Position
from game.odds.results import Row, Situation, drilled_row, row_of
from game.store.store import Store

SITUATIONS = [Situation(Row("hard", total), up) for total in range(5, 20) for up in range(1, 11)]
TABLES = ["house", "basic", "strip", "european", "strip charlie=both decks=1"]


def test_a_miss_comes_back_until_known_and_then_less_and_less(practice):
    schedule, source, missed = (
        Schedule(SavedProgress(practice().store.database), table_rules()),
        Random(1),
        SITUATIONS[0],
    )
    schedule.record(missed, right=False)
    returns, states = [0], []
    for hand in range(1, 120):
        situation = schedule.pick(dict.fromkeys(SITUATIONS, 1), source)
        schedule.record(situation, right=True)
        if situation == missed:
            returns.append(hand)
            states.append(schedule.mastery(missed))
    gaps = [later - earlier for earlier, later in pairwise(returns)]
    assert gaps[:4] == [3, 5, 8, 25]
    assert gaps[4] >= 50
    assert states[:3] == [Mastery.LEARNING, Mastery.LEARNING, Mastery.KNOWN]


def test_progress_is_saved_for_rules_with_the_same_strategy(tmp_path):
    store = Store(tmp_path)
    Schedule(SavedProgress(store.database), table_rules("strip")).record(SITUATIONS[0], right=False)
    store.close()
    store = Store(tmp_path)
    for rules, mastery in (("min-bet=10", Mastery.MISSED), ("soft17=hit", Mastery.UNTRIED)):
        assert (
            Schedule(SavedProgress(store.database), table_rules("strip", rules)).mastery(
                SITUATIONS[0]
            )
            is mastery
        )
    store.close()


@pytest.mark.parametrize(
    ("table", "special"), [("house", {"four-cards"}), ("basic", set()), ("strip", {"pair"})]
)
def test_the_drills_follow_the_rules(table, special):
    usual = {"mixed", "hard", "soft", "longer"}
    assert set(chart_drills(table_rules(table))) == usual | special


@pytest.mark.parametrize("words", TABLES)
def test_each_situation_deals_a_hand_in_its_chart_cell(words):
    rules, source = table_rules(*words.split()), Random(1)
    columns = chart(rules)
    for hands in chart_drills(rules).values():
        for situation in source.sample(list(hands), min(len(hands), 40)):
            values = source.choice(hands[situation])
            position = Position.of(DrillHand.deal(rules, values, situation.up, source).view)
            assert (position.hand, position.up) == (values, situation.up)
            assert row_of(position) in columns[situation.up]
            assert drilled_row(rules, row_of(position), len(values)) == situation.row
            assert Move.DECLINE not in position.moves


def test_one_right_answer_may_be_luck_and_two_are_knowledge(practice):
    schedule = Schedule(SavedProgress(practice().store.database), table_rules())
    lucky, other = SITUATIONS[:2]
    weights = {lucky: 3, other: 1}
    seen = []
    for right in (True, True, False, True, True, True):
        schedule.record(lucky, right=right)
        seen.append((schedule.mastery(lucky).name, schedule.share_learnt(weights)))
    assert seen == [
        ("LEARNING", 3 / 8),
        ("KNOWN", 3 / 4),
        ("MISSED", 0),
        ("LEARNING", 1 / 4),
        ("LEARNING", 2 / 4),
        ("KNOWN", 3 / 4),
    ]


@pytest.mark.parametrize("table", ["house", "strip"])
def test_the_longer_drill_has_every_longer_hand_and_no_other_drill_of_two_cards_has(table):
    sizes = {
        name: {len(hand) for hands in drill.values() for hand in hands}
        for name, drill in chart_drills(table_rules(table)).items()
    }
    assert (sizes["hard"], sizes["soft"], sizes["longer"]) == ({2}, {2}, {3, 4})
    assert sizes["mixed"] == {2, 3, 4}


def test_every_longer_hand_can_be_dealt():
    rules = table_rules("basic")
    for situation, hands in chart_drills(rules)["longer"].items():
        for values in hands if situation.up == 7 else ():
            assert DrillHand.deal(rules, values, 7, Random(1)).view.is_open


def test_a_hand_comes_up_as_often_as_it_is_dealt():
    source = Random(1)
    hands = [pick_a_hand(table_rules(), [(6, 10), (7, 9)], source) for _ in range(1000)]
    assert hands.count((6, 10)) == pytest.approx(800, abs=40)  # 4 x 16 ways against 4 x 4


def test_a_cell_is_drilled_with_its_longer_hands_and_its_neighbours():
    drill, own = around_a_cell(table_rules("strip"), Situation(Row("hard", 16), 10))
    assert own == [Situation(Row("hard", 16), 10), Situation(Row("hard", 16, 3), 10)]
    assert {(each.row.total, each.up) for each in drill} == {
        (total, up) for total in (15, 16, 17) for up in (8, 9, 10, 1)
    }
    assert around_a_cell(table_rules("strip"), Situation(Row("hard", 21), 10)) == ({}, [])
