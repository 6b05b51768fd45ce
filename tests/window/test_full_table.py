"""Several spots, side bets and computer players in the window."""

from itertools import combinations, product
from random import Random

import pygame
import pytest

from game.model import Move
from game.model.spots import ALONE, Circle, Owner, Seat, seats_in_order
from game.play.rooms import ROOMS
from game.text.rules import felt_words
from game.window.table import layout, seat_art, seat_layout
from game.window.table.room_lettering import letter_the_room
from game.window.ui.geometry import STAGE, Box
from tests.scenario.texts import DATA
from tests.window.audit import INDEX, audit, audit_cards, card_box, overlap, within
from tests.window.test_guards import HARMLESS


def seat(player, spots=1, computers=0):
    player.click("Seats", f"spots.{spots}", f"computers.{computers}", "Done")
    player.step(1)


def staked(player):
    return [
        (s.seat.place, s.bet, dict(s.side_bets))
        for s in player.table.view.spots
        if s.seat.is_players
    ]


def test_the_first_launch_is_one_seat_and_two_clicks_from_a_hand(sit):
    player = sit("10S 10H 9S 7H")
    player.click("$5", "Deal")
    assert [spot.seat for spot in player.table.view.spots] == [ALONE] and player.scene.is_plain


def test_spots_and_side_bets_by_mouse(sit):
    player = sit("", "harbour")
    player.click("$25", "circle.2.pairs", "$5", "circle.0", "$100", "circle.0.21+3", "$1")
    assert player.control("Deal").detail == "$131"
    audit(player)
    player.click("Deal")
    assert staked(player) == [(0, 100_00, {"21+3": 1_00}), (2, 25_00, {"pairs": 5_00})]


def test_the_same_by_keys(sit):
    player = sit("", "harbour")
    player.press(*"25G5O100GG1", "Enter")
    assert staked(player) == [(2, 25_00, {"pairs": 5_00}), (3, 100_00, {"21+3": 1_00})]


def test_a_chip_dragged_to_a_circle_bets_there_and_opens_an_empty_one(sit):
    player = sit("", "harbour")
    for chip, circle in (("$25", "circle.2"), ("$5", "circle.2.21+3"), ("$100", "circle.4")):
        start, end = player.control(chip).box.centre, player.control(circle).box.centre
        for kind, at in (
            (pygame.MOUSEBUTTONDOWN, start),
            (pygame.MOUSEMOTION, end),
            (pygame.MOUSEBUTTONUP, end),
        ):
            player.post_mouse(kind, at)
            player.step()
        player.settle()
    player.click("Deal")
    assert staked(player) == [(2, 25_00, {"21+3": 5_00}), (4, 100_00, {})]


def finish_the_round(player):
    while moves := player.table.view.moves:
        player.press("S" if Move.STAND in moves else "N")


def test_circles_that_are_left_alone_repeat_and_a_spot_without_a_bet_closes(sit):
    player = sit("", "harbour")
    player.press(*"25G5O50", "Enter")
    finish_the_round(player)
    player.press(*"30", "Enter")
    assert staked(player) == [(2, 30_00, {"pairs": 5_00}), (3, 50_00, {})]
    finish_the_round(player)
    player.press("X", "Enter")
    assert staked(player) == [(2, 60_00, {"pairs": 10_00}), (3, 100_00, {})]
    finish_the_round(player)
    player.press("Delete", *"10", "Enter")
    assert staked(player) == [(2, 10_00, {})] and player.lobby.seating.seats == (ALONE,)


def test_right_clicks_take_a_bet_back_and_then_close_its_spot(sit):
    player = sit()
    player.click("$5", "circle.1", "$25")
    for _ in range(2):
        player.click_at(player.control("circle.1").box.centre, pygame.BUTTON_RIGHT)
        player.settle()
    assert player.scene.is_plain and player.reads("bet") == "$5"


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("600O500", "Your bets come to $1,100, and you have only $1,000.00"),
        ("10G11", "A side bet is at most its main bet, $10"),
        ("G5", "The minimum bet is $10"),
        ("10G.5", "A side bet is at least $1"),
        ("10O5", "Spot 2: the minimum bet is $10"),
    ],
)
def test_a_refused_bet_says_why_and_deals_nothing(sit, keys, reason):
    player = sit("", "harbour")
    player.press(*keys, "Enter")
    assert player.sees(reason) and not player.table.view.spots and player.bankroll == "$1,000.00"
    audit(player)


def test_a_fourth_spot_is_refused(sit):
    player = sit()
    player.press(*"OOO")
    assert player.sees("You can play at most 3 spots")


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_pay_table_and_the_exact_edge_show_on_hover_or_focus(sit, by_keys):
    player = sit("", "penthouse")
    player.think()
    if by_keys:
        while player.app.interaction.focus != "circle.2.pairs":
            player.tap("Tab")
    else:
        player.point("circle.2.pairs")
    assert player.sees(
        "Pair of one suit 25 to 1 Pair of one colour 12 to 1 Red and black pair 6 to 1"
    )
    assert player.sees("6.11%") and "6.11%" in player.control("circle.2.pairs").tip
    audit(player)


def test_the_edge_follows_the_cards_that_have_gone(sit):
    player = sit("KS KH KD KC", "penthouse", "decks=1")
    player.press(*"100", "Enter", "S")
    player.think()
    player.point("circle.2.pairs")
    # Of the 47 cards that go with any first one, one pays 12 and two pay 6.
    assert player.sees(f"{1 - (13 + 2 * 7) / 47:.2%}")


def test_computer_players_play_without_the_coachs_process_and_show_what_they_have(sit):
    player = sit("9S QH JC 7D 3H QS 4H 2S JS 10H", "harbour")
    seat(player, computers=2)
    player.press(*"50G5", "Enter")
    assert player.sees("Your turn 20") and player.sees("Pairs wins $30 with a red and black pair")
    assert player.bankroll == "$980.00"
    player.press("S")
    assert player.result == "You win $80. Your 20 beats 17, side bet +$30"
    assert "Owl HITS and gets 2S, for 14" in player.narration
    assert player.sees("Owl $980")
    audit(player)


def test_the_player_chooses_who_sits_down_and_where_and_the_table_remembers(sit, tmp_path):
    player = sit("", "strip", folder=tmp_path)
    player.press(*"25")
    player.click("Seats", "style.hunch", "style.copycat", "seat.0")
    audit(player)
    player.click("Done", "circle.3", "$5")
    wanted = "0:player 2:hunch 3:player 4:copycat"
    assert player.lobby.seating.written() == wanted
    player.lobby.store.close()
    again = sit("", "strip", folder=tmp_path, seed=2)
    assert again.lobby.seating.written() == wanted
    assert again.shell.session.seats.slip.bets == {Circle(0): 25_00, Circle(3): 5_00}
    assert again.lobby.game_at("house") and sit().lobby.seating.seats == (ALONE,)


def test_seats_cannot_change_within_a_round(sit):
    player = sit("10S 10H 9S 7H")
    player.press("5", "Enter", "F6")
    assert player.screen == "Playing" and player.sees("Finish this round first")


def test_the_early_surrender_question_is_put_and_coached(sit):
    player = sit("10S AH 6S KD", "strip", "surrender=early", coach="before")
    player.press(*"10", "Enter")
    player.think()
    assert player.reads("question") == "Surrender?" and player.coach.startswith("Surrender.")
    audit(player)
    player.press("H")
    assert player.sees("Answer the surrender question first")
    player.press("N")
    assert player.reads("question") == "Insurance for $5?"
    player.press("N")
    player.think()
    assert player.bankroll == "$490.00" and player.coach.startswith(
        "Surrendering 16 against an ace"
    )
    player.press("E")
    assert player.sees("than playing on")


def test_a_round_resumes_on_its_second_spot_and_replays_from_the_history(sit, tmp_path):
    player = sit("9S 10S 8S 7D 9H 9D 8D 10H 3C 10C 10D", "strip", folder=tmp_path)
    seat(player, 2, 1)
    player.press(*"10G20", "Enter", "S", "P")
    before = player.shell.top.summary()
    player.lobby.store.close()
    player = sit("10C 10D", "strip", folder=tmp_path, seed=2)
    assert "Spot 2, hand 1, in play, has 11" in before
    assert player.shell.top.summary().replace("Your round is just as you left it. ", "") == before
    player.press("D", "S")
    result = player.result
    assert result == "You win $70. 3 hands won"
    player.press("F3")
    assert player.sees("Bet $30, $70 in all")
    audit(player)
    player.press("Enter")
    assert player.result == result and player.sees("Owl")
    audit(player)
    player.press("T", "T", "S")
    assert player.sees("By splitting you had won $70")


def test_every_scenario_with_spots_plays_on_the_table(sit):
    player = sit(scenario=DATA / "spots.in", speed="instant")
    for number, result in enumerate((DATA / "spots.out").read_text().split()):
        assert player.shell.top.replay.result == result and player.scene.settled
        if number % 6 == 0:
            audit(player)
        player.press("Right")


def test_three_spots_that_all_split_to_four_hands_stay_readable(sit):
    splits = "8S 8H 2C 3D 5C 2D 4H 6S 3C 9D 2H 7C"
    player = sit(
        f"9S 8C 8C 8C 9H 6D 9D 8D 8D 8D 10H 10D 5S 5H {splits} {splits} {splits}",
        "strip",
        "decks=8",
    )
    seat(player, 3, 2)
    player.press(*"5G5G5", "Enter")
    while (view := player.table.view).is_open:
        assert [each for each in player.words if each == "Your turn"] == ["Your turn"]
        assert player.scene.active.shown.cards == view.hands[view.turn].cards
        audit(player)
        assert min(text.style.size for text in player.texts) >= 14
        player.step(4)
        wants = Move.SPLIT in view.moves and "P"
        player.press(wants or ("H" if len(view.hands[view.turn].cards) < 3 else "S"))
    audit(player)
    assert min(text.style.size for text in player.texts) >= 14
    assert sum(hand.seat.is_players for hand in player.scene.hands) >= 10


def index_height(pose):
    return pose.width * (1.4 * 0.92 if pose.width <= seat_layout.TILE_WIDTH else INDEX.height)


def test_at_any_full_table_no_index_is_covered_or_tiny():
    source = Random(1)
    for _ in range(400):
        places = source.sample(range(5), source.randint(1, 5))
        owners = [Owner.PLAYER] * source.randint(1, 3) + [Owner.OWL] * 4
        hands = []
        for each in seats_in_order(map(Seat, places, owners)):
            count = source.choice([1, 2, 4, 4] if each.is_players else [1, 1, 2])
            hands += [
                seat_layout.HandShape(
                    each, source.choice([2, 2, 3, 3, 4, 5, 7]), count > 1, source.random() < 0.3
                )
                for _ in range(count)
            ]
        if (in_play := source.randrange(2 * len(hands))) < len(hands):
            hands[in_play] = hands[in_play]._replace(is_in_play=hands[in_play].seat.is_players)
        placed = seat_layout.place_hands(hands)
        poses = [pose for place in placed for pose in place.poses]
        audit_cards(poses, STAGE)
        # At 800 by 500 a rank is then as tall as the smallest words in the game.
        assert min(map(index_height, poses)) >= 25
        assert [place.label.x for place in placed] == sorted(
            (p.label.x for p in placed), reverse=True
        )
        for one, other in combinations(placed, 2):
            assert not overlap(one.label, other.label)
        circles = [
            seat_layout.circle_box(Circle(*each))
            for each in product(range(5), ("", "pairs", "21+3"))
        ]
        for place, circle in product(placed, circles):
            assert not overlap(place.label, circle) and within(place.label, STAGE)
        if in_play >= len(hands):
            assert not any(overlap(card_box(pose), layout.QUESTION) for pose in poses)


def test_a_late_click_on_a_move_or_an_answer_meets_no_circle(sit):
    player = sit("10S 9S AH 6S 7S 9D", "penthouse", "surrender=early")
    player.press(*"100O100")
    betting = player.controls
    player.press("Enter")
    for meant, met in product(player.controls, betting):
        assert meant.id.startswith(HARMLESS) or not overlap(meant.box, met.box)


def test_a_stand_meant_for_a_spot_that_reached_21_does_not_end_the_next_spot(sit):
    player = sit("10S 9S 7H 5S 2S 9D 6C", "strip")
    player.press(*"5O5", "Enter", "H", "S")
    assert player.table.view.is_open and player.sees("Press Stand again")


def test_a_drill_at_an_early_surrender_table_offers_every_move(sit):
    player = sit("", "strip", "surrender=early", speed="instant")
    player.press("F5", "1")
    for _ in range(20):
        assert {Move.HIT, Move.SURRENDER} <= set(player.shell.top.drill_set.hand.view.moves)
        player.press("R")
        player.think()
        player.press("Enter")


def test_after_clear_the_next_chips_go_to_a_main_circle(sit):
    player = sit("", "harbour")
    player.press(*"25G5", "Delete", *"10", "Enter")
    assert staked(player) == [(2, 10_00, {})]


@pytest.mark.parametrize("computers", [0, 4])
def test_the_hand_in_play_says_that_it_is_soft(sit, computers):
    first, second = ("2C 3C AS 4C 5C", "10C 10D 5S 10H 10S") if computers else ("AS", "5S")
    player = sit(f"{first} 9H {second}", "harbour")
    seat(player, 1, computers)
    player.press(*"10", "Enter")
    assert player.sees("Your turn Soft 16")


def test_the_key_that_chooses_a_side_bet_shows_its_pay_table(sit):
    player = sit("", "harbour")
    player.think()
    player.press(*"10GG")
    assert player.sees("Straight flush (a run in one suit) 40 to 1") and player.sees("3.70%")


def test_a_late_blackjack_is_told_with_what_each_wager_came_to(sit):
    player = sit("8S KH 8D 3C 10S 9D AS", "harbour")
    player.press(*"25G5G5", "Enter", "P", "D", "S")
    assert player.result == "You break even. Dealer has blackjack, extra bets back, side bets +$25"
    assert player.sees("returned")
    audit(player)
    player.press("F3")
    audit(player)
    assert min(text.style.size for text in player.texts) >= 14


@pytest.mark.parametrize("table", ["strip", "harbour"])  # with one line a side, and with two
def test_hands_at_the_ends_of_the_table_keep_off_the_lettering(sit, table):
    player = sit("", table)
    canvas = player.app.canvas
    lettering = pygame.Surface(canvas.size, pygame.SRCALPHA)
    letter_the_room(lettering, canvas, ROOMS[table], felt_words(player.table.view.rules))
    for own, split, cards in product(range(5), (1, 2, 3), (2, 3, 4)):
        hands = []
        for place in range(5):
            if place == own:
                hands += [
                    seat_layout.HandShape(Seat(own), cards, split > 1, False, n == 0)
                    for n in range(split)
                ]
            else:
                hands.append(seat_layout.HandShape(Seat(place, Owner.OWL), cards))
        placed = seat_layout.place_hands(hands)
        if table == "harbour":  # two rows of the smallest whole cards can still reach its second
            placed = [place for place in placed if len({pose.y for pose in place.poses}) == 1]
        for pose in (pose for place in placed for pose in place.poses):
            under = lettering.subsurface(canvas.to_rect(card_box(pose)))
            assert not under.get_bounding_rect(128), (own, split, cards, pose)


def test_the_mat_under_a_wide_split_does_not_cross_the_payout(sit, monkeypatch):
    deal = "9S 8C 9C 9C 9H 6D 9D 8D 9D 9D 10H 10D"
    player = sit(f"{deal} 5S 5H 8S 8H 2C", "strip", speed="instant")
    seat(player, 3, 2)
    player.press(*"5G5G5", "Enter", "P", "P", "P")
    own = [hand for hand in player.scene.hands if hand.split and hand.seat.is_players]
    assert own[0].place.label.bottom < own[-1].place.label.top  # the first is raised
    mats, canvas = [], player.app.canvas
    monkeypatch.setattr(canvas, "panel", lambda box, *_, **__: mats.append(box))
    seat_art._draw_mats(canvas, player.scene)
    payout = Box.around((STAGE.x, 350), 340, 20)
    assert mats and not any(overlap(mat, payout) for mat in mats)
