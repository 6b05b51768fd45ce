"""`blackjack chart`."""

import pygame
import pytest

from game.__main__ import main
from tests.features.coach.test_command import run


def test_a_charlie_chart_has_a_cards_column(capsys):
    lines = run(capsys, "chart --csv")[1].splitlines()
    assert lines[0] == "kind,total,cards,2,3,4,5,6,7,8,9,10,A"
    assert "soft,21,4" + ",H" * 10 in lines  # a sure win
    assert "Soft totals, 4 cards" in run(capsys, "chart")[1]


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
