"""The published indices are Schlesinger's Illustrious 18 and Fab 4, for six decks."""

from collections import Counter
from math import sqrt
from random import Random

import pytest

from game.analysis.questions import advise
from game.features.counting.frequencies import hands_asked
from game.features.counting.plays import Playbook, Plays
from game.features.counting.practice_shoes import shoe_at
from game.features.counting.questions import indices
from game.features.counting.reckoning import Reckoning, Rounding
from game.features.counting.systems import HI_LO, SYSTEMS
from game.features.drills.hands import DrillHand, cards_for
from game.model import Card, Move, dealing, table_rules
from game.model.round import Round
from game.model.shoe import Shoe
from game.model.view import View
from game.odds.chart import chart_of, off_the_top
from game.odds.position import Position
from game.odds.results import Row, chart_move, ranking_for, total_row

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
        for each in indices(STRIP, HI_LO).plays
        if (each.row, each.up, each.at_or_above) == (row, up, move)
    )
    assert abs(found.index_count - index) <= 1


def test_insurance_and_then_16_against_a_ten_are_worth_most():
    insurance, plays, *_ = indices(STRIP, HI_LO)
    assert insurance.index_count == 3 and insurance.worth > plays[0].worth
    assert plays[0][:2] == (Row("hard", 16), 10) and plays[0].unless is Move.SURRENDER
    assert [play.worth for play in plays] == sorted((play.worth for play in plays), reverse=True)
    assert len(indices(STRIP, HI_LO).chosen(Plays.TOP)) == 21


def test_ko_insures_near_its_published_running_count_of_3():
    assert abs(indices(STRIP, SYSTEMS["ko"]).insurance.index_count - 3) <= 1


def test_a_table_has_plays_only_for_the_moves_that_it_offers():
    insurance, plays, *_ = indices(table_rules("house", "penetration=60"), SYSTEMS["zen"])
    assert insurance is None and {play.row.cards for play in plays} == {2, 3, 4}
    assert {move for play in plays for move in play[3:5]} == {Move.HIT, Move.STAND}


@pytest.mark.parametrize(
    ("table", "key"), [("downtown", "hi-opt-2"), ("european", "halves"), ("strip", "hi-lo")]
)
def test_real_shoes_on_each_side_of_an_index_favour_that_sides_move(table, key):
    """The exact engine judges shoes that were dealt at random, not the tilted ones."""
    rules, system, source = table_rules(table), SYSTEMS[key], Random(1)
    plays = [p for p in indices(rules, system).plays if p.row.kind == "hard" and not p.unless]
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
    playbook = Playbook(HI_LO, indices(rules, HI_LO).chosen(plays))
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
    first = indices(rules, HI_LO, tmp_path)
    (path,) = (tmp_path / "computed").iterdir()
    whole = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("game.features.counting.questions._known_indices", {})
        patch.setattr("game.features.counting.index_engine.work_out_indices", None)
        assert indices(rules, HI_LO, tmp_path) == first
    for damaged in (whole[:-9], whole.replace(b"stand", b"split"), b"\xff"):
        path.write_bytes(damaged)
        assert indices(rules, HI_LO, tmp_path) == first and path.read_bytes() == whole


def test_a_play_that_another_of_its_cell_comes_before_says_so():
    plays = {
        (p.row.total, p.up, p.question): p
        for p in indices(STRIP, HI_LO).plays
        if p.row.kind == "hard"
    }
    assert plays[16, 8, Move.STAND].unless is Move.SURRENDER  # it surrenders from a lower count
    assert plays[16, 8, Move.SURRENDER].unless is plays[12, 3, Move.STAND].unless is None


def by_key(rules=STRIP, system=HI_LO):
    return {play.key: play for play in indices(rules, system).every}


def test_soft_12_has_plays_only_where_two_aces_cannot_be_split():
    assert not [key for key in by_key() if key.startswith("soft12")]
    assert by_key(table_rules("strip", "max-hands=1"))["soft12v5double"].index_count == 1


def test_each_question_is_as_frequent_as_in_rounds_that_the_model_plays():
    """The hands that may double against a 6 include pairs that are not split, and split hands."""
    source, met, rounds = Random(1), Counter(), 12_000
    column, rest = chart_of(STRIP)[6], list(STRIP.cards)
    rest.remove(Card(6, "S"))
    for _ in range(rounds):
        first, *others = source.sample(rest, 40)
        state, _ = dealing.deal(Round(STRIP, Shoe((first, Card(6, "S"), *others)), 10**6), 500)
        while state.is_open:
            position = Position.of(View.of(state))
            move = chart_move(position, column)
            if move is not Move.SPLIT and Move.DOUBLE in position.moves:
                met[total_row(position.total)] += 1
                met["split"] += position.hands > 1
            state, _ = dealing.play(state, move)
    asked = hands_asked(STRIP, off_the_top(STRIP, 6)[0], column)
    for row in (
        Row("hard", 10),
        Row("hard", 11),
        Row("hard", 16),
        Row("soft", 19),
        Row("soft", 12),
    ):
        chance = sum(each[row, Move.DOUBLE].sum() for each in asked if (row, Move.DOUBLE) in each)
        # A pair that is split again is not followed, which leaves out about 1%.
        assert met[row] == pytest.approx(chance * rounds, abs=3 * sqrt(met[row]) + met[row] / 100)
    after = sum(
        each.sum() for (_, move), each in asked.after_a_split.items() if move is Move.DOUBLE
    )
    assert 0.8 * met["split"] < after * rounds < met["split"]


def test_two_fives_share_hard_10s_index_and_a_pair_that_is_split_shares_none():
    plays = by_key()
    for up in (10, 1):
        pair = plays[f"hard10v{up}double"].for_its_pair
        assert (pair.row, pair.up, pair.index_count) == (Row("pair", 5), up, 4)
    assert plays["hard16v10stand"].pair == plays["hard8v6double"].pair == 0
    assert plays["hard14v10surrender"].pair == 0  # two 7s have an index of their own


def test_the_illustrious_18_have_their_published_indices_in_the_game_they_were_made_for():
    found = indices(STRIP, HI_LO)
    chosen = found.chosen(Plays.ILLUSTRIOUS)
    published = {(move, each) for move in PUBLISHED for each in PUBLISHED[move].split()}
    listed = {(p.question, f"{p.row.total}:{p.up}:{p.index_count}") for p in chosen[1:]}
    assert listed == published and chosen[0].index_count == 3
    # In 300 million simulated rounds each, they gained 80% of what all plays did.
    assert 0.75 < found.share_of_gain(chosen) < found.share_of_gain(found.chosen(Plays.TOP)) < 0.9
    assert found.share_of_gain(found.chosen(Plays.ALL)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("table", "system"), [("strip", "ko"), ("european", "hi-lo"), ("downtown", "hi-lo")]
)
def test_elsewhere_the_same_hands_have_the_tables_own_indices(table, system):
    found = indices(table_rules(table), SYSTEMS[system])
    chosen = found.chosen(Plays.ILLUSTRIOUS)
    assert 12 < len(chosen) <= 22 and set(chosen) < set(found.every)


def test_an_own_index_is_played_and_is_worth_less_the_further_it_is_from_the_best():
    found = indices(STRIP, HI_LO)
    worths = [
        found.chosen(Plays.NONE, (("hard12v3stand", index),))[0].worth
        for index in (-9, 0, 2, 5, 99)
    ]
    assert worths[0] < 0 < worths[1] < worths[2] > worths[3] > worths[4] >= 0
    edits = ("hard12v3stand", 4), ("insurance", None), ("hard9v7double", 3), ("nonsense", 1)
    chosen = {play.key: play.index_count for play in found.chosen(Plays.TOP, edits)}
    assert len(chosen) == 21 and chosen["hard12v3stand"] == 4 and "insurance" not in chosen


def test_a_count_that_is_rounded_to_the_nearest_has_indices_higher_by_about_a_half():
    down, nearest = by_key(), by_key(system=HI_LO.reckoned(Reckoning(rounding=Rounding.NEAREST)))
    rises = [nearest[key].index_count - play.index_count for key, play in list(down.items())[:40]]
    assert set(rises) == {0, 1} and 0.3 < sum(rises) / 40 < 0.7
