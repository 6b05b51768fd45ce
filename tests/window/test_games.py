"""Cruise, Spanish, Free Bet and Double Exposure in the window."""

import re

import pytest

from game.analysis.questions import edge_step
from game.play.chips import TOKEN
from game.window.table import layout
from tests.window.audit import audit

FREE_SPLIT = "8S 6H 8D KD 3S 9C KH 6C"  # 8-3 doubles to 20, 8-K stands, and the dealer makes 22


def test_a_bonus_names_itself_and_is_on_the_felt(sit):
    player = sit("6S 9H 7S KD 8S", "spanish")
    player.press("1", "0", "Enter", "H")
    assert player.result == "You win $30. Bonus: 6-7-8 of spades pays 3 to 1"
    felt = player.element("felt").words
    assert "5 cards 3:2 6 cards 2:1 7+ cards 3:1" in felt
    assert "6-7-8, 7-7-7 mixed 3:2 one suit 2:1 spades 3:1" in felt
    audit(player)


def test_a_late_double_lies_across_and_can_be_rescued(sit):
    player = sit("2S 9H 3D KC 4H 5C", "spanish")
    player.press("1", "0", "Enter", "H", "D")
    assert [pose.angle for pose in player.scene.hands[0].place.poses] == [0, 0, 0, -90]
    assert player.sees("give up and lose only $10") and not player.control("Hit").enabled
    player.click("Rescue")
    assert (player.result, player.bankroll) == ("You lose $10. You rescue the double", "$490.00")


def test_a_token_slides_out_of_the_rack_and_a_22_says_why_it_pushes(sit):
    player = sit(FREE_SPLIT, "free-bet")
    player.press("1", "0", "Enter")
    assert player.control("Free split").enabled and player.control("Double").enabled
    player.tap("P")
    (token,) = player.scene.loose_piles
    assert token.chips == (TOKEN,) and token.at[1] < layout.DEALER_CHIPS[1] + 30
    player.settle()
    player.click("Free double")
    assert [len(hand.tokens) for hand in player.scene.hands] == [1, 1]
    assert player.sees("$10 + $10 free") and player.bankroll == "$490.00"
    audit(player)
    player.press("S")
    assert player.sees("Dealer has 22, no bust") and player.sees("pushed on the dealer’s 22")
    assert player.bankroll == "$500.00" and not player.scene.resting_piles


def test_a_button_does_not_say_free_before_the_cards_have_landed(sit):
    player = sit(FREE_SPLIT, "free-bet")
    player.tap("1", "0", "Enter")
    player.step(0.1)
    assert player.sees("Split") and not player.sees("Free split")


def test_a_lost_token_at_a_full_table_is_no_push(sit):
    player = sit("8S 9H 8D KD AS 6C", "free-bet", "side-bets=yes")
    player.press("1", "0", "Enter", "P", "S", "S")
    assert [player.reads(f"hand.{n}.note").split()[-1] for n in (0, 1)] == ["push", "lost"]


def test_a_tie_loses_in_double_exposure_and_help_says_so(sit):
    player = sit("10H 9C 8S 9D", "exposure")
    player.press("1", "0", "Enter")
    assert player.sees("Dealer has 18")
    player.press("S")
    assert player.result == "Dealer wins. Ties lose here, and you both have 18. You lose $10"
    player.press("F1")
    assert player.sees("see both of the dealer’s") and player.sees("the dealer wins a tie")


@pytest.mark.parametrize("table", ["spanish", "free-bet", "exposure"])
def test_how_to_play_fits_and_so_do_the_longest_rules(sit, table):
    extras = ("surrender=yes",) if table == "free-bet" else ()
    player = sit("", table, "side-bets=yes", "penetration=0", *extras)
    player.press("1", "0", "Enter")
    audit(player)
    player.press("F1")
    audit(player)
    player.click("Tab: This table")
    assert player.sees("continuous shuffler")
    audit(player)


def test_the_lobby_prices_6_to_5_at_the_players_bet(sit):
    """An hour is $2,500 of bets: at 1.975%, at Strip's 0.330%, and at 6:5's own 1.36%."""
    player = sit("10S 10H 9S 7H", "strip")
    player.press("2", "5", "Enter", "S", "F2")
    player.click("Cruise")
    player.think()
    figures = list(map(float, re.findall(r"\$([\d.]*\d)", player.reads("about.edge"))))
    assert figures == pytest.approx([49.38, 25, 8.25, 34.0], abs=0.05)
    audit(player)
    tops = [player.control(name).box.top for name in ("House", "Cruise", "Spanish", "Exposure")]
    assert tops[0] < tops[1] < tops[2] == tops[3]


def test_the_editor_shows_progress_and_then_what_a_change_costs(sit):
    player = sit()
    player.click("Lobby", "Your own", "Open", "New table")
    player.think()
    player.click("Blackjack pays: 6:5")
    analyst = player.shell.analyst
    assert player.reads("edge.cost").endswith("step 1 of 3")
    analyst.answer([question for question in analyst.asked if question.function is edge_step])
    player.settle()
    assert player.reads("edge.cost").endswith("step 2 of 3")
    player.think()
    assert player.reads("edge.change") == "Blackjack pays (6:5): up 1.36%"
    assert player.reads("edge.cost").startswith("You lose $8.45 an hour (100 rounds at $5)")
    audit(player)


def test_the_editor_refuses_what_a_game_cannot_take_and_says_why(sit):
    player = sit()
    player.click("Lobby", "Your own", "Open", "New table", "Game: Exposure")
    player.think()
    assert player.reads("edge") == "0.76%"  # a game brings its usual rules
    player.click("Insurance: Yes")
    assert player.sees("Double Exposure cannot be played with insurance")
    player.click("Game: Spanish", "Five-card Charlie: Both")
    assert player.sees("Spanish cannot be played with Charlie")
    player.click(*["penetration.lower"] * 15)
    assert player.reads("penetration.value") == "Continuous shuffler"
    audit(player)
    player.click("Save and play")
    assert len(player.table.view.rules.cards) == 288


@pytest.mark.parametrize(
    ("table", "cards", "keys", "result"),
    [
        ("cruise", "AS 9H KD 8C", "", "You win $12. Blackjack pays 6 to 5 here"),
        ("exposure", "AS AH KD KC", "", "You win $10. Your blackjack beats the dealer’s"),
        (
            "spanish",
            "2S 6H 3D KD 2C 4H KS",
            "H H D",
            "You win $20. Your 21 wins. A double gets no bonus",
        ),
    ],
)
def test_a_result_names_the_rule_that_may_surprise(sit, table, cards, keys, result):
    player = sit(cards, table)
    player.press("1", "0", "Enter", *keys.split())
    assert player.result == result


@pytest.mark.parametrize("hand", ["2S KH 3D 8H", "KS KH QD QH"])
def test_against_a_made_hand_the_coach_says_that_standing_loses(sit, hand):
    player = sit(hand, "exposure", coach="before")
    player.press("1", "0", "Enter")
    player.think()
    player.press("E")
    assert player.sees("so standing is sure to lose. Only more cards can win.")
