"""The Tour in the window."""

import re

import pytest

from game.features.awards.news import AwardNews
from game.features.tour.stops import STOPS
from game.model import Move
from game.window.table.seat_art import portrait_box
from tests.features.tour.playing import enter, finish, grant, play_rounds
from tests.features.tournaments.playing import offers
from tests.window.audit import audit


@pytest.fixture
def player(sit):
    return sit(speed="instant")


def hitting(view):
    return Move.HIT if Move.HIT in view.moves else view.moves[-1]


def stars(player):
    return sum(player.element(f"star.{n}.all").spoken.endswith(": earned") for n in range(3))


def test_the_first_stop_by_mouse_alone_asks_for_no_bet_and_leads_to_the_second(player):
    player.click("Lobby", "tour")
    player.step(1)
    player.click("start")
    assert (
        player.screen == "StopCard" and player.sees("Know when to hit") and player.sees("Tortoise")
    )
    assert not player.table.view.spots
    player.step(1)
    player.click("Play")
    player.think()
    assert player.table.view.bet == 100_00 and not player.sees("Know when to hit")
    finish(player)
    assert "without a mistake" in player.reads("did") and stars(player) >= 2
    assert not player.sees("Luck")
    player.click("Next stop")
    assert player.reads("title") == "Stop 2: Five and Alive" and player.sees(
        "Now you choose your bets"
    )


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.key)
def test_every_ticket_and_card_fits(player, stop):
    grant(player, STOPS[: stop.number - 1])
    player.press("F7")
    assert player.reads("name") == stop.name
    audit(player)
    player.step(1)
    player.press("Enter")
    assert player.sees(stop.tip) and player.sees(stop.bend)
    audit(player)


def test_a_locked_stop_says_what_opens_it(player):
    player.press("F7")
    player.click("stop.4")
    assert player.reads("next") == "Downtown opens with 4 more stars"
    assert not player.control("start").enabled


def test_the_result_says_what_went_wrong_and_why_a_win_has_no_star(player):
    finish(player, 2, move=hitting, bet=lambda turn: min(turn.me.chips, 500_00))
    assert re.match(r"You made \d+ mistakes? in ", player.reads("did"))
    assert "poor" in player.reads("did")
    assert stars(player) == 1
    audit(player)


def test_a_reckless_bet_is_named_at_the_table(player):
    enter(player, 2)
    player.press("5", "0", "0", "Enter")
    player.think()
    assert player.coach == "$500 was a lot to risk: $50 was enough for now."


def test_a_room_is_said_to_be_open_on_the_tour(player):
    grant(player, STOPS[:1])
    finish(player, 2)
    assert (player.reads("opened.what"), player.reads("opened")) == (
        "NOW OPEN ON THE TOUR",
        "Downtown",
    )
    audit(player)


@pytest.mark.parametrize(("number", "is_given"), [(2, True), (8, False)])
def test_only_the_first_two_rooms_give_hints_for_bets_whatever_the_coachs_mode(
    sit, number, is_given
):
    player = sit(speed="instant", coach="before")
    enter(player, number)
    assert (offers(player, "mark.best"), player.control("link.hint").enabled) == (
        is_given,
        is_given,
    )


def test_a_stop_is_left_and_taken_up_again_without_its_card(player):
    grant(player, STOPS[:1])
    play = enter(player, 2)
    play_rounds(player, rounds=3)
    stacks = play.now.standings
    player.shell.go_to("house")
    player.press("F7")
    assert player.reads("next") == "3 rounds played"
    player.step(1)
    player.click("Go on")
    assert player.screen == "Playing" and player.shell.session.mode.now.standings == stacks


def test_enter_waits_for_the_last_star(sit):
    player = sit(seed=3)  # it wins, for three stars
    enter(player, 1)
    play_rounds(player)
    player.step(1)
    player.tap("Enter")
    player.step(1)
    player.tap("Enter")
    assert player.screen == "StopResultSheet"
    player.think()
    player.step(1)
    player.press("Enter")
    assert player.screen == "StopCard"


@pytest.mark.parametrize("was_won", [False, True])
def test_the_final_table_leads_to_the_ending_and_to_a_rematch_until_it_is_won(player, was_won):
    grant(player, STOPS[:-1])
    grant(player, STOPS[-1:] * was_won, stars=3)
    finish(player, 18, move=hitting)
    audit(player)
    player.click("The ending")
    assert player.sees("You are the Tour’s champion" if was_won else "You have finished the Tour")
    assert offers(player, "again") != was_won
    audit(player)
    if not was_won:
        player.press("R")
        player.think()
        assert (player.screen, player.reads("title")) == ("StopCard", "Stop 18: The Final Table")


def test_history_shows_a_stops_stacks(player):
    finish(player, 1)
    player.press("V")
    player.think()
    assert player.reads("stacks.place").startswith("You finished")


def test_the_end_names_a_winner_and_back_from_the_map_is_the_lobby(sit):
    player = sit(speed="instant", seed=3)
    enter(player, 1)
    play_rounds(player)
    assert player.result.startswith("You win this stop")
    finish(player)
    player.press("Esc", "Esc")
    assert player.screen == "LobbyScreen"


def test_no_award_is_shown_behind_a_stops_card(sit):
    player = sit(speed="instant", seed=3)
    finish(player, 1)
    player.press("Enter")
    player.think()
    assert player.screen == "StopCard" and not player.shell.screens[0].asides()
    player.press("Enter")
    player.think()
    assert player.shell.session.service(AwardNews).waiting and not player.sees("Flawless")


def test_a_stop_keeps_its_rooms_felt(sit):
    player = sit(speed="instant", felt="strip")
    assert player.shell.with_its_felt(player.lobby.room).felt_from == "strip"
    enter(player, 1)
    assert player.shell.with_its_felt(player.lobby.room) == player.lobby.room


def test_a_host_keeps_a_face_and_level_hands_after_a_split(player):
    host = enter(player, 6).venue.rivals[0]
    play_rounds(player, rounds=1)
    one, other = player.scene.hands_at(host)
    assert one.place.label.top == other.place.label.top
    assert portrait_box(player.scene, host).right < other.place.stake[0]


def test_a_key_as_the_card_closes_does_not_start_the_round_twice(player):
    player.shell.go_to("stop-02")
    player.tap("Z")
    player.step(1)
    player.post_key("Enter")
    player.press("5")
    assert sum(line.startswith("Round 1 of 8") for line in player.narration) == 1
