import re
from collections import Counter

import pytest

import check_luck
from game.__main__ import main
from game.analysis import grader
from game.features.catalogue import FEATURES
from game.features.history.review import Review
from game.features.history.sums import Sums
from game.model import Move, parse_cards, table_rules
from game.odds import house_edge, move_values
from game.play.lobby import Lobby
from tests.odds.test_references import rows
from tests.store import saves

HOUSE = {(row["up"], row["hand"]): row for row in rows("house_rules_ev.csv")}
HOUSE_EDGE = 0.015318356037


def cost_of(move, up, hand):
    values = [float(HOUSE[up, hand][name]) for name in ("stand", "hit")]
    return max(values) - float(HOUSE[up, hand][move])


def play(game, bet, *moves):
    game.deal(bet)
    for move in moves:
        game.play(Move(move))


def review_of(lobby, stand_in):
    grader.grade_the_latest(lobby.store.grades)
    return saves.review_of(lobby, table_edge=stand_in)


def test_the_three_parts_add_up_and_the_charts_cost_belongs_to_the_house_edge(practice):
    lobby = practice(cards=parse_cards("10S KH 3D 7C  7S KH 7D 9C KD  AS 9H KS 7H"))
    play(lobby.game, 100_00, "stand")  # a mistake
    play(lobby.game, 50_00, "hit")  # the chart's move, though two 7s do better to stand
    play(lobby.game, 10_00)
    review = review_of(lobby, HOUSE_EDGE)
    edge = round(160_00 * HOUSE_EDGE + 50_00 * cost_of("hit", "10", "7 7"))
    mistakes = round(100_00 * cost_of("stand", "10", "3 10"))
    assert (review.house_edge, review.mistakes) == (-edge, -mistakes)
    assert review.luck == -135_00 + edge + mistakes
    assert review.total.chart_cost == pytest.approx(50_00 * cost_of("hit", "10", "7 7"))
    assert review.headline.startswith(f"Down $135.00: house edge −${edge / 100:.2f}, mistakes −$")
    assert "right in 1 of 2 decisions" in review.notes[1]
    assert "no mistake, so it counts in the house edge" in review.notes[2]
    line = review.running(review.expected, 500_00)
    assert [rounds for rounds, _ in line] == [0, 1, 2, 3]
    assert line[1][1] == pytest.approx(500_00 - 100_00 * HOUSE_EDGE - mistakes, abs=1)
    assert line[3][1] == pytest.approx(500_00 - edge - mistakes, abs=1)


def test_a_double_that_could_not_be_paid_for_is_no_bad_luck(practice):
    lobby = practice("strip", cards=parse_cards("6S 6H 5D 10C 10S 2D"))
    play(lobby.game, 500_00, "hit")
    (all_in,) = lobby.store.grades.rounds_without_edge(1)
    values = move_values(table_rules("strip"), [6, 5], 6)
    lost = values["double"] - values["hit"]
    assert grader.edge(all_in).edge == pytest.approx(0.003302680373 + lost)


@pytest.mark.parametrize("rounds", [24, 25, 35, 47])
def test_the_accuracy_graph_ends_on_the_last_round(rounds):
    stretches = [Sums(1, decisions=1, right_moves=1)] * (rounds - 1) + [Sums(1)]
    assert Review.of(stretches, {}).right_move_shares()[-1] == (rounds, 100)


@pytest.mark.slow
def test_luck_averages_zero_for_a_careless_player():
    """Within its standard error, which is wide here. `tools/check_luck.py` makes long runs."""
    run = check_luck.check(table_rules("house", "decks=4"), 0.3, rounds=20_000, sample=100)
    assert run.expected < -0.1 and run.error < 0.008
    assert run.paid == pytest.approx(run.expected, abs=3 * run.error)


@pytest.mark.slow
def test_a_faultless_counter_makes_no_mistake_and_luck_still_averages_zero():
    run = check_luck.check(table_rules("downtown"), 0, 20_000, 400, check_luck.COUNTER)
    assert run.mistakes == 0 < run.chart_cost
    assert run.paid == pytest.approx(run.expected, abs=3 * run.error)


def test_a_rounds_own_shoe_replaces_the_tables_edge_and_may_favour_the_player(practice):
    changes = ["decks=1", "max-hands=1"]
    lobby = practice("downtown", changes, cards=parse_cards("5S 5H 5D 5C 4S 4H 6S  10S 10H 9S 7H"))
    play(lobby.game, 10_00, "hit", "stand")
    play(lobby.game, 100_00, "stand")
    assert review_of(lobby, 0.01).total.bets_without_edge.total() == 110_00
    assert review_of(lobby, 0.02).house_edge == review_of(lobby, 0.01).house_edge - 110

    grades = lobby.store.grades
    grades.write_edges({each.id: grader.edge(each) for each in grades.rounds_without_edge(10)})
    rules = table_rules("downtown", *changes)
    expected = 10_00 * house_edge(rules) + 100_00 * house_edge(rules, [5, 5, 5, 5, 4, 4, 6])
    assert expected < 0
    assert review_of(lobby, 0.01).total.edge_cost == pytest.approx(expected, abs=110_00 * 0.001)


@pytest.mark.parametrize(
    ("rounds", "net", "words"),
    [
        (5, -5000, "too few"),
        (100, 500, "ordinary"),
        (100, -2000, "unusually unlucky: about 1 in 44"),  # two standard deviations
        (100, 9000, "remarkably lucky: fewer than 1 in 1,000"),
    ],
)
def test_the_word_on_luck(rounds, net, words):
    sums = Sums(rounds, net, squared_bets=Counter({table_rules(): 1000**2 / 0.98}))
    assert words in Review.of([sums], {}).luck_sentence


def test_the_history_command_reviews_rounds_that_the_window_never_graded(tmp_path, capsys):
    lobby = Lobby(FEATURES, cards=parse_cards("10S KH 3D 7C"), folder=tmp_path)
    play(lobby.game, 100_00, "stand")
    lobby.store.close()
    before = (tmp_path / "blackjack.db").read_bytes()
    main(["history", "--data-dir", str(tmp_path)])
    cost = round(100 * cost_of("stand", "10", "3 10"), 2)
    luck = 100 - 1.53 - cost
    out = capsys.readouterr().out
    assert f"Down $100.00: house edge -$1.53, mistakes -${cost:.2f}, luck -${luck:.2f}" in out
    assert re.search(r"13 against a 10 \(.*\): hitting was better than standing", out)
    assert (tmp_path / "blackjack.db").read_bytes() == before


@pytest.mark.parametrize(
    ("best", "of", "share"), [(2, 3, 67), (999, 1000, "over 99"), (1, 1000, "under 1"), (7, 7, 100)]
)
def test_the_share_of_right_moves_is_rounded_but_never_to_all_or_none(best, of, share):
    review = Review.of([Sums(rounds=1, decisions=of, right_moves=best)], {})
    assert f"decisions ({share}%)." in review.notes[1]
