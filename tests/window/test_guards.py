"""Nobody acts twice by accident, or on cards they have not seen."""

from itertools import permutations, product

import pygame
import pytest

from tests.window.audit import overlap

LOW_CARDS = "2S 10H 3S 7H 2D 2C 4S"


def cards_held(player):
    return len(player.table.view.hands[0].cards)


@pytest.mark.parametrize("gap", [0, 0.1, 0.4])
def test_a_double_click_hits_once(sit, gap):
    player = sit(LOW_CARDS)
    player.press("5", "Enter")
    hit = player.control("Hit").box.centre
    player.click_at(hit)
    player.step(gap)
    player.click_at(hit)
    assert cards_held(player) == 3


def test_a_double_click_that_hurries_does_not_land_on_what_appears(sit):
    player = sit("10S 10H 9S 7H")
    chip = player.control("$100").box.centre
    player.press("5", "Enter")
    player.tap("S")
    player.click_at(chip)
    player.step(0.3)
    player.click_at(chip)
    player.settle()
    assert player.control("Deal").detail == "$5 again"


def test_a_click_does_not_land_on_a_control_that_has_just_appeared(sit):
    player = sit(LOW_CARDS)
    player.press("5")
    player.tap("Enter")
    player.point("Hit")
    while not player.control("Hit").enabled:
        player.step()
    player.click("Hit")
    assert cards_held(player) == 2
    player.click("Hit")
    assert cards_held(player) == 3


def test_chips_take_rapid_clicks(sit):
    player = sit()
    for _ in range(7):
        player.click_at(player.control("$5").box.centre)
    assert "$35" in player.words


def test_a_held_key_acts_once(sit):
    player = sit(LOW_CARDS)
    player.press("5", "Enter")
    for _ in range(5):
        player.post_key("H")
        player.settle()
    assert cards_held(player) == 3


def test_a_move_pressed_while_cards_move_only_finishes_the_animation(sit):
    player = sit(LOW_CARDS)
    player.tap("5", "Enter", "H")
    assert cards_held(player) == 2
    assert player.sees("Dealer shows 10")
    player.tap("H")
    assert cards_held(player) == 3


def test_keys_within_one_frame_cannot_play_unseen_cards(sit):
    player = sit(LOW_CARDS)
    player.press("5", "Enter")
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 3:
        player.post_key("H", kind)
    player.settle()
    assert cards_held(player) == 3


def test_deal_pressed_while_the_dealer_plays_does_not_deal(sit):
    player = sit("10S 10H 9S 7H")
    player.press("5", "Enter")
    player.tap("S", "Enter")
    player.settle()
    assert player.sees("Your 19 beats 17")


@pytest.mark.parametrize(("keys", "cents"), [("25", 2500), ("X", 1000), ("A", 50500)])
def test_a_bet_typed_while_the_dealer_plays_is_kept(sit, keys, cents):
    player = sit("10S 10H 9S 7H")
    player.press("5", "Enter")
    player.tap("S", *keys, "Enter")
    assert player.table.view.bet == cents


def test_desktop_shortcuts_are_not_moves(sit):
    player = sit(LOW_CARDS)
    player.press("5", "Enter")
    player.tap("H", mod=pygame.KMOD_LCTRL)
    assert cards_held(player) == 2


def test_a_click_where_stand_was_does_nothing_after_the_game_has_stood_on_21(sit):
    player = sit("10S 10H 5S 7H 6D")
    player.press("5", "Enter")
    stand = player.control("Stand").box.centre
    player.press("H")
    player.step(2.5)
    player.click_at(stand)
    player.settle()
    assert player.control("Deal").detail == "$5 again"


@pytest.mark.parametrize(("wait", "clicks"), [(2.5, 2), (4, 1)])
def test_a_late_stand_does_not_end_the_next_split_hand(sit, wait, clicks):
    player = sit("8S 9H 8D 7C 3H KS 2C", "strip")
    player.press("5", "Enter", "P")
    player.tap("H")
    for _ in player.frames():
        pass
    player.step(wait)
    for _ in range(clicks):
        assert player.table.view.active == 1
        player.click("Stand")
    assert player.table.view.active is None


# The cards and the keys that lead to each phase of the table. The coach speaks where it can.
PHASES = {
    "no bet": ("", ""),
    "bet placed": ("", "2 5"),
    "insurance": ("8S AH 8D 7C", "5 Enter"),
    "playing": ("8S 9H 8D 7C", "5 Enter"),
    "split": ("8S 9H 8D 7C 8H", "5 Enter P"),
    "settled": ("10S 9H 3D KC", "5 Enter S"),
    "next bet": ("10S 9H 3D KC", "5 Enter S 5"),
    "game over": ("10S 9H 3D KC", "A Enter S Enter Esc"),
}
HARMLESS = ("link.", "coach.")


def kind_of(control):
    """Controls of one kind do the same job in each phase that has them."""
    return {"bet.again": "bet.stack", "summary": "deal"}.get(control.id, control.id)


@pytest.mark.parametrize("rules", ["strip", "downtown", "house", "house insurance=yes max-hands=2"])
def test_in_every_pair_of_phases_a_late_click_meets_nothing_that_bets_or_moves(sit, rules):
    controls = {}
    for phase, (cards, keys) in PHASES.items():
        player = sit(cards, *rules.split(), speed="instant", coach="before")
        player.press(*keys.split())
        player.think()
        assert player.screen == "Playing"
        controls[phase] = player.controls
    for (earlier, aimed_at), (later, there) in permutations(controls.items(), 2):
        for meant, met in product(aimed_at, there):
            # The coach's line lies in the free row. A click that misses it must not deal.
            if meant.id.startswith("coach.") and kind_of(met) != "deal":
                continue
            if kind_of(meant) != kind_of(met) and not met.id.startswith(HARMLESS):
                assert not overlap(meant.box, met.box), (earlier, meant.id, later, met.id)


@pytest.mark.parametrize("gap", [0.3, 0.5, 0.75])
def test_clicking_on_at_play_in_the_lobby_never_deals(sit, gap):
    player = sit("10S 10H 9S 7H")
    player.press("5", "Enter", "S", "F2")
    spot = player.control("Play").box.centre[0], 745
    for _ in range(6):
        player.click_at(spot)
        player.step(gap)
    assert player.control("Deal").box.holds(spot) and player.table.tally.rounds == 1
    assert not player.table.view.is_open


@pytest.mark.parametrize("key", ["F2", "Esc"])
def test_a_second_enter_on_the_way_back_to_the_table_does_not_deal(sit, key):
    player = sit("10S 10H 9S 7H " * 2)
    player.press("5", "Enter", "S", key)
    for _ in range(4):
        player.tap("Enter")
        player.step(0.4)
    assert (player.screen, player.table.view.is_open) == ("Playing", False)
    player.step(1)
    player.press("Enter")
    assert player.table.view.is_open


def test_a_click_outside_a_dialog_closes_it_and_does_nothing_else(sit):
    player = sit()
    chip = player.control("$1").box.centre
    player.press("Esc", "N")
    player.click_at(player.element("title").box.centre)
    assert player.screen == "ConfirmNewGame"
    for screen in ("Menu", "Playing"):
        player.step(1)
        player.click_at(chip)
        assert player.screen == screen
    player.click_at(chip)  # the second half of a double click
    assert player.shell.session.seats.slip.is_empty


def test_a_double_click_that_opens_a_dialog_does_not_close_it(sit):
    player = sit()
    menu = player.control("Menu").box.centre
    player.click_at(menu)
    player.click_at(menu)
    assert player.screen == "Menu"


def test_hurrying_the_last_round_does_not_skip_game_over(sit):
    player = sit("10S 10H 8S 9H")
    player.press("A", "Enter")
    for key in ("S", *["Space"] * 6):
        player.tap(key)
        player.step(0.35)
    assert player.sees("Game over")
    player.step(1)
    player.press("Enter")
    assert player.bankroll == "$500.00"
