import json
from math import exp
from statistics import NormalDist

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
    again = json.loads(run(capsys, f"{words} --risk 10 --bets {proposed.pop('bets')}")[1])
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
        ("plan --table strip --bets 10 --sit-out", "cannot be used with --bets"),
        ("plan --table strip --sit-out --seats 1", "needs other players"),
        ("plan --table strip --bets 0,1:20 --seats 1", "needs other players"),
        ("plan --table strip --seats 6", "from 1 to 5"),
        ("plan --table strip --hours 0", "above 0, up to 100,000"),
        ("plan --table strip --hours nan", "above 0, up to 100,000"),
        ("plan --table strip --hours 1,5", "above 0, up to 100,000"),
        ("plan --table strip --decks-left quarter", "whole"),
        ("indices --rounding up", "nearest"),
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


def test_indices_list_a_set_with_its_share_and_the_pairs_that_follow_it(capsys):
    found = json.loads(run(capsys, "indices --table strip --plays illustrious-18 --json")[1])
    fives = [
        (p["up"], p["index"]) for p in found["plays"] if (p["kind"], p["total"]) == ("pair", 5)
    ]
    assert fives == [(10, 4), (1, 4)] and len(found["plays"]) == 21 + 2
    out = " ".join(run(capsys, "indices --table strip --plays illustrious-18")[1].split())
    assert "5,5 v A +4 double hit" in out and f"keep {int(100 * found['share_of_gain'])}%" in out


def test_the_estimate_and_the_rounding_change_how_often_each_count_comes(capsys):
    def shares(options):
        words = f"plan --table strip --plays none --bets 10 --rounds 1e6 --json {options}"
        return {c["count"]: c["share"] for c in json.loads(run(capsys, words)[1])["counts"]}

    usual = shares("")
    assert usual == shares("--decks-left exact --rounding down") != shares("--decks-left whole")
    assert shares("--rounding truncate")[0] == pytest.approx(usual[0] + usual[-1], abs=0.003)
    nearest = shares("--decks-left half --rounding nearest")
    assert nearest[-2] == pytest.approx(nearest[2], abs=0.01)


def test_a_plan_that_sits_out_gives_its_score_its_bankroll_and_its_trip(capsys):
    words = "plan --table strip --plays none --rounds 3e6 --bankroll 10000 --sit-out --risk 2"
    plan = json.loads(run(capsys, f"{words} --hours 50 --seats 3 --json")[1])
    win, variance, rounds = plan["win"], plan["sd"] ** 2, 50 * 105
    assert plan["bets"].startswith("0,") and plan["rounds_an_hour"] == 105
    assert plan["score"] == pytest.approx(1e6 / plan["n0"])
    assert exp(-2 * win * plan["bankroll_needed"] / variance) == pytest.approx(0.02)
    end = NormalDist(0, (variance * rounds) ** 0.5).cdf
    ruin = end(-10_000 - win * rounds) + plan["risk_of_ruin"] * end(-10_000 + win * rounds)
    assert plan["trip_ruin"] == pytest.approx(ruin)
    out = run(capsys, f"{words} --hours 2.5")[1]
    assert "Sit out below" in out and "within 2.5 hours" in out and "In 100 rounds" in out
