"""`blackjack tournament`."""

import json
from itertools import pairwise

import pytest

from game.cli.main import run
from game.features.catalogue import FEATURES


@pytest.fixture
def ask(capsys):
    def asked(words, status=0):
        assert run(["tournament", *words.split()], FEATURES) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return asked


def test_equal_seats_share_the_chance_within_the_error(ask):
    answer = ask("--stacks 500,500,500,500 --bets 50,50,50,50 --rounds 10000 --seed 1 --json")
    assert answer["error"] == 0.005 and sum(answer["chances"]) == pytest.approx(1)
    assert answer["chances"] == pytest.approx([0.25] * 4, abs=0.015)


def test_a_seed_repeats_and_another_differs(ask):
    one, again, other = (
        ask(f"--stacks 1,000,950 --bets $40,100 --rounds 500 --seed {seed} --json")
        for seed in (1, 1, -1)
    )
    assert one == again != other


def test_a_question_mark_ranks_that_seats_bets(ask):
    words = "--stacks 1000,950 --bets ?,100 --table strip --rule max-bet=300 --rounds 4000 --seed 2"
    answer = ask(f"{words} --json")
    assert 50 < answer["best"]["bet"] < 150
    assert answer["best"]["chance"] == pytest.approx(answer["chances"][0])
    ranges = sorted(answer["ranges"], key=lambda each: each["from"])
    assert (ranges[0]["from"], ranges[0]["reason"]) == (5, "keeps the low")
    assert (ranges[-1]["to"], ranges[-1]["reason"]) == (300, "takes the high")
    assert all(one["to"] + 1 == other["from"] for one, other in pairwise(ranges))
    assert "keeps the low and takes the high" in ask(words)


def test_huge_stacks_are_answered_as_quickly(ask):
    answer = ask("--stacks 900000000,1000000000 --bets 5,? --rounds 200 --json")
    assert answer["best"]["chance"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--stacks 1000 --bets 10", "expected 2 to 5 stacks"),
        ("--stacks 9,9,9,9,9,9 --bets 5,5,5,5,5,5", "expected 2 to 5 stacks"),
        ("--stacks 100,100 --bets 10", "2 stacks and 1 bet;"),
        ("--stacks 100,100 --bets ?,?", "at most one"),
        ("--stacks 100,lots --bets 10,10", "--stacks: 'lots' is not an amount"),
        ("--stacks 100,50 --bets 10,60", "seat 2 cannot bet 60: you have only $50.00"),
        ("--stacks 100,50 --bets 0,10", "the minimum bet is $5"),
        ("--stacks 100,3 --bets 10,?", "seat 2 cannot bet"),
        ("--stacks 100,99999999999 --bets 10,10", "is too much"),
        ("--stacks 100,100 --bets 10,10 --rounds 0", "expected 1 to 10,000,000"),
    ],
)
def test_bad_input_names_its_cause(ask, words, cause):
    assert cause in ask(words, status=2)
