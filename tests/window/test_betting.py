from math import dist

import pygame
import pytest

from game.model.spots import Circle
from game.window.table import layout
from tests.window.audit import audit

WIN = "10S 10H 9S 7H "
LOSS = "10S 10H 7S 9H "


@pytest.mark.parametrize(
    ("keys", "cents"),
    [
        ("1 2 . 5", 1250),
        ("7 , 5 0", 750),
        ("1 2 3 Backspace", 1200),
        ("9 9 Delete 6", 600),
        ("2 0 X X", 8000),
        ("2 0 X Backspace 0", 20000),
        ("A", 50000),
        ("5 0 Delete Backspace", 5000),
        ("Tab Enter 5 0", 5000),
        ("5 . 2 5 9", 525),
    ],
)
def test_typing_a_bet(sit, keys, cents):
    player = sit(WIN)
    player.press(*keys.split(), "Enter")
    assert player.table.view.bet == cents


@pytest.mark.parametrize(
    ("clicks", "cents"),
    [
        (["$100", "$25", "$5", "$1"], 13100),
        (["$25", "$100", "Undo"], 2500),
        (["$100", "Clear", "$5"], 500),
        (["$25", "Twice"], 5000),
        (["$5", "All in"], 50000),
        (["$500"], 50000),
    ],
)
def test_clicking_a_bet(sit, clicks, cents):
    player = sit(WIN)
    player.click(*clicks, "Deal")
    assert player.table.view.bet == cents


def test_the_last_bet_is_repeated_doubled_or_dealt_again(sit):
    player = sit(WIN * 4)
    player.press("1", "0", "Enter", "S", "Space")
    assert player.table.view.bet == 1000
    player.press("S", "X", "Enter")
    assert player.table.view.bet == 2000
    player.click("Stand", "Repeat", "$5", "Deal")
    assert player.table.view.bet == 2500


def test_all_in_includes_the_cents(sit):
    player = sit("AS 9H KS 7H " + WIN)
    player.press("5", "Enter", "A", "Enter")
    assert player.table.view.bet == 50750
    assert player.bankroll == "$0.00"


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("Enter", "Place a bet first"),
        ("4 Enter", "The minimum bet is $5"),
        ("5 0 1", "You have only $500.00"),
        ("5 0 1 Enter", "You have only $500.00"),
        ("3 0 0 X", "You have only $500.00"),
        ("B", "There is no earlier bet"),
        ("5 . 1 2 3", "Cents are at most two digits"),
    ],
)
def test_a_refused_bet_says_why(sit, keys, reason):
    player = sit()
    player.press(*keys.split())
    assert player.sees(reason)
    assert not player.table.view.hands


def test_a_last_bet_that_is_now_too_much_is_refused(sit):
    player = sit(LOSS)
    player.press("3", "0", "0", "Enter", "S", "Enter")
    assert player.sees("You have only $200.00")
    assert not player.control("$500").enabled
    assert player.control("$100").enabled


def test_every_control_shows_its_key(sit):
    player = sit(WIN)
    player.press("5", "Enter", "S", "5")
    for control in player.controls:
        player.point(control.id)
        assert control.key in player.words or control.tip in player.words
        assert (
            control.key
            or control.id.startswith(("bet.stack", "link.coach", "circle"))
            or player.sees("keys 0–9")
        )


def test_the_hint_does_not_offer_a_repeat_that_is_refused(sit):
    player = sit(LOSS)
    player.press("3", "0", "0", "Enter", "S")
    assert not player.control("Deal").enabled and not player.sees("same bet again")


def drag(player, name, to):
    player.post_mouse(pygame.MOUSEBUTTONDOWN, player.control(name).box.centre)
    player.step()
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
        player.post_mouse(kind, to)
        player.step()
    player.settle()


def right_click(player, name):
    player.click_at(player.control(name).box.centre, pygame.BUTTON_RIGHT)
    player.settle()


def test_a_chip_is_dragged_to_the_circle_and_nowhere_else(sit):
    player = sit()
    drag(player, "$25", layout.BET_SPOT)
    drag(player, "$100", layout.DEALER_CHIPS)
    drag(player, "$5", player.control("Deal").box.centre)
    assert (player.reads("bet"), player.table.view.is_open) == ("$25", False)


def test_a_click_on_the_stack_takes_back_the_chip_that_was_placed_last(sit):
    player = sit()
    player.click("$100", "$5", "$25")
    for left in ("$105", "$100"):
        player.click("bet.stack")
        assert player.reads("bet") == left
    player.click("Undo")
    assert player.scene.waiting == {Circle(): (100_00, 5_00)}


def test_a_right_click_takes_back_that_chip_even_when_no_more_can_be_added(sit):
    player = sit()
    player.click("$500")
    right_click(player, "$100")
    right_click(player, "$25")
    assert player.reads("bet") == "$375"
    right_click(player, "$500")
    assert player.sees("The bet is less than that chip") and player.reads("bet") == "$375"


def test_the_last_bet_shows_in_the_circle_and_says_what_a_chip_does(sit):
    player = sit(WIN * 2)
    player.click("$25", "Deal", "Stand")
    assert player.sees("Last bet $25") and player.sees("To start a new bet, click a chip.")
    assert (player.scene.last_bets, player.scene.waiting) == ({Circle(): 25_00}, {})
    player.click("$5")
    assert (player.scene.last_bets, player.reads("bet")) == ({}, "$5")
    player.click("bet.stack", "bet.again", "$5")
    assert player.reads("bet") == "$30"


@pytest.mark.parametrize(
    ("rules", "chips"),
    [
        ("house", "1 5 25 100 500"),
        ("house bankroll=1000", "1 5 25 100 500 1,000"),
        ("house bankroll=9000", "1 5 25 100 500 1,000 5,000"),
        ("strip bankroll=9000", "1 5 25 100 500 1,000"),
        ("strip max-bet=50", "1 5 25"),
        ("house min-bet=100 bankroll=10000", "25 100 500 1,000 5,000"),
    ],
)
def test_the_chips_suit_the_limits_and_the_bankroll(sit, rules, chips):
    player = sit("", *rules.split())
    assert [c.label[1:] for c in player.controls if c.id.startswith("bet.chip")] == chips.split()
    audit(player)


@pytest.mark.parametrize(
    ("cards", "start", "end"), [(LOSS, "circle", "rack"), (WIN, "rack", "beside")]
)
def test_lost_chips_go_to_the_rack_and_winnings_come_from_it(sit, cards, start, end):
    places = {
        "circle": layout.BET_SPOT,
        "rack": layout.DEALER_CHIPS,
        "beside": layout.BESIDE_THE_BET,
    }
    player, paths = sit(cards), {}
    player.press("2", "5", "Enter")
    player.tap("S")
    for _ in player.frames():
        for pile in player.scene.loose_piles:
            paths.setdefault(pile, pile.at)
    journeys = [(first, pile.at) for pile, first in paths.items() if pile.amount == 25_00]
    assert any(dist(a, places[start]) < 70 and b == places[end] for a, b in journeys)


def test_chips_keep_their_places_as_the_bankroll_grows(sit):
    player = sit(WIN * 4, speed="instant")
    places = {c.id: c.box for c in player.controls if c.id.startswith("bet.")}
    player.press(*["A", "Enter", "S"] * 4)
    assert player.control("$5,000").enabled
    assert all(player.control(name).box == box for name, box in places.items())


def test_winnings_leave_the_felt_when_a_new_bet_is_begun(sit):
    player = sit(WIN)
    player.press("3", "5", "0", "Enter", "S")
    assert player.reads("winnings") == "+$350" and sum(player.scene.winnings.chips) == 350_00
    player.click("$5")
    assert not player.sees("+$350") and player.scene.resting_piles == []


def test_a_placed_bet_is_still_there_after_a_restart(sit, tmp_path):
    player = sit(folder=tmp_path)
    player.click("$25", "$5")
    player.lobby.store.close()
    player = sit(folder=tmp_path)
    assert (player.reads("bet"), player.scene.waiting) == ("$30", {Circle(): (5_00, 25_00)})


def test_a_last_bet_that_is_now_too_much_is_not_offered_and_the_line_says_why(sit):
    player = sit("10S 10H 7S 9H", speed="instant")
    player.press(*"300", "Enter", "S")
    assert not player.control("Deal").enabled
    assert player.control("Deal").detail == ""
    reason = "You have only $200.00, so you cannot bet $300 again. Place a new bet."
    assert player.reads("hint") == reason


@pytest.mark.parametrize("keys", ["O O 5 G", "O O 5 G G G", "5", "2 0 G 0 . 5", "2 0 O 5 G"])
def test_a_disabled_deal_gives_its_own_reason(sit, keys):
    player = sit("", "harbour", speed="instant")
    player.press(*keys.split(), "Z")  # which puts a pay table away
    assert player.sees(player.control("Deal").refusal) and not player.sees("Deal without it")


def test_a_spot_with_side_bets_is_named_in_words(sit):
    player = sit("10S 10H 9H 9S 9D 7C", "harbour", speed="instant")
    player.press(*"30G5O30G5")
    for _ in ("betting", "playing"):
        assert player.sees("$30 Spot 1") and player.sees("$30 Spot 2")
        audit(player)
        player.press("Enter")
