"""The counter's workshop, and counting at the table."""

import re
from math import floor
from types import SimpleNamespace

import pygame
import pytest

from game.analysis.questions import advise
from game.features.counting.methods import Method
from game.features.counting.plays import Plays
from game.features.counting.reckoning import DecksLeft, Reckoning
from game.features.counting.simulation import Simulations
from game.features.counting.systems import SYSTEMS
from game.model import parse_cards
from game.window.table.move_bar import MOVE_KEYS
from game.window.ui.outline import all_text
from tests.choices import choose
from tests.features.counting.test_count_keeper import SMALL, TWELVE_V_3
from tests.store.saves import WIN
from tests.window.audit import audit


def workshop(sit, cards="", table="strip", *changes, **settings):
    player = sit(cards, table, *changes, speed="instant", **settings)
    player.press("F5", "C")
    player.think()
    return player


def test_someone_who_only_plays_meets_no_word_of_counting(sit):
    player = sit(WIN, "strip", speed="instant")
    for keys in ("", "5 Enter", "S", "F4", "F2", "Esc Esc", "F3 Tab Tab Tab Enter"):
        player.press(*keys.split())
        player.think()
        assert not re.search(
            r"(?i)counting|the count\b|count [+−0]|sit out|new shoe|ind(ex|ices)|hi-lo",
            " ".join(player.words),
        )


def test_the_count_follows_the_cards_that_show_and_resets_at_the_shuffle(sit):
    player = sit("5S 6H 4D 3C 9H KD  " + WIN, "downtown", "penetration=5", "max-hands=1")
    player.press("F5", "C")
    player.click("Show the count: On")
    player.press("Esc", "Esc")
    player.tap("5", "Enter")
    assert player.sees("Running 0")
    player.settle()
    assert player.sees("Running +3  ·  True +1 Hi-Lo, 2 decks left")  # not the hole card
    player.press("H")
    player.tap("S")
    assert player.sees("Running +3")
    player.think()
    assert player.sees("Running +3")  # the 3 in the hole and the king
    assert player.sees("A shuffle comes next Next: house edge")
    audit(player)
    player.press("Enter")
    assert player.sees("Running −2")


@pytest.mark.parametrize(
    ("system", "words"), [("ko", "Running count −17"), ("halves", "Running +3.5  ·  True 0")]
)
def test_the_count_is_the_chosen_systems_and_survives_a_restart(sit, tmp_path, system, words):
    first = sit("5S 6H 4D 3C", "basic", folder=tmp_path, show_count=True, count_system=system)
    first.press("5", "Enter")
    first.lobby.store.close()
    assert sit("", "basic", folder=tmp_path).sees(words)


def test_the_house_table_has_no_count_and_says_why(sit):
    player = sit(show_count=True, casino_mode=True)
    player.press("5", "Enter")
    assert not player.sees("Running") and player.sees("Dealer shows")
    player.press("F5", "C")
    audit(player)
    for name in ("Quiz: On", "planner", "indices", "index-drill"):
        assert "shuffles after every round" in player.control(name).refusal
    player.press("Esc", "Esc", "S", "F5", "C", "S")
    assert player.table.name == "strip" and player.control("planner").enabled


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [("- 1 0", "Right: the count is −10."), ("Down Down", "8 too high"), ("Up 3", "13 too high")],
)
def test_the_quiz_comes_every_five_rounds_before_the_bet(sit, keys, verdict):
    player = sit(WIN * 6, "basic", speed="instant", count_quiz=True, show_count=True)
    player.press("5", *["Enter", "S"] * 5, "7")
    assert not player.sees("Running") and player.sees("The quiz comes before the bet")
    audit(player)
    player.tap("Enter", "Enter", "Enter")
    assert player.sees("Type it, or use the buttons.")
    player.press(*keys.split(), "Enter")
    assert player.sees(verdict)
    audit(player)
    player.click("Go on")
    assert player.sees("Running −10") and not player.table.view.is_open
    player.press("9", "Enter")
    assert player.table.view.bet == 9_00


def test_a_missed_index_play_reaches_the_coach_and_the_review(sit):
    player = workshop(sit, SMALL + TWELVE_V_3)
    player.click("Grade my moves by: Top plays")
    player.press("Esc", "Esc", "5", *["Enter", "H", "H", "S"] * 3, "Enter", "H")
    player.think()
    assert "The true count is +5, at or above the index of +2" in player.coach
    audit(player)
    player.press("F3")
    player.click("Tab: Review")
    player.think()
    assert player.sees("12 against a 3") and "at +5, 1" in player.reads("by-count")
    audit(player)


@pytest.mark.parametrize(("table", "changes"), [("strip", ()), ("house", ("penetration=60",))])
def test_the_strategy_screen_and_its_page_show_the_index_plays(sit, tmp_path, table, changes):
    player, pages = sit("", table, *changes, speed="instant"), []
    for plays in (Plays.NONE, Plays.ALL):
        choose(player.lobby, index_plays=plays)
        player.press("F4")
        player.think()
        audit(player)
        sign = player.reads("hard.12.2")
        player.press("P", "P")
        path = player.reads("ask").removeprefix("Saved for printing as ")
        pages.append(pygame.image.tobytes(pygame.image.load(path), "RGB"))
        player.press("Esc")
    assert sign in ("S3", "S4") and pages[0] != pages[1]
    player.press("F4", "I")
    assert player.sees(f"12 v 2 Stand at +{sign[1]} or more Hit")


def figure(player, name):
    return float(re.search(r"[\d.,]+", player.reads(f"figure.{name}"))[0].replace(",", ""))


def test_the_planner_proposes_a_ramp_and_answers_each_change_at_once(sit, tmp_path):
    player = workshop(sit, folder=tmp_path, show_count=True)
    player.press("B")
    player.think()
    assert player.sees("This plan wins") and player.reads("step.0.count") == "Below +1"
    risk, swing = figure(player, "risk"), figure(player, "sd")
    player.press("B")
    player.type("2,500")
    player.press("Enter")
    assert figure(player, "risk") / 100 == pytest.approx((risk / 100) ** 0.5, abs=0.02)
    player.click("Hours: 1,000")
    audit(player)
    player.click("step.0.bet.lower")
    assert player.control("step.0.bet").label == "Sit out" and figure(player, "sd") < swing
    player.click("step.0.bet")
    player.type("4")
    assert player.sees("below the table’s minimum, $5") and not player.control("use").enabled
    player.type("00")
    player.press("Enter")
    assert player.sees("This plan loses") and player.reads("figure.risk") == "100%"
    audit(player)
    player.press("F")
    player.lobby.store.close()
    player = sit("", "strip", folder=tmp_path)
    assert player.sees("Your plan bets $400")
    player.press("F5", "C", "B", "P", "Enter")
    player.think()
    assert player.control("step.0.bet").label == "$5" and player.sees("needs a bankroll of")


def test_the_planner_proposes_sitting_out_and_paces_the_hours_by_the_seats(sit):
    player = workshop(sit, show_count=True)
    player.press("B")
    player.think()
    assert player.sees("In 209 rounds") and player.sees("you have only $500")
    player.press("P")
    player.click("Sit out the poor counts: On", "Replace my bets")
    player.think()
    assert player.control("step.0.bet").label == "Sit out" and player.sees("In 139 rounds")
    hourly = figure(player, "hour")
    player.click("Seats in play: 5", "Hours: 1,000")
    assert figure(player, "hour") == pytest.approx(hourly * 70 / 139, abs=0.02)
    assert figure(player, "score") == pytest.approx(1e6 / figure(player, "n0"), rel=0.01)
    assert 0.9 * figure(player, "risk") < figure(player, "trip") <= figure(player, "risk")
    audit(player)
    player.press("F", "Esc", "Esc", "Esc")
    assert player.sees("Sit out, or alone bet $5")


def test_steps_can_be_added_moved_and_removed_but_never_share_a_count(sit):
    player = workshop(sit)
    player.press("B")
    player.think()
    planner = player.shell.top.planner
    while planner.plan.ramp.steps:
        player.step(1)
        player.click("step.1.remove")
    player.press(*"A" * 7)
    assert planner.plan.ramp.written() == "5,1:10,2:15,3:20,4:25,5:30,6:35"
    audit(player)
    player.click("step.1.count.raise", "step.1.count.lower", "step.6.count.raise")
    assert planner.plan.ramp.written() == "5,0:10,2:15,3:20,4:25,5:30,7:35"


def test_the_planner_shows_progress_and_can_be_cancelled(sit):
    player = workshop(sit)
    state = {"tallies": None, "progress": 0.0, "has_stopped": False, "failure": None}

    def simulate(job):
        running = SimpleNamespace(job=job, **state)
        running.cancel = lambda: setattr(running, "has_stopped", True)
        return running

    player.shell.session.service(Simulations).start = simulate
    player.press("B")
    player.shell.top.planner.simulation.progress = 0.4
    player.step()
    assert player.reads("progress") == "40%"
    audit(player)
    player.click("Cancel")
    assert player.sees("You cancelled it")
    audit(player)
    player.press("Enter")
    assert player.reads("progress") == "0%"


@pytest.mark.parametrize("system", ["hi-lo", "ko"])
def test_a_set_of_index_plays_goes_by_the_count_that_is_given(sit, system):
    player = workshop(sit, count_system=system)
    player.press("4")
    drill_set = player.shell.top.drill_set
    counted = SYSTEMS[system].reckoned(Reckoning(DecksLeft.HALF))
    for number in range(20):
        position = drill_set.position
        given = int(player.reads("given").split()[-1].replace("−", "-"))
        assert given == counted.count(position.unseen)
        call = advise(position, Method(counted, Plays.TOP)).call
        index = re.search(r"the index of (\S+) for", call.reason)[1]
        assert abs(given - int(index.replace("−", "-"))) <= 2
        wrong = next(move for move in position.moves if move is not call.move)
        audit(player)
        player.press(MOVE_KEYS[wrong if number == 19 else call.move])
        player.think()
        assert f"so {'say no' if call.move == 'decline' else call.move}." in player.coach
        player.press("Enter")
    assert player.sees("19 of 20 right")
    audit(player)
    player.press("D")
    assert player.reads("given")


def keys_for(number):
    return list(f"{number:g}")


@pytest.mark.parametrize(
    ("rounding", "rounded"),
    [("down", floor), ("truncate", int), ("nearest", lambda x: floor(x + 0.5))],
)
def test_the_true_count_is_divided_and_rounded_as_chosen(sit, rounding, rounded):
    player = workshop(sit, count_system="halves", rounding=rounding)
    player.press("3")
    for number in range(10):
        running, decks = re.findall(r"[−+]?\d[\d.]*", player.reads("ask"))
        answer = rounded(float(running.replace("−", "-")) / float(decks))
        player.press(*keys_for(answer + (number == 0)), "Enter")
        assert (player.reads("verdict") == "Right") == (number > 0)
        player.press("Enter")
    player.press("Esc")
    assert player.sees("9 of your last 10 right")


@pytest.mark.parametrize(
    ("table", "decks_left", "decks", "step"),
    [
        ("strip", "half", 6, 0.5),
        ("strip", "whole", 6, 1),
        ("downtown", "exact", 2, 0.25),
        ("downtown", "half", 2, 0.5),
        ("downtown", "whole", 6, 1),
    ],
)
def test_the_decks_left_are_judged_from_the_tray(sit, table, decks_left, decks, step):
    player = workshop(sit, table=table, decks_left=decks_left)
    player.press("2")
    for _ in range(10):
        played = player.shell.top.drill.question.discards / 52
        assert abs(int(re.search(r"\d+", player.reads("tray"))[0]) - 100 * played / decks) <= 2.5
        player.press(*keys_for(round((decks - played) / step) * step), "Enter")
        assert player.reads("verdict") == "Right"
        player.press("Enter")


@pytest.mark.parametrize(
    ("length", "cards", "turns"),
    [("A deck", "Ones", 52), ("A deck", "Pairs", 26), ("A whole shoe", "Pairs", 156)],
)
def test_cards_are_counted_down_against_the_clock(sit, length, cards, turns):
    player = workshop(sit)
    player.press("1")
    player.click(f"Length: {length}", f"Cards: {cards}")
    player.step(1)
    player.tap("Enter")
    count = 0
    for _ in range(turns):
        names = re.findall(r"(\w+) of", player.reads("card"))
        count += sum(name in ("two", "three", "four", "five", "six") for name in names)
        count -= sum(name in ("ten", "jack", "queen", "king", "ace") for name in names)
        player.step(20 / turns - 1 / 60)
        player.tap("Space")
    player.tap("Space")  # one too many is held back
    player.press(*keys_for(count), "Enter")
    assert player.sees("Right: the count") and player.sees("20.0 seconds, which is your best")
    player.press("Esc", "Esc")
    assert player.sees("1 of your last 1 right; best 20.0 s")


def test_a_paced_countdown_skips_no_card(sit, monkeypatch):
    cards = parse_cards("2S 3S KS 8S 4S")
    monkeypatch.setattr(
        "game.features.counting.screens.countdown.countdown_cards", lambda decks, source: cards
    )
    player = workshop(sit, table="house", count_system="halves")
    player.press("1")
    player.click("Pace: 1.6 s")
    player.tap("Enter")
    for number in range(1, 6):
        player.step(1.5)
        assert player.sees(f"{number} of 5 cards")
        audit(player)
        player.step(5)
    player.click("+0.5", "+0.5", "+0.5", "Check")
    assert player.sees("Right: the count is +1.5.")


def test_the_counting_course_is_apart_from_the_basics(sit):
    player = workshop(sit)
    player.press("L")
    assert "Keeping the count" in all_text(player.app.page().root)
    player.click("courses", "course.basics")
    assert player.sees("Get closer to 21")


def test_a_counter_is_told_that_another_game_has_no_count(sit):
    player = sit("", "spanish", show_count=True, index_plays="top", speed="instant")
    assert player.sees("No count here") and not player.sees("Running")
    player.press("5", "Enter")
    assert player.table.strategy is None
    player.press("F5", "C")
    player.think()
    assert player.sees("The counting tools do not cover Spanish") and not player.sees("correlation")
    assert not any(player.control(name).enabled for name in ("indices", "planner", "true-count"))
    audit(player)
