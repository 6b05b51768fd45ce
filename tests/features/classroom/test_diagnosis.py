import json
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from tests.features.classroom import planted
from tests.features.classroom.school import FOUR_RESULTS, ROOT, handed_out

STUDENTS = Path(__file__).parent / "students"


def run_student(school, name, spare=False):
    school.write("test.in", handed_out(spare=spare))
    subprocess.run([sys.executable, STUDENTS / f"{name}.py"], capture_output=True, check=False)
    (row,) = school.rows("test.out").values()
    return row


@pytest.mark.parametrize("spare", [False, True])
def test_each_mistake_alone_is_named(school, spare):
    text, mistakes = handed_out(spare=spare), planted.ALL if spare else planted.WITHOUT_SPARE_CARDS
    school.write("test.in", text)
    for each in mistakes:
        school.write(f"class/{each}.out", planted.results(text, each))
    rows = school.rows("class")
    assert {name: row["mistakes"] for name, row in rows.items()} == {m: [m] for m in mistakes}
    for each in mistakes:
        assert rows[each]["wrong"] == len(planted.wrong_numbers(text, each))


def test_of_two_mistakes_both_are_named_unless_one_hides_the_other(school):
    text = handed_out(spare=True)
    school.write("test.in", text)
    pairs = {" ".join(pair): pair for pair in combinations(planted.ALL, 2)}
    for one_rule_twice in combinations(planted.NEED_SPARE_CARDS, 2):
        del pairs[" ".join(one_rule_twice)]
    del pairs["dealer-chases dealer-stands-16"]  # a dealer who only chases does both
    for name, pair in pairs.items():
        school.write(f"class/{name}.out", planted.results(text, *pair))
    for name, row in school.rows("class").items():
        answers = planted.results(text, *pairs[name])
        enough = [[each] for each in pairs[name] if planted.results(text, each) == answers]
        explanations = [row["mistakes"] + more for more in row.get("one_of", [[]])]
        assert set((enough or [pairs[name]])[0]) in map(set, explanations), (name, row)


@pytest.mark.parametrize("spare", [False, True])
@pytest.mark.parametrize(
    ("student", "mistakes"), [("right", []), ("two_mistakes", ["natural-pays-even", "no-charlie"])]
)
def test_programs_as_students_write_them(school, student, mistakes, spare):
    row = run_student(school, student, spare)
    assert row["mistakes"] == mistakes
    assert (row["passed"] == 40) == (student == "right")


def test_a_loop_over_the_card_line_is_no_mistake_until_there_are_spare_cards(school):
    row = run_student(school, "loop")
    assert row["mistakes"] == ["ties-lose"]
    assert "takes_spare_cards" not in row
    row = run_student(school, "loop", spare=True)
    assert row["takes_spare_cards"]
    assert set(row["mistakes"]) <= {"ties-lose"}  # the spare cards may break every tie


def test_a_mistake_that_is_not_known_gets_no_diagnosis(school):
    row = run_student(school, "unknown")
    assert row["wrong"] > 0
    assert row["mistakes"] == []
    assert "No known mistake explains the wrong lines." in school.grade("test.out")


def test_a_program_that_crashes_half_way_is_told_where(school):
    row = run_student(school, "crashes")
    assert (row["passed"], row["missing"], row["mistakes"]) == (20, 20, [])
    assert "The results stop before #21" in school.grade("test.out")


def test_floats_and_debugging_lines_are_no_mistakes(school):
    row = run_student(school, "floats")
    whole_wins = [
        line for line in planted.results(handed_out()) if "Player" in line and "." not in line
    ]
    assert (row["slips"], row["wrong"], row["other_lines"]) == (len(whole_wins), 0, 40)
    assert row["mistakes"] == []


def test_a_mistake_that_a_right_line_contradicts_is_not_named(school):
    text = handed_out()
    school.write("test.in", text)
    right, wrong = planted.results(text), planted.results(text, "ties-lose")
    first = next(at for at in range(40) if right[at] != wrong[at])
    row = school.row_for(wrong[: first + 1] + right[first + 1 :])
    assert row["wrong"] == 1
    assert "ties-lose" not in str(row)


def test_a_slip_still_counts_towards_the_diagnosis(school):
    school.write("test.in", handed_out())
    lines = [line.lower() for line in planted.results(handed_out(), "ties-win")]
    row = school.row_for(lines)
    assert (row["passed"], row["mistakes"]) == (0, ["ties-win"])


def test_where_the_file_cannot_tell_two_mistakes_apart_neither_is_guessed(school):
    school.write("test.in", "#1 - Test 1\n10, p10H, d02S, p10C, d03S, d04S, d02H, d07D\n")
    row = school.row_for("#1-Player-10")
    assert row["mistakes"] == []
    assert sorted(row["one_of"]) == [["no-charlie"], ["no-dealer-charlie"]]


def test_the_table_and_its_rules_make_the_key(school):
    school.write("ada.out", FOUR_RESULTS.replace("22.5", "18"))
    assert school.rows("ada.out", "--rule", "blackjack=6:5")["ada"]["passed"] == 4
    assert school.rows("ada.out")["ada"]["passed"] == 3


def test_with_no_submission_it_says_what_a_file_would_catch(school):
    caught = {
        row["mistake"]: row["scenarios"]
        for row in map(json.loads, school.grade("--json").splitlines())
        if row["caught"]
    }
    assert caught["ties-lose"] == caught["ties-win"] == ["3"]
    assert caught["whole-dollars"] == ["2"]
    assert "no-charlie" not in caught
    before, missed = school.grade().split("Missed")
    assert f"would catch {len(caught)} of the 17 known mistakes" in before
    assert "ties-lose" in before and "no-charlie" in missed and "ties-lose" not in missed


def test_our_own_file_catches_all_that_it_can_without_spare_cards(school):
    rows = map(json.loads, school.run("grade", str(ROOT / "test.in"), "--json").splitlines())
    assert {row["mistake"] for row in rows if row["caught"]} >= set(planted.WITHOUT_SPARE_CARDS)
    text = (ROOT / "test.in").read_text("utf-8")
    at_the_house_table = text.split("\ntable:")[0] + text.split("\ntable: house")[-1]
    for each in planted.WITHOUT_SPARE_CARDS:
        assert planted.wrong_numbers(at_the_house_table, each), each
