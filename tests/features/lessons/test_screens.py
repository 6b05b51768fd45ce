"""The lessons, and the words that the table explains."""

import pytest

from game.features.counting.lesson_keys import COUNTING
from game.features.lessons.parts import OTHER_GAMES
from game.features.lessons.reading import lesson
from game.features.tournaments.keys import LESSONS
from game.window.table.move_bar import MOVE_KEYS
from game.window.ui.outline import all_text
from tests.features.lessons.test_lessons import KEYS
from tests.store.saves import peek, sql
from tests.window.audit import audit


def learn(sit, key=None, **options):
    player = sit(speed="instant", **options)
    player.press("F2", "L", "L")
    if key in COUNTING:
        player.click("courses", "course.counting")
    if key in OTHER_GAMES:
        player.click("courses", "course.other games")
    if key in LESSONS:
        player.click("courses", "course.tournaments")
    if key:
        player.click(f"lesson.{key}")
    return player


def is_legible(player):
    """No sentence has been shrunk far to fit."""
    return all(text.style.size >= 15 for text in player.texts)


@pytest.mark.parametrize("key", KEYS)
def test_a_whole_lesson_by_keys_in_the_smallest_window(sit, key):
    player = learn(sit, key)
    for page in lesson(key).pages:
        player.press("T")
        assert player.reads("reply.words") == page.question.hint
        options = sorted(enumerate(page.question.options, 1), key=lambda each: each[1].is_right)
        for number, option in options:
            assert "go-on" not in [control.id for control in player.controls]
            player.press(str(number))
            lead = "Right" if option.is_right else "Not quite"
            assert player.element("reply").spoken == f"{lead}. {option.why}"
            audit(player)
        assert is_legible(player)
        assert all(each in all_text(player.app.page().root) for each in (page.title, "Lesson"))
        player.press("Enter")
    audit(player)
    if lesson(key).hands:
        player.press("Enter")
    for hand in lesson(key).hands:
        assert player.sees(hand.prompt if hand.played.moves else hand.afterword)
        player.press(*(MOVE_KEYS[move] for move in hand.played.moves))
        assert player.sees(hand.afterword)
        audit(player)
        player.press("Enter")
    assert player.sees("Course finished" if key in LESSONS else "Lesson finished")
    assert player.control(f"lesson.{key}").spoken.endswith("finished")
    audit(player)
    assert peek(player.lobby, "SELECT * FROM rounds") == []
    assert player.table.view.bankroll == 500_00


def test_the_list_of_courses_marks_the_open_one_and_shows_progress(sit):
    player = learn(sit, "last-bet")
    player.press(*["Right"] * 6)
    player.click("courses")
    assert [each.id for each in player.controls if each.chosen] == ["course.tournaments"]
    assert player.reads("course.basics.progress") == "9 lessons"
    assert player.reads("course.tournaments.progress") == "1 of 1 done"
    player.click("course.tournaments")
    assert player.sees("Page 7 of 7"), "choosing the open course changes nothing"
    player.click("courses", "course.counting")
    assert player.sees("COUNTING · LESSON 1")


def test_a_wrong_move_at_the_table_is_explained_and_not_made(sit):
    player = learn(sit, "doubling")
    player.click(*["turn.next"] * 4, "Play the hands", "Stand")
    player.think()
    assert (
        player.coach
        == "Try again. Doubling is better. One more card wins more often than it loses."
    )
    assert "was not made" in player.shell.top.summary() and player.shell.top.hand.view.is_open
    player.press("E")
    assert player.sees("better than standing")
    player.press("Esc")
    player.click("Double")
    assert player.sees("You win $20")
    assert not player.coach


def test_the_place_in_each_lesson_is_saved(sit, tmp_path):
    player = learn(sit, "soft-hands", folder=tmp_path)
    player.press(*["Right"] * 4, "Enter", "H", "S")
    player.lobby.store.close()
    player = learn(sit, folder=tmp_path)
    assert player.sees("LESSON 3") and player.control("play").label == "Go on with hand 2"
    player.click("lesson.goal")
    player.press("Right")
    player.click("lesson.soft-hands")
    assert player.sees("Page 5 of 5")
    player.click("lesson.goal")
    assert player.sees("Page 2 of 6")


@pytest.mark.parametrize("step", ["99", "-1", "'two'"])
def test_a_spoilt_place_starts_the_lesson_again(sit, tmp_path, step):
    player = learn(sit, folder=tmp_path)
    player.press("Right")
    player.lobby.store.close()
    sql(tmp_path, f"UPDATE lessons SET step = {step}")
    assert learn(sit, folder=tmp_path).sees("Page 1 of 6")


def test_a_finished_lesson_stays_finished_and_the_next_one_opens(sit):
    player = learn(sit, "goal")
    player.press(*["Right"] * 5, "Enter")
    for hand in lesson("goal").hands:
        player.press(*(MOVE_KEYS[move] for move in hand.played.moves), "Enter")
    player.press("Left", "Esc")
    player.press("L")
    assert player.reads("lessons.progress") == "1 of 9 done"
    audit(player)
    player.press("L")
    assert player.sees("LESSON 2") and player.control("lesson.goal").spoken.endswith("finished")


def test_a_stop_offers_its_lesson_on_its_card(sit):
    player = sit(speed="instant")
    player.press("F7", "Enter", "L")
    assert player.sees("LESSON 2")
    player.press(*["Right"] * 6, "Enter")  # an arrow too many does not change what Enter does
    for hand in lesson("hit-or-stand").hands:
        player.press(*(MOVE_KEYS[move] for move in hand.played.moves), "Enter")
    player.step(1)
    player.click("Back to the Tour")
    player.step(1)
    player.press("Enter")
    assert player.table.view.spots and not player.sees("Lesson")


@pytest.mark.parametrize(
    ("table", "name"),
    [("free-bet", "Free Bet"), ("strip game=spanish", "Spanish"), ("strip", "The goal")],
)
def test_help_opens_the_lesson_on_the_game_in_play(sit, table, name):
    player = sit("", *table.split())
    player.press("F1", "L")
    assert player.reads("lesson").lower().endswith(name.lower())
