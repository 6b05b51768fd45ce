import json

import pytest

from game.__main__ import main


def run(capsys, words):
    status = main(words.split())
    return status, *capsys.readouterr()


@pytest.mark.parametrize("hand", ["A,2", "1,2", "as,2♥"])
def test_json_is_unrounded(capsys, hand):
    _, out, _ = run(capsys, f"odds --hand {hand} --up A --json")
    assert json.loads(out) == {
        "best": "hit",
        "moves": pytest.approx({"stand": -0.667129201357, "hit": 0.077437622943}, abs=1e-11),
    }


def test_the_edge(capsys):
    assert json.loads(run(capsys, "odds --json")[1]) == {
        "house_edge": pytest.approx(0.015318356037)
    }
    assert run(capsys, "odds --table strip")[1].startswith("House edge: 0.3303%\n")


def test_text_ranks_the_moves(capsys):
    _, out, _ = run(capsys, "odds --table strip --rule decks=1 --hand 8,8 --up K")
    assert out.splitlines()[:3] == [
        "Two 8s against a 10, on average per $1 bet:",
        "  split     -0.4469  best",
        "  surrender -0.5000",
    ]


@pytest.mark.parametrize(
    ("seen", "verdict"),
    [("2", "not worth taking"), ("2,2", "worth taking")],  # 16 tens in 48 cards, and in 47
)
def test_insurance_is_worth_taking_above_one_ten_in_three(capsys, seen, verdict):
    _, out, _ = run(capsys, f"odds --table strip --rule decks=1 --hand 5,6 --up A --seen {seen}")
    assert f", {verdict}\n" in out


def test_a_nearly_empty_shoe_is_marked(capsys):
    seen = ",".join("A23456789TJQ" * 4)
    assert json.loads(run(capsys, f"odds --hand K,K --up K --seen {seen} --json")[1])["approximate"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--hand A,A,A --up A --seen A", "5 aces"),
        ("--hand K,Q,5 --up 2", "bust"),
        ("--hand A,K --up 2", "natural"),
        ("--hand 10,6", "--hand and --up go together"),
        ("--hand 10,6 --up 5,5", "one face-up card"),
        ("--hand 11,6 --up 5", "'11' is not a card"),
    ],
)
def test_an_impossible_hand_gets_a_message(capsys, words, reason):
    status, out, error = run(capsys, f"odds {words}")
    assert (status, out) == (2, "")
    assert reason in error


def test_side_bets_are_listed_where_the_table_has_them(capsys):
    assert json.loads(run(capsys, "odds --table harbour --json")[1])["side_bets"] == pytest.approx(
        {"pairs": 0.0409639, "21+3": 0.0370391}, abs=5e-8
    )
    assert "Side bet 21+3: house edge 4.6210%" in run(capsys, "odds --table penthouse")[1]


def test_an_early_surrender_is_set_against_values_from_before_the_peek(capsys):
    """Published early-surrender strategy gives up 14 against a ten, and late surrender does not."""
    asked = "odds --table strip --hand 10,4 --up 10"
    assert json.loads(run(capsys, f"{asked} --json")[1])["best"] == "hit"
    assert (
        json.loads(run(capsys, f"{asked} --rule surrender=early --json")[1])["best"] == "surrender"
    )
    assert "before the dealer's peek" in run(capsys, f"{asked} --rule surrender=early")[1]


def test_double_exposure_takes_both_of_the_dealers_cards(capsys):
    _, out, _ = run(capsys, "odds --table exposure --hand 10,9 --up 10,9 --json")
    assert (json.loads(out)["best"], json.loads(out)["moves"]["stand"]) == ("hit", -1)
    status, _, errors = run(capsys, "odds --table exposure --hand 10,9 --up 10")
    assert status == 2 and "10,6" in errors


def test_suits_count_towards_a_spanish_bonus(capsys):
    """Only an 8 makes 21, and 6 of the 285 cards are the 8 of spades, which pays 1.5 more."""
    spades, mixed = (
        json.loads(run(capsys, f"odds --table spanish --hand {hand} --up 5 --json")[1])["moves"]
        for hand in ("6s,7s", "6s,7h")
    )
    assert spades["hit"] - mixed["hit"] == pytest.approx(1.5 * 6 / 285)
