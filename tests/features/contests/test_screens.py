"""What every contest shares in the window."""

import pytest

from tests.features.contests.playing import enter, finish, play_rounds
from tests.features.contests.sessions import standing
from tests.store.saves import LOSS, opened
from tests.window.audit import audit


@pytest.mark.parametrize("key", ["tour-01", "day-2026-12-25"])
def test_a_function_key_leads_on_from_a_result(sit, key):
    player = sit(speed="instant")
    finish(player, key)
    assert player.screen.endswith("Result")
    player.press("F9")
    player.step(5)
    assert player.screen == "Awards"


def test_all_time_leaves_out_the_chips_of_a_match(sit):
    player = sit(LOSS, speed="instant")
    player.press("2", "0", "Enter", "S")
    enter(player, "day-2026-12-25")
    play_rounds(player, standing, rounds=5)
    player.press("F3")
    player.click("Scope: All time", "Tab: Review")
    player.think()
    assert player.reads("headline") == "Why you are $20.00 down"
    assert player.sees("the Tour and days’ deals are left out")
    player.click("Tab: Statistics")
    player.think()
    assert player.sees("1 Rounds 0 Won 1 Lost 0 Pushed")


@pytest.mark.parametrize(("key", "button"), [("F7", "start"), ("F8", "play")])
def test_a_second_window_says_why_it_plays_no_contest(sit, tmp_path, key, button):
    with opened(tmp_path):
        player = sit(folder=tmp_path)
        player.press(key)
        assert not player.control(button).enabled and player.sees("another window is using")
        player.press("Enter")
        assert sum("another window is using" in words for words in player.words) == 1
        audit(player)
        enter(player, "day-2026-12-25")
        assert player.table.name == "house"
