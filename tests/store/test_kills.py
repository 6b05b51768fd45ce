from random import Random

import pytest

import crash_test
from tests.store.saves import sql, win


def test_a_few_kills_lose_nothing():
    assert crash_test.crash(4, Random(1))["kills"] == 4


@pytest.mark.slow
def test_a_few_kills_lose_nothing_of_the_other_games():
    counts = crash_test.crash(6, Random(1), venues=["spanish", "free-bet", "exposure"])
    assert counts["kills"] == 6


def test_a_few_kills_lose_nothing_of_a_tournament():
    counts = crash_test.crash(3, Random(1), list(crash_test.TOURNAMENTS))
    assert counts["in a tournament"] == 3 and counts["bets shown in tournaments"]


@pytest.mark.parametrize(
    ("shown", "stored", "complaint"),
    [
        (["Ann: Bet $10", "Bo: Secret bet"], ("Ann: Bet $10",), "shown but not stored"),
        (["Ann: Bet $10", "Bo: Bet $25"], ("Ann: Bet $10", "Bo: Bet $20"), "shown but not stored"),
        ([], ("Ann: Bet $15",), "has changed"),
        (["Ann: Bet $10", "Ann BETS $10"], ("Ann: Bet $10",), "shown but not stored"),
    ],
)
def test_the_check_notices_a_tournaments_bet_that_is_lost_or_changed(shown, stored, complaint):
    before = crash_test.Saved([], [], is_open=False, waiting_bets=("Ann: Bet $10",))
    with pytest.raises(AssertionError, match=complaint):
        crash_test.check(before, shown, before._replace(waiting_bets=stored))


def test_the_check_notices_a_round_that_was_shown_but_not_stored(tmp_path):
    saved = crash_test.read_saves(tmp_path)["house"]
    with pytest.raises(AssertionError, match="not stored"):
        crash_test.check(saved, ["Player has $500.00", "Player BETS $5"], saved)


def test_the_check_notices_a_gap_in_the_ledger(tmp_path):
    win(tmp_path, 3)
    sql(tmp_path, "DELETE FROM rounds WHERE id = 2")
    with pytest.raises(AssertionError, match="does not follow"):
        crash_test.read_saves(tmp_path)
