"""A long history is read from each block's saved sums, which must say what its rows say."""

import shutil
from dataclasses import fields
from random import Random

import pytest

from game.analysis import grader
from game.features.counting.methods import CountNote, Method
from game.features.counting.plays import Plays
from game.features.counting.systems import HI_LO
from game.features.history import ledger
from game.features.history.ledger import Ledger
from game.features.history.sums import Sums
from game.model.spots import Seat, Spot
from game.stepwise import finish
from game.store.grades import RoundEdge
from game.store.rounds import Rounds
from tests.features.daily.sessions import catch_up, play_on, take_part
from tests.play.sessions import Seated
from tests.store.saves import locked, opened, review_of, sql, step_at_random
from tests.store.test_damage import overwrite, root_page, spoil

ROUNDS = 800  # three whole blocks, and some of a fourth


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A day's deal, side bets and counted rounds, in several games, of which some are graded."""
    folder, source = tmp_path_factory.mktemp("original"), Random(1)
    with opened(folder, "house", seed=1) as lobby:
        play_on(take_part(lobby, "day-2026-06-01"), rounds=3)
        lobby.sit_at("harbour")
        for count in range(-3, 4):
            note = CountNote(Method(HI_LO, Plays.NONE), count, 25_00)
            lobby.game.deal((Spot(Seat(), 25_00, (("21+3", 5_00),)),), note=note)
            while lobby.game.view.is_open:
                step_at_random(lobby.game, source)
        lobby.sit_at("house")
        while not lobby.store.history.round(ROUNDS):
            step_at_random(lobby.game, source)
        grades = lobby.store.grades
        graded = grades.ungraded_rounds(ROUNDS)[::8]
        grades.write_grades({each.id: grader.grade(each) for each in graded})
        grades.write_edges({each.id: RoundEdge(0.01, 2.5) for each in graded})
        finish(Ledger(lobby.store).save_missing_sums())
    return folder / "blackjack.db"


@pytest.fixture
def folder(original, tmp_path):
    shutil.copy(original, tmp_path)
    return tmp_path


def saved_blocks(folder):
    return [block for (block,) in sql(folder, "SELECT block FROM sums ORDER BY block")]


def from_blocks(lobby, game=None):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ledger, "_LONG_HISTORY", 1)
        return review_of(lobby, game).total


def assert_same(found, wanted):
    for name in (field.name for field in fields(Sums)):
        value = getattr(wanted, name)
        assert getattr(found, name) == (pytest.approx(value) if type(value) is float else value)


def assert_blocks_agree_with_rows(lobby):
    total = from_blocks(lobby)
    assert_same(total, review_of(lobby).total)
    return total


def test_saved_sums_say_what_the_rows_say_for_each_game_and_all_time(folder):
    assert saved_blocks(folder) == [0, 1, 2]
    with opened(folder) as lobby:
        total = assert_blocks_agree_with_rows(lobby)
        assert total.rounds == ROUNDS - 3
        assert total.side_stakes_without_cost and total.noted_net and total.costliest
        by_game = Ledger(lobby.store).by_game()
        for (game,) in sql(folder, "SELECT id FROM games WHERE wins + losses > 0"):
            assert_same(from_blocks(lobby, game), review_of(lobby, game).total)
        assert_same(Sums.of(by_game.values()), total)


def test_only_the_newest_block_is_read_round_by_round(folder, monkeypatch):
    def record(rounds, row):
        read.append(row.id)
        return usual(rounds, row)

    read, usual = [], Rounds.record
    with opened(folder) as lobby:
        monkeypatch.setattr(Rounds, "record", record)
        from_blocks(lobby)
    assert read == list(range(3 * 256, ROUNDS + 1))


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE sums SET totals = replace(totals, '\"wins\": ', '\"wins\": 1')",
        "UPDATE sums SET totals = x'ff00'",
        "UPDATE sums SET checksum = 'none'",
        "REPLACE INTO sums SELECT 1, totals, checksum FROM sums WHERE block = 2",
        "DELETE FROM sums WHERE block = 1",
        "DROP TABLE sums",
    ],
)
def test_a_bad_sum_is_worked_out_again(folder, damage):
    before = sql(folder, "SELECT * FROM sums")
    sql(folder, damage)
    with opened(folder) as lobby:
        assert_blocks_agree_with_rows(lobby)
        assert not lobby.store.notice
    assert sql(folder, "SELECT * FROM sums") == before


@pytest.mark.parametrize(
    "nonsense", ["moves = 'dance'", "net = NULL", "game = x'00'", "bankroll = 1"]
)
def test_a_round_that_goes_bad_after_it_was_summed_costs_only_itself(folder, nonsense):
    sql(folder, f"UPDATE rounds SET {nonsense} WHERE id = 300")
    for _ in ("from the rows", "from the new sums"):
        with opened(folder) as lobby:
            assert from_blocks(lobby).rounds == ROUNDS - 4
            assert lobby.store.notice.startswith("1 saved round is damaged")
        assert saved_blocks(folder) == [0, 1, 2]


@pytest.mark.parametrize(
    "changes",
    [
        ["DELETE FROM rounds WHERE id = 300"],
        ["UPDATE rounds SET id = -5 WHERE id = 300"],
        ["DROP TRIGGER round_deleted", "DELETE FROM rounds WHERE id = 300"],
        ["UPDATE rule_sets SET rules = 'decks=9' || id"],
    ],
)
def test_sums_follow_what_another_program_changes(folder, changes):
    for change in changes:
        sql(folder, change)
    with opened(folder) as lobby:
        assert_blocks_agree_with_rows(lobby)


def test_a_new_grade_counts_at_once_whether_or_not_it_can_be_saved(folder):
    with opened(folder) as lobby:
        before = from_blocks(lobby).without_edge
        with locked(folder):
            lobby.store.grades.write_edges({301: RoundEdge(0.5)})
            assert from_blocks(lobby).without_edge == before - 1
        lobby.store.tick(1)
        assert saved_blocks(folder) == [0, 2]
        assert assert_blocks_agree_with_rows(lobby).without_edge == before - 1


def test_a_second_window_saves_no_sums_of_rounds_that_may_yet_change(folder):
    sql(folder, "DELETE FROM sums")
    with opened(folder) as first, opened(folder) as second:
        from_blocks(second)
        first.store.grades.write_edges({301: RoundEdge(0.5)})
        first.store.close()
        second.store.tick(1)
        assert_blocks_agree_with_rows(second)


def test_a_rescued_file_keeps_no_sums_of_rounds_that_are_lost(folder):
    spoil(folder, overwrite(root_page(folder, "rounds")))
    with opened(folder) as lobby:
        assert "repaired" in lobby.store.notice
    assert saved_blocks(folder) == []


def test_missing_sums_are_saved_in_steps_and_by_an_idle_window(folder, monkeypatch):
    sql(folder, "DELETE FROM sums")
    monkeypatch.setattr(ledger, "_ROWS_A_STEP", 256)
    monkeypatch.setattr(ledger, "_LONG_HISTORY", 1)
    with opened(folder) as lobby:
        next(Ledger(lobby.store).stretches(None))
        assert saved_blocks(folder) == [0]
        session = Seated(lobby)
        session.grader.has_work = False  # a new grade would delete its block's sums
        session.work_in_background()
        assert saved_blocks(folder) == [0, 1]
        catch_up(session)
        assert saved_blocks(folder) == [0, 1, 2]
