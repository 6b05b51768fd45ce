"""The table says one thing at a time, and keeps its pictures out of one another's way."""

import pytest

from art.geometry import Curve
from art.rooms.table import ring
from game.features.catalogue import FEATURES
from game.model.rule_keys import TABLES
from game.parts import Features, Tip
from game.play.rooms import ROOMS
from game.play.wins import Win
from game.window.table import layout
from game.window.ui.geometry import Box
from game.window.ui.outline import flattened, outline
from tests.store.saves import WIN, opened
from tests.window.audit import audit, overlap

HITS_20 = "10S 10H 10D 7H 9D "
MESSAGES = {"warning", "news", "hint", "coach.lead", "remark", "award"}
_EDGE = Curve.parse(ring(1))
RAIL = [_EDGE.at(step / 400) for step in range(401)]  # its outer edge


def on_show(player):
    return [text.id for text in player.texts if text.id in MESSAGES]


def spoken(player):
    return {node.id: node.words for node in flattened(outline(player.app.page().root)) if node.live}


def hint(player):
    return player.reads("hint")


def read(player):
    """Leave the table alone for four seconds."""
    for _ in range(120):
        player.step(1 / 30)


def test_a_refusal_comes_before_the_coach_and_the_coach_before_a_tip(sit):
    player = sit(HITS_20)
    player.press("5", "Enter", "H")
    player.think()
    assert on_show(player) == ["coach.lead"] and "Bust:" not in player.shell.top.summary()
    player.press("5", "0", "0")
    assert on_show(player) == ["warning"] and player.sees("You have only $495.00")
    assert spoken(player)["coach"].startswith("Coach: Standing on 20")
    assert "Coach: Standing on 20" in player.shell.top.summary()
    player.point("$5")
    player.point("$1")
    assert on_show(player) == ["warning"] and not player.sees("right-click")
    player.press("Delete")
    assert on_show(player) == ["coach.lead"]


def test_news_gives_way_to_advice_but_is_still_spoken(sit):
    player = sit("8S 9H 8D 7C", "harbour", coach="before")
    player.press("1", "0", "G", "5", "Enter")
    player.think()
    assert on_show(player) == ["coach.lead"] and "Pairs wins" in spoken(player)["news"]


def test_a_fault_that_has_been_read_stays_on_the_top_bar_while_the_coach_speaks(sit, tmp_path):
    with opened(tmp_path):
        player, shown = sit(HITS_20 * 2, folder=tmp_path), []
        for _ in range(2):
            player.press("5", "Enter", "H")
            player.think()
            shown += on_show(player)
            assert player.sees("Not being saved") and "not being saved" in spoken(player)["warning"]
        assert shown == ["warning", "coach.lead"]


def test_an_award_waits_for_the_coach(sit):
    player = sit("2S 10H 3D 7C 4H 9S 2C " + WIN)  # hitting 18 is a mistake, and makes a Charlie
    player.press("5", "Enter", "H", "H", "H")
    player.think()
    read(player)
    assert on_show(player) == ["coach.lead"]
    player.press("Enter", "S")
    player.think()
    assert on_show(player) == ["award"] and player.sees("Charlie")


def test_a_tournament_has_one_message_at_a_time(sit):
    player, seen = sit("", "strip", coach="before", speed="instant"), set()
    player.press("F10", "Enter")
    player.think()
    assert on_show(player) == ["coach.lead"] and "Win and you have" in spoken(player)["hint"]
    player.press("5")
    assert on_show(player) == ["hint"] and "$10" in hint(player)  # the minimum
    player.press("0", "C")
    for _ in range(24):
        player.press(*(player.dealerlike_keys() if player.table.view.is_open else ["Enter"]))
        player.step(1)
        assert len(on_show(player)) <= 1
        seen.update(on_show(player))
    assert {"hint", "remark"} <= seen


def test_each_tip_is_shown_once_ever_and_the_tour_after_four_hands(sit, tmp_path):
    player, tips = None, []
    only_tips = Features(FEATURES.of(Tip))
    for _ in range(10):
        player = sit(WIN, folder=tmp_path, features=only_tips, speed="instant")
        tips.append(hint(player))
        player.press("5", "Enter")
        tips.append(hint(player))
        player.press("S")
        tips.append(hint(player))
        read(player)
        assert hint(player) == tips[-1]  # it stays, and no other follows it
        player.lobby.store.close()
    # Each hand has three moments: the window opens, the cards are dealt, and the result shows.
    starts = {divmod(at, 3): " ".join(tip.split()[:3]) for at, tip in enumerate(tips) if tip}
    assert starts == {
        (0, 0): "Start by clicking",
        (0, 1): "Beat the dealer",
        (0, 2): "Deal plays the",
        (1, 0): "Help (F1) has",
        (3, 2): "Want rivals, and",
        (7, 2): "Want more moves",
    }
    assert "the Tour" in tips[11]


def test_only_the_house_table_mentions_the_tour(sit):
    player = sit(WIN * 6, "basic", features=Features(FEATURES.of(Tip)), speed="instant")
    for _ in range(6):
        player.press("5", "Enter", "S")
        assert not player.sees("Tour")


def assert_the_coach_is_clear_of_the_table(player):
    box = player.element("coach").box
    assert box.top > max(point.imag for point in RAIL if box.left <= point.real <= box.right)
    assert not any(overlap(box, c.box, 0) for c in player.controls if c.id != "coach.figures")
    audit(player)


@pytest.mark.parametrize("table", [name for name in TABLES if name in ROOMS])
def test_the_coachs_line_is_clear_of_the_rail_at_five_seats(sit, table):
    player = sit("", table, coach="before", speed="instant")
    player.click("Seats", "computers.4", "Done")
    player.think()
    player.press("1", "0", "0", "Enter")
    player.think()
    assert_the_coach_is_clear_of_the_table(player)
    player.press("C", "C")  # it now speaks after a mistake
    while player.table.view.is_open:
        player.press("N", "S" if table == "exposure" else "H")  # there, 15 stands against 18
    player.think()
    assert_the_coach_is_clear_of_the_table(player)


def test_the_coachs_line_lies_between_the_rail_and_a_tournaments_bet_bar(sit):
    player = sit("", "strip", coach="before", speed="instant")
    player.press("F10", "Enter")
    player.think()
    assert_the_coach_is_clear_of_the_table(player)


@pytest.mark.parametrize(
    ("cards", "table", "keys", "others"),
    [
        ("10S 10H 7S 9H", "house", "1 9 9 Enter S", 0),
        (WIN, "house", "1 9 9 Enter S", 0),
        ("10S AH 9S KH", "strip", "2 0 Enter Y", 0),
        ("8S 10H 8D 9H 10D 3S 10C", "strip", "2 0 Enter P S H", 0),
        ("", "strip", "2 0 Enter N S", 4),
    ],
)
def test_chips_go_round_the_banner(sit, cards, table, keys, others):
    player, passed = sit(cards, table), False
    player.click("Seats", f"computers.{others}", "Done")
    *first, last = keys.split()
    player.press(*first)
    player.tap(last)
    banner = Box.around(layout.BANNER.centre, layout.BANNER_ART_WIDTH, layout.BANNER.height)
    for _ in player.frames():
        for pile in player.scene.loose_piles if player.scene.message_opacity.value else ():
            assert not overlap(Box.around(pile.at, 1.6 * pile.width, 1.6 * pile.width), banner)
            passed |= pile.at[1] < banner.top
    assert passed


@pytest.mark.parametrize(
    ("cards", "table", "keys", "win"),
    [
        (WIN, "house", "2 5 Enter S", Win.SMALL),
        (WIN, "house", "A Enter S", Win.GOOD),
        ("AS 9H KS 7H", "house", "2 5 Enter", Win.GOOD),
        ("2S 10H 3D 7C 4H 2D 2C", "house", "5 Enter H H H", Win.HUGE),
        ("9S 10H 9S 7C", "penthouse", "1 0 0 G 5 Enter S", Win.HUGE),  # a perfect pair
        ("7H 7H 7H 9S 10D", "penthouse", "1 0 0 G G 2 0 Enter S", Win.JACKPOT),  # suited trips
    ],
)
def test_a_celebration_grows_with_how_rare_the_hand_was(sit, cards, table, keys, win):
    player = sit(cards, table)
    player.press(*keys.split())
    assert player.scene.win is win


@pytest.mark.parametrize(
    ("settings", "is_shown"),
    [
        ({}, False),
        ({"show_count": True}, True),
        ({"count_quiz": True}, True),
        ({"show_count": True, "casino_mode": True}, False),
    ],
)
def test_only_a_counter_is_shown_the_cards_played_and_left(sit, settings, is_shown):
    assert sit("", "strip", **settings).sees("312 left 0 played") is is_shown


def test_a_side_bets_pay_table_shows_on_hover_before_and_during_a_round(sit):
    player = sit("9S 10H 7D 7C", "penthouse")
    player.point("circle.2.pairs")
    assert player.sees("Pair of one suit 25 to 1")
    player.press("1", "0", "0", "G", "G", "5", "Enter")
    player.point("pays.2.21+3")
    assert player.table.view.is_open and player.sees("Three of a kind in one suit 100 to 1")
