import json

import pygame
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


def test_a_charlie_chart_has_a_cards_column(capsys):
    lines = run(capsys, "chart --csv")[1].splitlines()
    assert lines[0] == "kind,total,cards,2,3,4,5,6,7,8,9,10,A"
    assert "soft,21,4" + ",H" * 10 in lines  # a sure win
    assert "Soft totals, 4 cards" in run(capsys, "chart")[1]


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


def dark_share(image, area):
    return 1 - pygame.transform.average_color(image, area)[0] / 255


@pytest.mark.parametrize("table", ["strip", "house", "strip --rule charlie=both"])
def test_the_chart_is_saved_as_one_grey_page_with_clear_margins(capsys, tmp_path, table):
    path = tmp_path / "My chart.PNG"
    assert main([*f"chart --table {table} --image".split(), str(path)]) == 0
    assert capsys.readouterr().out == f"Saved {path}\n"
    image = pygame.image.load(path)
    width, height = image.size
    assert 210 / 297 <= width / height <= 8.5 / 11  # between the shapes of A4 and Letter
    pixels = pygame.image.tobytes(image, "RGB")
    assert pixels[0::3] == pixels[1::3] == pixels[2::3]
    edges = [(0, 0, width, 70), (0, height - 70, width, 70), (0, 0, 70, height)]
    assert not any(dark_share(image, edge) for edge in (*edges, (width - 70, 0, 70, height)))
    assert 0.08 < dark_share(image, image.get_rect()) < 0.3
    assert list(tmp_path.iterdir()) == [path]


def test_the_picture_follows_the_rules(tmp_path):
    inks = []
    for double in ("any", "no"):  # a double is printed white on black
        path = tmp_path / f"{double}.png"
        main(["chart", "--table", "basic", "--rule", f"double={double}", "--image", str(path)])
        inks.append(dark_share(image := pygame.image.load(path), image.get_rect()))
    assert inks[0] > inks[1] + 0.03


def test_a_picture_that_cannot_be_saved_says_why(capsys, tmp_path):
    assert main(["chart", "--image", str(tmp_path / "nowhere" / "chart.png")]) == 2
    assert "cannot write" in capsys.readouterr().err
    for words in (["chart.pdf"], ["chart.png", "--csv"]):
        with pytest.raises(SystemExit):
            main(["chart", "--image", *words])
    errors = capsys.readouterr().err
    assert "ends in .png" in errors and "not allowed with" in errors
