import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.features.classroom import planted
from tests.features.classroom.school import ROOT, handed_out

CARD = r"[pd](0[1-9]|1[0-3])[CDHS]"
FILES = [(1, False), (2, False), (1, True), (2, True)]
SWEEP = [pytest.param(seed, seed % 2 > 0, marks=pytest.mark.slow) for seed in range(3, 23)]


@pytest.mark.parametrize(("seed", "spare"), FILES + SWEEP)
def test_a_file_is_plain_and_exposes_each_mistake_twice(school, seed, spare):
    text = handed_out(seed, spare)
    lines = text.splitlines()
    assert lines[::2] == [f"#{n} - Test {n}" for n in range(1, 41)]
    for line in lines[1::2]:
        assert re.fullmatch(rf"[1-9]\d*(, {CARD}){{4,}}", line)
        bet, *cards = line.split(", ")
        assert int(bet) <= 500
        assert len({card[1:] for card in cards}) == len(cards)
    school.write("test.in", text)
    assert school.run("test", "test.in", "-o", "-").splitlines() == planted.results(text)

    mistakes = planted.ALL if spare else planted.WITHOUT_SPARE_CARDS
    wrong = {each: planted.wrong_numbers(text, each) for each in planted.ALL}
    assert [each for each in mistakes if len(wrong[each]) < 2] == []
    # Whatever a round of one of these shows, another mistake gets it wrong too.
    shared = {
        *("natural-pays-even", "natural-adds-stake", "whole-dollars", "ties-lose", "ties-win"),
        *("no-dealer-charlie", "dealer-hits-soft-17"),
    }
    for each in set(mistakes) - shared:
        others = set().union(*(numbers for other, numbers in wrong.items() if other != each))
        assert wrong[each] - others, each


def test_only_spare_adds_cards_that_a_right_dealer_leaves():
    def leaves_cards(text):
        for line in text.splitlines()[1::2]:
            pile = [int(rank) for rank in re.findall(r"d(\d\d)", line)]
            if len(pile) > 2 and not planted.dealer_draws(pile[:-1], 0, set()):
                return True
        return False

    assert not leaves_cards(handed_out())
    assert leaves_cards(handed_out(spare=True))


def test_a_seed_gives_its_own_file_and_the_order_tells_nothing(school):
    assert school.run("generate", "--seed", "1") == handed_out(1) != handed_out(2)
    assert school.errors == ""
    first_results = {planted.results(handed_out(*file))[0].split("-")[1] for file in FILES}
    face_first = [
        "1" in map(str, planted.wrong_numbers(handed_out(*f), "face-values")) for f in FILES
    ]
    assert len(first_results) > 1 and not all(face_first)


@pytest.mark.parametrize(("seed", "spare"), FILES + SWEEP)
def test_the_player_wins_with_each_hand_whose_aces_are_often_miscounted(seed, spare):
    text, hands = handed_out(seed, spare), set()
    for line, result in zip(text.splitlines()[1::2], planted.results(text), strict=True):
        values = [min(10, int(rank)) for rank in re.findall(r"p(\d\d)", line)]
        if "Player" in result and 2 < len(values) < 5 and 1 in values[:2]:
            hands.add((values[:2].count(1), "soft" if sum(values) < 12 else "hard"))
    assert hands >= {(1, "hard"), (2, "hard"), (2, "soft")}


def test_it_writes_a_new_file_and_names_the_seed_but_refuses_an_old_one(school):
    school.run("generate", "--count", "25", "-o", "new.in")
    (seed,) = re.findall(r"Wrote 25 scenarios to new.in, from --seed (\d+)", school.errors)
    written = Path("new.in").read_bytes()
    assert written == handed_out(int(seed), count=25).encode()
    school.run("generate", "-o", "new.in", status=2)
    assert "new.in exists" in school.errors
    assert Path("new.in").read_bytes() == written


def test_a_file_that_is_too_short_names_what_it_lets_through(school):
    text = school.run("generate", "--count", "3", "--seed", "1")
    assert len(text.splitlines()) == 6
    named = school.errors.strip().split(": ")[-1].split(", ")
    rare = [m for m in planted.WITHOUT_SPARE_CARDS if len(planted.wrong_numbers(text, m)) < 2]
    assert rare and set(rare) <= set(named)


@pytest.mark.parametrize("count", ["0", "-1", "10001", "many", "2.5"])
def test_a_count_out_of_range_is_refused(school, capsys, count):
    with pytest.raises(SystemExit, match="2"):
        school.run("generate", "--count", count)
    assert "from 1 to 10000" in capsys.readouterr().err


def test_a_bare_clone_generates_and_grades(tmp_path):
    def bare(*arguments):
        command = [sys.executable, "-S", "-m", "game", *map(str, arguments)]
        return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout

    scenarios, results = tmp_path / "test.in", tmp_path / "ada.out"
    bare("generate", "--seed", "1", "-o", scenarios)
    results.write_text("\n".join(planted.results(scenarios.read_text(), "ties-win")))
    assert "ties-win" in bare("grade", scenarios, results, "--feedback", tmp_path / "pages")
