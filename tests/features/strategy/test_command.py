"""`blackjack chart`."""

import struct

import pygame
import pytest

from game.__main__ import main
from game.features.strategy.printout import Printout
from game.model import table_rules
from game.odds.chart import chart_of
from tests.features.coach.test_command import run


def test_a_charlie_chart_has_a_cards_column(capsys):
    lines = run(capsys, "chart --csv")[1].splitlines()
    assert lines[0] == "kind,total,cards,2,3,4,5,6,7,8,9,10,A"
    assert "soft,21,4" + ",H" * 10 in lines  # a sure win
    assert "Soft totals, 4 cards" in run(capsys, "chart")[1]


def dark_share(image, area):
    return 1 - pygame.transform.average_color(image, area)[0] / 255


@pytest.mark.parametrize(
    "table", ["strip", "house", "strip --rule charlie=both", "spanish", "exposure"]
)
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
        image = pygame.image.load(path)
        inks.append(dark_share(image, image.get_rect()))
    assert inks[0] > inks[1] + 0.03


def test_a_picture_that_cannot_be_saved_says_why(capsys, tmp_path):
    assert main(["chart", "--image", str(tmp_path / "nowhere" / "chart.png")]) == 2
    assert "cannot write" in capsys.readouterr().err
    for words in (["chart.pdf"], ["chart.png", "--csv"]):
        with pytest.raises(SystemExit):
            main(["chart", "--image", *words])
    errors = capsys.readouterr().err
    assert "ends in .png" in errors and "not allowed with" in errors


@pytest.mark.parametrize(("table", "panels"), [("strip", (2, 1)), ("spanish", (3, 2))])
def test_a_pocket_card_prints_in_panels_the_size_of_a_bank_card(tmp_path, table, panels):
    path = tmp_path / "card.png"
    for _ in range(2):  # the second replaces the first
        assert main(["chart", "--table", table, "--image", str(path), "--pocket"]) == 0
    across, down, in_metres = struct.unpack_from(">IIB", path.read_bytes().partition(b"pHYs")[2])
    image = pygame.image.load(path)
    ink = pygame.mask.from_threshold(image, (0, 0, 0), (60, 60, 60))
    card = max(ink.get_bounding_rects(), key=lambda box: box.width * box.height)
    assert (across, in_metres) == (down, 1)
    millimetres = [1000 * side / across for side in card.size]
    assert millimetres == pytest.approx([54 * panels[0], 85.6 * panels[1]], abs=0.5)


def test_pocket_needs_a_picture(capsys):
    status, _, errors = run(capsys, "chart --pocket")
    assert status == 2 and "needs --image" in errors


@pytest.mark.parametrize(
    ("table", "facts"),
    [
        ("cruise", "pays 6 to 5. House edge 2.00% with best play. Never take insurance"),
        ("exposure", "pays 1 to 1. House edge 2.00% with best play. There is no insurance."),
    ],
)
def test_a_printout_has_the_payout_the_edge_and_the_advice_on_insurance(table, facts):
    assert facts in Printout({}, table_rules(table), "", 0.02).facts


def test_totals_share_a_line_only_where_they_are_played_alike():
    rules = table_rules("strip")
    ((hard, _, pairs),) = Printout(chart_of(rules), rules, "", 0).grids(joined=True)
    labels = ["4–8", "9", "10", "11", "12", "13–14", "15", "16", "17–21"]
    assert ([label for label, _ in hard.lines], len(pairs.lines)) == (labels, 10)


@pytest.mark.parametrize(
    ("table", "head", "line"),
    [
        ("spanish", "kind,total,cards,part,2,", "hard,16,0,doubled,S,S,S,S,S,S,R,R,R,R"),
        ("free-bet", "kind,total,part,2,", "hard,9,token" + ",Dh" * 10),
        ("exposure", "kind,total,hard 4,", "hard,19," + "S," * 15 + "H,H,S"),
    ],
)
def test_each_game_has_its_own_shape_of_chart(capsys, table, head, line):
    first, *lines = run(capsys, f"chart --table {table} --csv")[1].splitlines()
    assert first.startswith(head) and any(each.startswith(line) for each in lines)
