import json
from math import exp

import pytest

from game.__main__ import main


def run(capsys, words):
    try:
        status = main(words.split())
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def test_indices_as_json_and_as_text(capsys):
    found = json.loads(run(capsys, "indices --table strip --json")[1])
    sixteen = {"kind": "hard", "total": 16, "up": 10, "index": 0}
    assert found["insurance"] == 3
    assert found["plays"][0] == {**sixteen, "at_or_above": "stand", "below": "hit"}
    assert {"kind": "hard", "total": 11, "up": 1}.items() <= found["plays"][4].items()
    lines = run(capsys, "indices --table strip")[1].splitlines()
    assert lines[6].split()[:7] == ["1", "16", "v", "10*", "0", "stand", "hit"]


def test_the_house_tables_indices_go_by_the_number_of_cards(capsys):
    found = json.loads(run(capsys, "indices --count HALVES --json")[1])
    assert found["insurance"] is None and found["plays"][0]["cards"] == 2
    assert "shuffles after every round" in run(capsys, "indices --count halves")[1]


def test_a_plans_figures_follow_from_its_counts(capsys):
    words = (
        "plan --table strip --bets 0,1:20,3:80 --plays none --bankroll 5,000 --rounds 2e6 --json"
    )
    status, out, err = run(capsys, words)
    plan = json.loads(out)
    assert (status, err, plan["rounds"]) == (0, "", 2_000_000)
    counts = {each["count"]: each for each in plan["counts"]}
    assert list(counts) == list(range(-10, 11))
    assert sum(each["share"] for each in counts.values()) == pytest.approx(1)
    bets = {count: 80 if count >= 3 else 20 * (count >= 1) for count in counts}
    win = sum(bets[count] * each["share"] * each["advantage"] for count, each in counts.items())
    assert plan["win"] == pytest.approx(win)
    assert plan["win"] == pytest.approx(0.1686, abs=3 * plan["win_error"])  # in the reference run
    assert plan["sd"] == pytest.approx(27.5, abs=0.3)
    assert plan["n0"] == pytest.approx(plan["sd"] ** 2 / win**2)
    assert plan["risk_of_ruin"] == pytest.approx(exp(-2 * win * 5000 / plan["sd"] ** 2))


def test_a_losing_plan_says_so_and_ko_lists_the_counts_that_come(capsys):
    out = run(capsys, "plan --table basic --count ko --plays none --bets 10 --rounds 300000")[1]
    assert "This plan loses $2" in out and "Risk of ruin        100%" in out
    assert "\n  -20 " in out and "\n   +8 " in out and "0.00%   " not in out


def test_a_spread_gives_a_ramp_that_can_be_passed_back(capsys):
    words = "plan --table strip --plays none --rounds 3000000 --bankroll 20000 --json"
    proposed = json.loads(run(capsys, f"{words} --spread 8 --risk 10%")[1])
    again = json.loads(run(capsys, f"{words} --bets {proposed.pop('bets')}")[1])
    assert again == proposed and proposed["risk_of_ruin"] <= 0.1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("plan", "shuffles after every round"),
        ("plan --table strip --bets 10,3", "is not a step"),
        ("plan --table strip --bets 1,2:20", "below the table’s minimum, $5"),
        ("plan --table strip --bets 10,2:2000", "above the table’s maximum, $1,000"),
        ("plan --table strip --bets 0", "every bet is 0"),
        ("plan --table strip --bets 10 --spread 4", "cannot be used with --bets"),
        ("plan --table strip --rounds 0", "from 1 to 10,000,000,000"),
        ("plan --table strip --rounds 1e99", "from 1 to 10,000,000,000"),
        ("plan --table strip --bankroll 0", "more than $0"),
        ("plan --table strip --risk 100", "below 100"),
        ("indices --count red-7", "hi-opt-2"),
        ("indices --seed 1", "cannot be used"),
    ],
)
def test_bad_input_gets_a_message_before_any_work(capsys, monkeypatch, words, cause):
    monkeypatch.setattr("game.features.counting.commands.plan.Simulation", None)
    status, out, err = run(capsys, words)
    assert (status, out) == (2, "") and cause in err


def test_a_terminal_is_shown_progress_which_is_then_wiped(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    _, out, err = run(capsys, "plan --table basic --plays none --bets 5 --rounds 1 --json")
    assert "Simulating [" in err and err.endswith(" \r") and json.loads(out)["rounds"] == 1


@pytest.mark.parametrize("command", ["indices", "plan"])
def test_the_other_games_get_no_classic_figures(capsys, command):
    status, out, errors = run(capsys, f"{command} --table free-bet")
    assert (status, out) == (2, "") and "do not cover Free Bet" in errors


def test_a_continuous_shuffler_has_no_plan(capsys):
    assert (
        "has a continuous shuffler, so there is no count" in run(capsys, "plan --table cruise")[2]
    )
