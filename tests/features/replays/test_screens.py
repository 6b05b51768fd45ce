import re

import pytest

from tests.store.saves import peek
from tests.window.audit import audit

STOOD_ON_13 = "10S KH 3D 9C"


def rounds_stored(player):
    return peek(player.lobby, "SELECT * FROM rounds")


def test_a_costly_mistake_opens_its_round_to_try_again_with_the_real_cards(sit):
    player = sit(STOOD_ON_13)
    player.press("2", "0", "Enter", "S", "F3")
    player.click("Tab: Review")
    player.think()
    assert player.sees("Why you are $20.00 down House edge −$0.31")
    assert player.sees("13 against a 10 $") and player.sees("Hitting was better than standing")
    assert player.reads("worst.hand").endswith("ten of spades, three of diamonds")
    audit(player)
    player.click("mistake.1")
    assert player.sees("Dealer’s 19 beats 13")
    stored, view = rounds_stored(player), player.table.view
    shoe = peek(player.lobby, "SELECT cards FROM shoes")[0]
    player.click("Try it again")
    assert player.sees("would really have come")
    player.click("Hit")
    assert str(player.shell.top.director.scene.hands[0].cards[2].card) == shoe[0].split()[4]
    player.press("S")
    player.think()
    assert player.sees("By standing you had lost $20")
    assert player.coach.startswith("In the long run, hitting is best.")
    audit(player)
    player.press("E")
    assert re.match(r"Hitting is \$[\d.]+ better than standing", player.reads("headline"))
    assert (rounds_stored(player), player.table.view) == (stored, view)


def test_a_shoe_in_play_is_not_given_away(sit):
    player = sit("10S KH 3D 9C", "basic", speed="instant")
    player.press("5", "Enter", "S", "F3", "Enter", "T")
    assert player.sees("still in play")
    drawn = set()
    for _ in range(8):
        player.press("H")
        drawn.add(player.shell.top.director.scene.hands[0].cards[2].card)
        player.press("S", "Enter")
    assert len(drawn) > 1


def test_any_decision_of_a_split_round_can_be_tried(sit):
    player = sit("8S 6H 8D KC 3H 9C KS 5D", "strip", speed="instant")
    player.press("5", "Enter", "P", "D", "S", "F3", "Enter", "T")
    for move in ("split", "double", "stand", "split"):
        assert player.sees(f"Here you chose to {move}")
        audit(player)
        player.click("Next decision")


@pytest.mark.parametrize(("dealer", "speaks"), [("d10H", True), ("d10S", False)])
def test_the_coach_is_off_for_cards_that_no_shoe_holds(sit, tmp_path, dealer, speaks):
    path = tmp_path / "case.in"
    path.write_text(f"#1\n10, p10S, {dealer}, p03D, d07C\n")
    player = sit(scenario=path)
    player.think()
    assert player.coach.startswith("Hitting 13") == speaks


@pytest.mark.parametrize(
    ("table", "cards", "keys", "verdict"),
    [
        ("spanish", "6S 9H 5D JC 3H", "D S", "Rescuing was better than standing"),
        ("free-bet", "5S KH 4D 9C", "S", "Doubling was better than standing"),
        ("exposure", "10H 9C 8S 9D", "S", "Hitting was better than standing"),
    ],
)
def test_a_mistake_in_another_game_is_reviewed_and_tried_again(sit, table, cards, keys, verdict):
    player = sit(cards, table, speed="instant")
    player.press("2", "0", "Enter", *keys.split(), "F3")
    audit(player)
    player.click("Tab: Review")
    player.think()
    assert player.sees(verdict)
    audit(player)
    player.click("mistake.1", "Try it again")
    player.press("R" if table == "spanish" else verdict[0], "S")
    player.think()
    assert player.coach.startswith(f"In the long run, {verdict.split()[0].lower()} is best.")
    audit(player)
