"""What a screen reader is given to say. test_real_window.py checks that it arrives."""

from types import SimpleNamespace

import pytest

from game.window.ui.announcer import Announcer
from game.window.ui.outline import flattened, outline


@pytest.fixture
def listen(sit):
    def start(*arguments):
        player, announcer, heard = sit(*arguments, speed="instant"), Announcer(), []

        def show(screen, page, focus, lines, canvas):
            heard.append(announcer.news(screen, list(outline(page.root)), lines))

        player.settle()
        player.app.display.screen_reader = SimpleNamespace(
            is_listening=True, needs_everything=False, requests=list, show=show
        )

        def hear(keys):
            heard.clear()
            player.press(*keys.split())
            player.think()
            return " ".join(filter(None, heard))

        return player, hear

    return start


def names(player):
    return {node.id: node.words for node in flattened(outline(player.app.page().root))}


def test_the_first_words_say_where_you_are_and_how_to_begin(listen):
    _, hear = listen()
    words = hear("Tab")
    assert words.startswith("House table. W reads out the screen")
    assert "Type a bet, then press Enter" in words and "click" not in words
    assert hear("2 5") == "Next bet: $2. Next bet: $25."
    assert hear("M M") == "Sound off. Sound on."


def test_a_screen_says_its_title_and_repeats_no_old_news(listen):
    _, hear = listen("10S KH 3D 9C")
    assert "Coach: Hitting 13 against a 10 is better on average." in hear("5 Enter S")
    assert hear("F3") == "History. The game in play, House table."
    assert hear("F4") == "Strategy."
    assert hear("Esc") == "House table."


def test_a_drill_says_its_verdict(listen):
    player, hear = listen()
    hear("F5 1")
    words = hear("S")
    assert player.reads("message").rstrip(".") in words


def test_the_insurance_question_gives_the_total_and_the_keys(listen):
    _, hear = listen("10S AH 7D 9C", "strip")
    words = hear("1 0 Enter")
    assert "You have 17. Insurance is" in words and "Y for Take it, N for No thanks" in words


def test_a_drill_gives_the_total_before_it_asks(listen):
    player, hear = listen()
    hear("F5")
    words = hear("1")
    total = player.shell.top.drill_set.hand.view.hands[0].total
    assert words.startswith("Drill: hard totals.")
    assert f"Player has {total}; dealer shows" in words and words.endswith("best move?")


def test_signs_and_disabled_buttons_are_named_in_words(listen):
    player, hear = listen()
    assert names(player)["bet.undo"] == "Undo, unavailable"
    hear("5")
    assert (names(player)["bet.undo"], names(player)["bet.twice"]) == ("Undo", "Twice")
    hear("F2 Down Down Right Right Right Enter N")
    assert names(player)["decks.higher"] == "Decks: higher"


def test_a_full_table_can_be_bet_on_and_followed_by_ear(listen):
    player, hear = listen("10S 8S 7D 10H 3S", "harbour")
    assert names(player)["circle.3"] == "Open a spot at the left seat"
    assert "to bet on Pairs" in hear("2 5 G")
    assert "Spot 2: $10" in hear("5 O 1 0")
    assert "Spot 1: $25. Spot 1, Pairs: $5. Spot 2, chosen: $10. Enter deals for $40.00." in hear(
        "W"
    )
    said = hear("Enter")
    assert "Spot 2: Player gets the eight of spades" in said
    assert "Spot 1: Pairs wins $30 with a red and black pair" in said
    assert (
        "Spot 1, in play, has 20: ten of spades, ten of hearts. Bet: $25. Pairs: won $30."
        in hear("W")
    )


def test_a_lesson_can_be_taken_by_ear(listen):
    _, hear = listen()
    words = hear("F2 L L")
    assert "Get closer to 21 than the dealer." in words and "Dealer: the one you play" in words
    assert "1: You win. 2: The dealer wins. Your hand: nine of hearts, nine of clubs." in words
    assert hear("2").startswith("Not quite. The dealer has the highest card")
    assert hear("1") == "Right. Your 18 is closer to 21 than the dealer’s 17."
    assert "What the cards count." in hear("Enter")
    assert "king of spades counts 10, seven of hearts counts 7" in hear("W")
    words = hear("Right Right Right Right Enter")
    assert "seven of hearts" in words and "You have 11, and no card can take that over 21" in words
    assert "Coach: Try again. Hitting is better." in hear("S")


def test_a_cell_and_a_drills_result_are_said(listen):
    _, hear = listen("", "strip")
    hear("F4")
    words = hear("Enter")
    assert words.startswith("Hard 16 against a 10. Surrender") and "A hit busts you 61%" in words
    hear("Esc F5 1")
    for _ in range(20):
        hear("R")
        words = hear("Enter")
    assert words.startswith("The drill’s result.") and "of 20 right" in words
