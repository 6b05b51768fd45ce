"""The published indices are Schlesinger's Illustrious 18 and Fab 4, for six decks."""

from random import Random

import pytest

from game.analysis.questions import advise
from game.features.counting.plays import Playbook, Plays
from game.features.counting.practice_shoes import shoe_at
from game.features.counting.questions import indices
from game.features.counting.systems import HI_LO, SYSTEMS
from game.features.drills.hands import DrillHand, cards_for
from game.model import Move, table_rules
from game.odds.chart import chart_of
from game.odds.position import Position
from game.odds.results import Row, chart_move, ranking_for

STRIP = table_rules("strip")
PUBLISHED = {
    "stand": "16:10:0 15:10:4 16:9:5 12:2:3 12:3:2 12:4:0 12:5:-2 12:6:-1 13:2:-1 13:3:-2",
    "double": "10:10:4 10:1:4 11:1:1 9:2:1 9:7:3",
    "split": "10:5:5 10:6:4",
    "surrender": "14:10:3 15:10:0 15:9:2 15:1:1",
}


@pytest.mark.parametrize(
    ("move", "play"), [(move, play) for move in PUBLISHED for play in PUBLISHED[move].split()]
)
def test_hi_lo_at_the_strip_is_within_one_of_the_published_index(move, play):
    total, up, index = map(int, play.split(":"))
    row = Row("pair" if move == "split" else "hard", total)
    (found,) = (
        each
        for each in indices(STRIP, "hi-lo").plays
        if (each.row, each.up, each.at_or_above) == (row, up, move)
    )
    assert abs(found.index_count - index) <= 1


def test_insurance_and_then_16_against_a_ten_are_worth_most():
    insurance, plays = indices(STRIP, "hi-lo")
    assert insurance.index_count == 3 and insurance.worth > plays[0].worth
    assert plays[0][:2] == (Row("hard", 16), 10) and plays[0].unless is Move.SURRENDER
    assert [play.worth for play in plays] == sorted((play.worth for play in plays), reverse=True)
    assert len(indices(STRIP, "hi-lo").chosen(Plays.TOP)) == 21


def test_ko_insures_near_its_published_running_count_of_3():
    assert abs(indices(STRIP, "ko").insurance.index_count - 3) <= 1


def test_a_table_has_plays_only_for_the_moves_that_it_offers():
    insurance, plays = indices(table_rules("house", "penetration=60"), "zen")
    assert insurance is None and {play.row.cards for play in plays} == {2, 3, 4}
    assert {move for play in plays for move in play[3:5]} == {Move.HIT, Move.STAND}


@pytest.mark.parametrize(
    ("table", "key"), [("downtown", "hi-opt-2"), ("european", "halves"), ("strip", "hi-lo")]
)
def test_real_shoes_on_each_side_of_an_index_favour_that_sides_move(table, key):
    """The exact engine judges shoes that were dealt at random, not the tilted ones."""
    rules, system, source = table_rules(table), SYSTEMS[key], Random(1)
    plays = [p for p in indices(rules, key).plays if p.row.kind == "hard" and not p.unless]
    for play in plays[:5]:
        hand = (10, play.row.total - 10) if play.row.total > 11 else (6, play.row.total - 6)
        for away, sign in ((-3, -1), (2, 1)):
            lead = 0
            for _ in range(40):
                first, shown = cards_for(rules, hand, play.up, source)
                count = play.index_count + away * int(max(system.tags))
                shoe = shoe_at(rules, system, count, first, shown, source)
                position = Position.of(DrillHand.from_shoe(rules, shoe, 2).view)
                assert system.count(position.unseen) == count
                values = advise(position).analysis.values
                lead += values[play.at_or_above] - values[play.below]
            assert lead * sign > 0, play


def call(hand, up, count, plays=Plays.TOP, rules=STRIP):
    position = Position.described(rules, hand, up)
    playbook = Playbook(HI_LO, indices(rules, "hi-lo").chosen(plays))
    return playbook.call(position, ranking_for(position, chart_of(rules)[up]), count).move


@pytest.mark.parametrize(
    ("hand", "up", "count", "move"),
    [
        ((10, 6), 10, 5, "surrender"),  # it comes before the index for standing
        ((10, 2, 4), 10, 1, "stand"),
        ((10, 2, 4), 10, -2, "hit"),
        ((10, 5), 10, -2, "hit"),
        ((10, 2), 3, 2, "stand"),  # the index itself
        ((10, 2), 3, 1, "hit"),
        ((10, 4), 10, 5, "surrender"),
        ((5, 5), 10, 6, "double"),  # two 5s are a 10
        ((6, 6), 3, 6, "split"),
        ((4, 3, 3), 10, 6, "hit"),  # three cards cannot double
        ((1, 8), 6, 3, "double"),
        ((1, 3, 5), 6, 3, "stand"),
    ],
)
def test_the_questions_are_asked_in_order(hand, up, count, move):
    assert call(hand, up, count) == move


def test_with_no_plays_the_playbook_is_the_chart():
    rules = table_rules("harbour", "decks=1")
    playbook, chart = Playbook(HI_LO, ()), chart_of(rules)
    hands = [(a, b) for a in range(1, 11) for b in range(a, 11) if (a, b) != (1, 10)]
    for hand, up in ((hand, up) for hand in hands for up in chart):
        position = Position.described(rules, hand, up)
        move = playbook.call(position, ranking_for(position, chart[up]), 9).move
        assert move is chart_move(position, chart[up])


def test_indices_are_kept_and_a_damaged_file_is_worked_out_again(tmp_path, monkeypatch):
    rules = table_rules("basic")
    first = indices(rules, "hi-lo", tmp_path)
    (path,) = (tmp_path / "computed").iterdir()
    whole = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("game.features.counting.questions._known_indices", {})
        patch.setattr("game.features.counting.index_engine.work_out_indices", None)
        assert indices(rules, "hi-lo", tmp_path) == first
    for damaged in (whole[:-9], whole.replace(b"stand", b"split"), b"\xff"):
        path.write_bytes(damaged)
        assert indices(rules, "hi-lo", tmp_path) == first and path.read_bytes() == whole


def test_a_play_that_another_of_its_cell_comes_before_says_so():
    plays = {
        (p.row.total, p.up, p.question): p
        for p in indices(STRIP, "hi-lo").plays
        if p.row.kind == "hard"
    }
    assert plays[16, 8, Move.STAND].unless is Move.SURRENDER  # it surrenders from a lower count
    assert plays[16, 8, Move.SURRENDER].unless is plays[12, 3, Move.STAND].unless is None
