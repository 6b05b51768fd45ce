"""The player's own indices, and index plays on the chart, in Review and in Try it again."""

import pytest

from game.features.counting.settings import method_of
from tests.choices import choose
from tests.features.counting.test_screens import workshop
from tests.features.counting.test_sitting_out import at_plus_five, review
from tests.store.saves import WIN
from tests.window.audit import audit

STANDS = "10S 3H 2D 10C 9D "  # 12 against a 3, and the dealer busts
HITS = "10S 3H 2D 10C 8D 9D "


def row_of(player, hand):
    return next(t.id.removesuffix(".hand") for t in player.texts if t.words == hand)


def share(player):
    return int(player.reads("share").split("keep ")[1].split("%")[0])


def test_an_index_is_edited_kept_and_graded_by(sit, tmp_path):
    player = at_plus_five(sit, STANDS, folder=tmp_path)
    player.press("F5", "C")
    player.think()
    player.press("I")
    player.click("My plays: Illustrious 18")
    before = share(player)
    player.click(row_of(player, "12 v 3"))
    player.press("9", "9")
    assert player.sees("An index here is from") and not player.control("use").enabled
    player.press("Delete", "7")
    assert player.sees("Stand at +7 or more, or else hit") and player.sees("The best index, +2")
    player.press("Enter")
    player.click(row_of(player, "12 v 5"))
    player.press("1")  # in place of −2
    assert player.sees("Hit below +1")
    player.press("L")
    assert share(player) < before and player.sees("Off 12 v 5")
    audit(player)
    player.press("Esc", "Esc", "Esc", "Enter", "S")
    player.think()
    assert "The true count is +5, below the index of +7 for standing, so hit." in player.coach
    player.lobby.store.close()
    player = workshop(sit, folder=tmp_path)
    edits = ("hard12v3stand", 7), ("hard12v5stand", None)
    assert method_of(player.lobby).edits == player.table.strategy.edits == edits
    player.press("I")
    player.click("My plays: Top plays")
    assert not method_of(player.lobby).edits
    player.click("My plays: Illustrious 18")
    player.press("U", "Y")
    assert share(player) == before and player.table.strategy.edits == edits


def test_the_chart_shows_an_index_as_soon_as_it_is_changed(sit):
    player = sit("", "strip", speed="instant", index_plays="top")
    player.press("F4")
    player.think()
    assert player.reads("pair.5.10") == player.reads("hard.10.10") == "D4"
    player.press("I")
    player.click(row_of(player, "10 v 10"))
    player.press("Up", "Enter", "Esc")
    assert player.reads("pair.5.10") == player.reads("hard.10.10") == "D5"


@pytest.mark.parametrize("system", ["ko", "omega-2"])
def test_long_indices_are_drawn_at_full_size(sit, system):
    player = sit("", "strip", speed="instant", index_plays="all", count_system=system)
    player.press("F4")
    player.think()
    for kind in ("Soft totals", "Pairs"):
        player.click(f"Show: {kind}")
        signs = [t for t in player.texts if t.id.count(".") == 2 and t.words[1:2] == "−"]
        assert {len(t.words) for t in signs} >= {4} and min(t.style.size for t in signs) >= 17
        audit(player)
    assert player.reads("pair.5.1") == player.reads("hard.10.1")


def test_review_counts_the_index_plays_that_were_due_or_made_too_soon(sit):
    too_soon = "10S 4H KD 10C 9D 9H 8S "  # tens split against a 4, below their index
    player = at_plus_five(sit, STANDS + HITS + WIN + too_soon, index_plays="all")
    player.press("Enter", "S", "Enter", "H", "S", "Enter", "S", "Enter", "P", "S", "S")
    review(player)
    assert player.reads("index-plays.words").startswith("You got 1 of 3 index plays right.")


@pytest.mark.parametrize(("key", "lead"), [("S", "was right."), ("H", "was the play.")])
def test_try_it_again_goes_by_the_rounds_index_plays(sit, key, lead):
    player = at_plus_five(sit, HITS, index_plays="top")
    player.press("Enter", "H", "S")
    choose(player.lobby, index_plays="none")
    player.press("F3", "Enter", "T")
    player.think()
    assert player.sees("Here you chose to hit, at a count of +5.")
    player.press(key)
    while player.shell.top._retry.view.is_open:
        player.press("S")
    player.think()
    assert player.coach.startswith(f"Standing on 12 against a 3 {lead} The true count is +5")


def test_a_second_try_that_keeps_to_the_chart_is_told_of_the_index_that_was_due(sit):
    player = sit(WIN * 2 + "7S 10H 8D 9C", "strip", speed="instant", index_plays="illustrious-18")
    player.press("5", *["Enter", "S"] * 3, "F3", "Enter", "T", "R")
    player.think()
    assert player.coach.endswith("is −1, below the index of 0 for surrendering, so hit.")
