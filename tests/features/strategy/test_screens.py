"""The chart in the window, and its cells."""

import re

import pygame
import pytest

from game.window.ui.outline import all_text
from tests.features.drills.test_screens import STOOD_ON_13, play_set, seeded_drills  # noqa: F401
from tests.window.audit import audit


@pytest.mark.parametrize(
    ("table", "cards"), [("house", "2S KH 3D 7C 4H"), ("strip", "2S KH 3D 7C 4H")]
)
def test_the_strategy_screen(sit, table, cards):
    player = sit(cards, table)
    player.press("5", "Enter", "H", "F4")
    assert player.sees("Working it out")
    player.think()
    assert player.sees("Your hand")
    assert player.sees("Pairs") == (table == "strip")
    audit(player)
    if table == "house":
        assert player.control("Cards: 3 cards").chosen
        player.click("Cards: 4 cards")
        audit(player)


def chart(sit, table="strip", cards=""):
    player = sit(cards, table, speed="instant")
    player.press(*(("5", "Enter") if cards else ()), "F4")
    player.think()
    return player


def test_a_clicked_cell_gives_its_values_its_reason_and_its_exceptions(sit):
    player = chart(sit)
    player.click("cell.hard.12.4")
    player.think()
    assert player.reads("title") == "Hard 12 against a 4" and player.reads("move") == "Stand"
    assert player.reads("value.surrender") == "−$50.00" and player.sees("The dealer busts 40%")
    assert player.element("odd.2.10").spoken == "10 and 2: Hit beats stand by $0.08"
    audit(player)


def test_the_legend_explains_blank_cells_only_where_there_are_some(sit):
    player = chart(sit, "house")
    assert not player.sees("Cannot be dealt")
    player.click(next(each.id for each in player.controls if each.label == "4 cards"))
    assert player.sees("Cannot be dealt")  # four 2s against a fifth
    audit(player)


def test_the_keys_reach_any_cell_and_tab_passes_the_rest(sit):
    player = chart(sit)
    assert sum(each.is_tab_stop for each in player.controls if each.id.startswith("cell.")) == 1
    player.press(*["Up"] * 6, *["Right"] * 3, "Enter")
    assert player.reads("title") == "Soft 18 against a 3"
    player.press("Esc", "Enter")
    assert player.reads("title") == "Soft 18 against a 3"
    player.press("Esc", *["Tab"] * 5)
    assert player.app.interaction.focus == "close"
    assert "Hard 16 against" not in all_text(player.app.page().root)  # rows are read as runs
    assert player.control("cell.pair.8.1").spoken == "Two 8s against an ace: split"


def test_the_keys_start_at_the_hand_in_play(sit):
    player = chart(sit, "house", STOOD_ON_13)
    player.press("Enter")
    assert player.reads("title") == "Hard 13 against a 10"


def test_a_long_list_of_exceptions_turns_its_pages(sit):
    player = chart(sit)
    player.press("Enter")
    player.think()
    first = player.words
    player.press("N")
    assert player.words != first and player.sees("Stand beats hit")
    audit(player)


def test_a_cells_drill_asks_it_every_other_hand(sit):
    player = chart(sit)
    player.click("cell.soft.18.9")
    player.press("D")
    asked = [(str(each.total), each.up) for each in play_set(player)]
    assert asked[::2] == [("soft 18", 9)] * 10 and ("soft 18", 9) not in asked[1::2]
    player.press("Esc")
    player.click("Chart: By my progress")
    assert player.control("cell.soft.18.9").spoken.endswith("(known)")


@pytest.mark.parametrize("table", ["house", "european"])
def test_every_cell_of_a_column_opens(sit, table):
    player = chart(sit, table)
    for name in [each.id for each in player.controls if re.match(r"cell\..*\.1$", each.id)]:
        player.click(name)
        player.think()
        assert player.reads("reason").endswith(".")
        player.press("Esc")


def test_the_chart_is_saved_among_the_pictures_and_never_over_another(sit, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path / "Pictures")
    player = chart(sit, "house")
    player.press("P", "P", "P", "P")
    files = list((tmp_path / "Pictures").iterdir())
    assert len(files) == 2 and any(str(file) in player.reads("ask") for file in files)
    assert pygame.image.load(files[0]).size == (1654, 2200)
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: files[0] / "folder")
    player.press("P", "P")
    assert player.reads("ask").startswith("The picture was not saved: cannot write")


def test_the_pocket_card_is_saved_from_the_screen(sit, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path)
    player = chart(sit, "free-bet")
    player.click("Print", "Pocket card")
    (file,) = tmp_path.glob("blackjack-card*.png")
    assert str(file) in player.reads("ask") and pygame.image.load(file).size == (2481, 3300)


@pytest.mark.parametrize("table", ["spanish", "free-bet", "exposure"])
def test_the_last_column_of_every_page_of_the_other_games_opens(sit, table):
    player = chart(sit, table)
    for tab in [each.id for each in player.controls if each.id.startswith("cards.")]:
        player.click(tab)
        audit(player)
        cells = [each.id for each in player.controls if each.id.startswith("cell.")]
        for name in [name for name in cells if name.endswith(cells[-1].rpartition(".")[2])][::3]:
            player.click(name)
            player.think()
            assert player.reads("reason").endswith(".")
            audit(player)
            player.press("Esc")
