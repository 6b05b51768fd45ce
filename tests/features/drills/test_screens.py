"""Sets of drills in the window."""

import re
from collections import Counter
from random import Random

import pytest

from game.analysis.questions import advise
from game.model import Move
from game.odds.results import Row, Situation
from game.odds.ups import is_a_total
from game.window.table.move_bar import MOVE_KEYS
from tests.store.saves import peek
from tests.window.audit import audit

STOOD_ON_13 = "10S KH 3D 9C"


@pytest.fixture(autouse=True)
def seeded_drills(monkeypatch):
    monkeypatch.setattr("game.features.drills.drill_set.SystemRandom", lambda: Random(1))


def answer(player, *, right, after=0):
    """Returns the position that was asked about."""
    player.step(after)
    position = player.shell.top.drill_set.position
    advice = advise(position)
    wrong = (move for move in position.moves if advice.is_mistake(move))
    player.tap(MOVE_KEYS[advice.analysis.best if right else next(wrong)])
    player.think()
    return position


def next_hand(player):
    player.tap("Enter")
    player.step(0)


def play_set(player, is_right=lambda number: True):
    asked = []
    while player.screen == "DrillScreen":
        asked.append(answer(player, right=is_right(len(asked)), after=2))
        next_hand(player)
    player.think()
    return asked


def test_a_drill_grades_at_once_uses_no_money_and_shades_the_chart(sit):
    player = sit("", "strip", speed="instant")
    player.press("F5")
    audit(player)
    assert not player.control("My mistakes").enabled
    player.click("Pairs")
    missed = answer(player, right=False)
    assert player.sees("Better to") and player.coach and player.sees("0 of 1")
    assert player.sees("comes back") and not player.sees("BANKROLL")
    audit(player)
    for _ in range(3):
        player.press("Enter")
        last = answer(player, right=True)
        assert not player.sees("back")
    assert last == missed and player.sees("Known after 2 more right answers")
    assert player.sees("3 of 4") and player.sees("Hand 4 of 20")
    player.press("Esc", "Esc", "F4")
    player.click("Chart: By my progress")
    player.think()
    assert player.sees("Getting there")
    audit(player)
    assert peek(player.lobby, "SELECT * FROM rounds") == []
    assert player.narration == ["Player has $500.00"]


def test_a_set_ends_with_its_score_its_pace_and_the_hands_missed(sit):
    player = sit("", "strip", speed="instant")
    player.press("F5", "3")
    asked = play_set(player, lambda number: number not in (0, 1))
    assert len(asked) == 20 and player.reads("score") == "18 of 20 right"
    assert re.fullmatch(r"2\.\d seconds", player.reads("figure.pace"))
    assert player.sees("2 hands that you missed")
    audit(player)
    player.click("missed.0")
    assert player.sees("What each move wins or loses")
    player.press("Esc")
    player.click("Drill these 2 hands")
    assert Counter(play_set(player)) == {asked[0]: 3, asked[1]: 3}
    assert player.sees("Not one miss")
    player.press("Esc")
    assert player.screen == "Train"


def test_a_stubborn_miss_does_not_fill_the_set_and_is_counted_each_time(sit):
    player = sit("", "strip", speed="instant")
    player.press("F5", "3")
    asked = Counter(play_set(player, lambda number: False))
    assert max(asked.values()) == 3
    assert player.reads("missed") == f"{len(asked)} hands that you missed, 20 times in all"


def test_a_set_of_misses_fits_its_page(sit):
    player = sit("", "house", speed="instant")
    player.press("F5", "4")
    drill_set = player.shell.top.drill_set
    drill_set.schedule.record = lambda situation, right: None  # so that none comes back
    play_set(player, lambda number: False)
    assert len(drill_set.missed) > 14
    audit(player)


def test_train_shows_the_share_of_the_cost_that_has_been_removed(sit):
    player = sit("", "strip", speed="instant")
    player.press("F5")
    assert not player.control("Mixed drill").enabled
    player.think()
    assert player.reads("removed") == "Learn the best move for every hand"
    assert not any(map(player.sees, ("known", " 0%", "$0.00")))
    schedule = player.shell.top._table_drills.schedule
    for cell, words in (((19, 6), "for every hand"), ((11, 6), "by 2%")):
        for _ in range(2):
            schedule.record(Situation(Row("hard", cell[0]), cell[1]), right=True)
        player.press("Tab")
        assert player.reads("removed").endswith(words)
    audit(player)


def test_the_mixed_drill_favours_what_costs_most(sit):
    player = sit("", "strip", speed="instant")
    player.press("F5")
    player.think()
    costs = player.shell.top._table_drills.costs()
    player.press("Enter")
    verdicts = player.shell.top.drill_set.verdicts
    play_set(player)
    usual = sum(costs.values()) / len(costs)
    assert sum(costs[each.situation] for each in verdicts) / 20 > 3 * usual
    assert len({each.situation.row.kind for each in verdicts}) > 1


def test_the_timer_is_off_until_chosen_and_then_a_slow_answer_is_a_miss(sit):
    player = sit("", "strip", speed="instant")
    player.press("F5", "1")
    player.step(60)
    player.think()
    assert player.sees("What is the best move?") and not player.sees("Time left")
    player.press("Esc")
    player.click("Timer: 5 s")
    player.tap("1")
    player.step(0)
    player.step(3.5)
    assert player.reads("timer") == "2 s"
    audit(player)
    player.step(1.6)
    player.shell.top.drill_set.choose(
        Move.HIT
    )  # the coach has not answered yet, but it is too late
    player.think()
    assert player.sees("Time is up") and player.sees("0 of 1") and player.coach
    assert player.shell.top.drill_set.verdict.answer is None


def test_my_mistakes_draws_on_the_history(sit):
    player = sit(STOOD_ON_13)
    player.press("5", "Enter", "S")
    player.think()
    player.press("F5")
    assert player.sees("1 to learn")
    player.click("My mistakes")
    assert player.shell.top.drill_set.position[1:3] == ((10, 3), 10)
    for _ in range(2):
        answer(player, right=True)
        player.press("Enter")
    answer(player, right=True)
    assert player.sees("now counts as known") and player.sees("See your score")


def test_my_mistakes_deals_a_hand_in_the_order_it_was_played(sit):
    player = sit("5S 7H 5H 10D 5D AC", "basic")  # ace first, it would end on soft 21
    player.press("5", "Enter", "H", "H", "S")
    player.think()
    player.press("F5")
    player.click("My mistakes")
    assert player.shell.top.drill_set.position.hand == (5, 5, 5, 1)


@pytest.mark.parametrize(
    ("table", "is_its_own"),
    [
        ("spanish", lambda position: position.is_doubled),
        ("free-bet", lambda position: position.has_token),
        ("exposure", lambda position: is_a_total(position.up)),
    ],
    ids=["spanish", "free-bet", "exposure"],
)
def test_the_other_games_drill_their_own_hands(sit, table, is_its_own):
    player = sit("", table, speed="instant")
    player.press("F5")
    player.think()
    audit(player)
    player.click({"spanish": "Rescues", "free-bet": "Token hands"}.get(table, "Hard totals"))
    player.think()
    audit(player)
    asked = play_set(player, lambda number: number % 4)
    assert any(map(is_its_own, asked)) and player.screen == "DrillResult"
    audit(player)
