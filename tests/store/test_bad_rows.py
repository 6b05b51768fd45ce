"""Rows that hold nonsense, in a file that SQLite finds healthy."""

import pytest

from game.analysis.grader import grade_the_latest
from game.features.history.figures import figures
from game.features.history.past import RoundSummary, as_scenario
from game.features.history.records import list_rounds
from game.model import Move, outcomes
from game.model.money import Payout
from game.stepwise import finish
from tests.store.saves import LOSS, WIN, nets, opened, play, review_of, set_aside, sql, win

IN_A_ROUND = [
    "moves = 'dance'",
    "cards = 'AS'",
    "cards = CAST(x'ff' AS TEXT)",
    "cards = x'4153'",
    "net = 'lots'",
    "net = 5",
    "net = NULL",
    "bankroll = 1",
    "bet = 9e999",
    "bet = -1",
    "position = -4",
    "time = 'teatime'",
]


@pytest.fixture
def folder(tmp_path):
    """A win at strip, and then three at the house table."""
    win(tmp_path, 1, "strip")
    win(tmp_path, 3)
    return tmp_path


@pytest.mark.parametrize("round_id", [3, 4], ids=["earlier", "latest"])
@pytest.mark.parametrize("nonsense", IN_A_ROUND)
def test_a_bad_round_costs_only_itself_and_stays_in_the_file(folder, nonsense, round_id):
    query = f"SELECT hex(cards), moves, net, bet, time FROM rounds WHERE id = {round_id}"
    sql(folder, f"UPDATE rounds SET {nonsense} WHERE id = {round_id}")
    before = sql(folder, query)
    with opened(folder, "house", WIN) as lobby:
        assert (lobby.game.view.bankroll, lobby.game_at("strip").view.bankroll) == (53000, 51000)
        grade_the_latest(lobby.store.grades)
        listed = finish(list_rounds(lobby.store, None)).newest_first(0, 10)
        assert [past.id for past in listed] == [n for n in (4, 3, 2, 1) if n != round_id]
        assert (review_of(lobby).total.net, nets(lobby)) == (3000, [1000] * 3)
        assert ("wins", "Won", "3") in figures(
            lobby.store.history.tally(None), review_of(lobby).total
        )
        assert lobby.store.notice == "1 saved round is damaged, and is left out of the history."
        play(lobby.game)
    assert sql(folder, query) == before and not set_aside(folder)
    assert sql(folder, "SELECT count(*) FROM rounds") == [(5,)]


def test_many_bad_rounds_get_one_notice_and_do_not_stop_the_grading(tmp_path):
    win(tmp_path, 70)
    sql(tmp_path, "UPDATE rounds SET time = 'teatime' WHERE id BETWEEN 2 AND 69")
    with opened(tmp_path) as lobby:
        grades = lobby.store.grades
        for batch in iter(lambda: grades.ungraded_rounds(25), ()):
            grades.write_grades({each.id: () for each in batch})
        assert lobby.store.notice.startswith("68 saved rounds are damaged")
    assert sql(tmp_path, "SELECT id FROM rounds WHERE decisions = 0") == [(1,), (70,)]


@pytest.mark.parametrize(
    ("nonsense", "is_told"),
    [
        ("UPDATE games SET bankroll = 'lots' WHERE id = 2", True),
        ("UPDATE games SET bankroll = 999999 WHERE id = 2", True),
        ("UPDATE games SET wins = 9e999 WHERE id = 2", True),
        ("UPDATE games SET shoe = 99 WHERE id = 2", False),
        ("UPDATE games SET rule_set = 99 WHERE id = 2", False),
        ("UPDATE shoes SET cards = 'AS AS'", False),
        ("UPDATE shoes SET cards = CAST(x'ff' AS TEXT)", False),
        ("UPDATE rule_sets SET rules = 'decks=9' || id", False),
        ("UPDATE rounds SET position = 9999", False),
        ("UPDATE rounds SET edge = 'high', decisions = 'some'", False),
    ],
)
def test_a_bad_game_goes_on_from_its_last_good_round(folder, nonsense, is_told):
    sql(folder, nonsense)
    with opened(folder, "house", LOSS) as lobby:
        assert (lobby.game.view.bankroll, lobby.game.tally.wins) == (53000, 3)
        assert ("last good round, with $530.00" in lobby.store.notice) == is_told
        assert lobby.game_at("strip").view.bankroll == 51000
        assert review_of(lobby).total.net == 4000
    with opened(folder) as lobby:
        assert (lobby.store.notice, nets(lobby)) == ("", [1000] * 4)
        play(lobby.game, "")


def test_a_bad_game_keeps_its_good_shoe(folder):
    sql(folder, "UPDATE games SET bankroll = 'lots' WHERE id = 1")
    with opened(folder, "strip") as lobby:
        assert len(lobby.game.view.seen) == 4


def test_a_bad_game_with_no_good_round_starts_again_alone(folder):
    sql(folder, "UPDATE games SET bankroll = 'lots' WHERE id = 2")
    sql(folder, "UPDATE rounds SET moves = 'dance' WHERE game = 2")
    with opened(folder) as lobby:
        assert (lobby.game.view.bankroll, lobby.game_at("strip").view.bankroll) == (50000, 51000)
        assert "house table was damaged, so it starts again" in lobby.store.notice


@pytest.mark.parametrize(
    "nonsense",
    [
        "UPDATE rounds SET time = 'teatime' WHERE net IS NULL",
        "UPDATE rounds SET moves = 'stand stand' WHERE net IS NULL",
        "UPDATE shoes SET cards = 'AS AS'",
    ],
)
def test_an_open_round_that_cannot_go_on_gives_its_bet_back_once(folder, nonsense):
    with opened(folder, "house", WIN) as lobby:
        lobby.game.deal(2500)
    sql(folder, nonsense)
    for first_time in (True, False):
        with opened(folder) as lobby:
            assert (lobby.game.view.bankroll, lobby.game.view.active) == (53000, None)
            assert ("house table" in lobby.store.notice) == first_time


def test_an_open_round_outlasts_a_bad_game(folder):
    with opened(folder, "house", WIN) as lobby:
        lobby.game.deal(2500)
    sql(folder, "UPDATE games SET bankroll = 'lots', wins = -1, shoe = 99 WHERE id = 2")
    with opened(folder) as lobby:
        lobby.game.play(Move.STAND)
        assert (lobby.game.view.bankroll, lobby.game.tally.wins) == (55500, 4)


def test_a_tables_name_cannot_become_a_formula(folder):
    sql(folder, "UPDATE games SET table_name = '=1+1' WHERE id = 1")
    with opened(folder) as lobby:
        assert next(lobby.store.history.oldest_first()).table == "strip"


def test_a_corrected_rule_leaves_recorded_results_standing(folder, monkeypatch):
    monkeypatch.setitem(outcomes._PAYOUTS, outcomes.Outcome.HIGHER, Payout(2, 1))
    with opened(folder) as lobby:
        grade_the_latest(lobby.store.grades)
        assert (lobby.game.view.bankroll, nets(lobby)) == (53000, [1000] * 4)
        assert (review_of(lobby).total.net, lobby.store.notice) == (4000, "")
        past = lobby.store.history.round(4)
        assert RoundSummary.of(past).hands == (past.record.cards,)
        assert "only its record is kept" in RoundSummary.of(past).replay(lobby).error
        assert as_scenario(past, with_table=False).startswith("// Round 4 (house table")
