from random import Random

import pytest

import crash_test
from tests.store.saves import sql, win


def test_a_few_kills_lose_nothing():
    assert crash_test.crash(4, Random(1))["kills"] == 4


def test_the_check_notices_a_round_that_was_shown_but_not_stored(tmp_path):
    saved = crash_test.read_saves(tmp_path)["house"]
    with pytest.raises(AssertionError, match="not stored"):
        crash_test.check(saved, ["Player has $500.00", "Player BETS $5"], saved)


def test_the_check_notices_a_gap_in_the_ledger(tmp_path):
    win(tmp_path, 3)
    sql(tmp_path, "DELETE FROM rounds WHERE id = 2")
    with pytest.raises(AssertionError, match="does not follow"):
        crash_test.read_saves(tmp_path)
