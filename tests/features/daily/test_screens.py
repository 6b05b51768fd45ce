"""Today's deal and its calendar in the window."""

from datetime import date

import pygame
import pytest

from tests.features.daily.playing import enter, finish, grant, play_rounds
from tests.features.daily.sessions import by_the_chart, standing
from tests.store.saves import LOSS, locked, opened
from tests.window.audit import audit


@pytest.fixture(autouse=True)
def christmas(monkeypatch):
    monkeypatch.setattr("game.features.daily.days.today", lambda: date(2026, 12, 25))


def test_todays_deal_is_scored_shared_and_marked_on_the_calendar(sit, monkeypatch, tmp_path):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player = sit(speed="instant", folder=tmp_path)
    player.press("F2", "D")
    assert player.reads("day") == "25 Dec 2026" and not player.control("later").enabled
    assert "day.2026-12-26" not in [control.id for control in player.controls]
    audit(player)
    player.press("Enter")
    player.step(1)
    player.press("Enter", "T")
    assert player.sees("has no hints")
    player.press("F4")
    player.think()
    assert player.sees("played without help") and not player.sees("Hard totals")
    player.press("Esc")
    finish(player)
    assert (player.reads("title"), player.reads("about")) == ("1,000 points", "Gold medal")
    assert player.reads("did") == "You played every hand right."
    assert "more than copying the dealer" in player.reads("gain")
    assert not player.sees("Starting hands")
    audit(player)
    player.press("C")
    assert copied == [
        "Charlie Blackjack: Deal of 25 Dec 2026\n■■■■■■■■■■ 10 of 10 hands right\n"
        "1,000 of 1,000 points · Gold medal"
    ]
    player.press("R")
    assert player.sees("this try does not count")
    finish(player, choose=standing)
    assert player.sees("The first try is the one that counts: 1,000 points")
    assert "less than copying the dealer" in player.reads("gain")
    player.press("Esc")
    assert player.reads("day.2026-12-25.state") == "1,000"
    audit(player)
    player.press("PageUp", "Up", "Enter")
    assert player.lobby.game.name == "day-2026-11-23"


@pytest.mark.parametrize(
    ("cost", "in_the_lobby", "on_the_calendar"),
    [(202_22, "900 points · Silver", "900"), (0, "1,000 points · Gold", "1,000")],
)
def test_a_days_score_is_shown_in_points(sit, cost, in_the_lobby, on_the_calendar):
    player = sit()
    grant(player, date(2026, 12, 25), "-" + "+" * 9 if cost else "+" * 10, cost)
    player.press("F2")
    assert player.element("today.state").lines == (in_the_lobby,)
    audit(player)
    player.press("D")
    assert player.element("day.2026-12-25.state").lines == (on_the_calendar,)
    audit(player)


def test_the_calendar_moves_on_at_midnight(sit, monkeypatch):
    player = sit()
    player.press("F8")
    monkeypatch.setattr("game.features.daily.days.today", lambda: date(2026, 12, 26))
    player.step()
    assert player.reads("day.2026-12-26.state") == "Today" and player.reads("day") == "26 Dec 2026"
    assert player.reads("day.2026-12-25.state") == ""


def test_the_arrows_go_by_days_and_weeks_and_stop_at_today(sit):
    player = sit()
    player.press("F8")
    days = []
    for key in ("Right", "Down", "Up", *["Left"] * 5, "Right", "Down", "Down"):
        player.press(key)
        days.append(int(player.reads("day").split()[0]))
    assert days == [25, 25, 18, 17, 16, 15, 14, 13, 14, 21, 21]
    player.press("Up", "Up", "Up")
    assert player.reads("day") == "30 Nov 2026"
    player.press("Right")
    assert player.reads("day") == "1 Dec 2026"


def test_a_function_key_leads_on_from_a_result(sit):
    player = sit(speed="instant")
    finish(player, "day-2026-12-25")
    assert player.screen.endswith("Result")
    player.press("F9")
    player.step(5)
    assert player.screen == "Awards"


def test_all_time_leaves_out_the_chips_of_a_deal(sit):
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
def test_a_second_window_says_why_it_plays_no_stop_or_deal(sit, tmp_path, key, button):
    with opened(tmp_path):
        player = sit(folder=tmp_path)
        player.press(key)
        assert not player.control(button).enabled and player.sees("another window is using")
        player.press("Enter")
        assert sum("another window is using" in words for words in player.words) == 1
        audit(player)
        enter(player, "day-2026-12-25")
        assert player.table.name == "house"


def test_the_score_only_goes_up_and_each_hand_says_what_it_scored(sit, tmp_path):
    player, scores = sit(speed="instant", folder=tmp_path), [0]
    enter(player, "day-2026-12-25")
    for choose in (by_the_chart, *[standing] * 7, by_the_chart, by_the_chart):
        play_rounds(player, choose, rounds=1)
        player.think()
        scores.append(player.shell.session.mode.points)
        assert player.reads("points") == str(scores[-1])
        is_right = scores[-1] > scores[-2]
        assert player.coach or player.sees("100 points" if is_right else "does not score in full")
    assert scores == sorted(scores) and scores[1] == 100
    assert all(each % 100 == 0 for each in scores)
    finish(player)
    wrong = 10 - scores[-1] // 100
    given_back = max(50 * wrong - player.shell.session.mode.so_far.given_up // 25, 0)
    assert player.reads("title") == f"{scores[-1] + given_back} points"
    player.press("Esc", "Esc")
    assert player.screen == "LobbyScreen"


def test_a_month_of_medals_wins_a_trophy(sit):
    player = sit()
    for day in range(1, 15):
        grant(player, date(2026, 12, day))
    grant(player, date(2026, 12, 15), "-" * 10, 300_00)
    player.press("F8")
    assert player.reads("trophy").endswith("You have 14 medals in December.")
    assert player.control("day.2026-12-01").spoken == "1 Dec 2026: 1,000 points. Gold medal"
    grant(player, date(2026, 12, 16))
    player.press("Left")
    assert player.reads("trophy").startswith("You won the December trophy")
    audit(player)


def test_practice_says_that_its_hands_are_not_the_days_and_shares_nothing(sit):
    player = sit(speed="instant")
    player.press("F8")
    assert player.sees("not the day’s own") and not player.sees("for everyone")
    finish(player, "day-2026-12-25")
    assert not player.control("copy").enabled


def test_the_next_hand_waits_while_nothing_is_saved(sit, tmp_path):
    player = sit(speed="instant", folder=tmp_path)
    enter(player, "day-2026-12-25")
    with locked(tmp_path):
        play_rounds(player, rounds=1)
        player.step(1)
        player.press("Enter")
        assert not player.table.view.is_open and player.sees("must wait while another program")
    player.step(2)
    player.step(2)
    player.press("Enter")
    assert player.table.view.is_open
