import re

import pygame
import pytest

from game.__main__ import main
from game.analysis.gain import gain_over_the_dealer
from game.features.history.screens.game_over import GameOver
from game.model import Move
from game.window.table import card_art
from tests.store.saves import LOSS, WIN, play, sql
from tests.window.audit import audit


@pytest.fixture
def player(sit):
    """Twenty wins, with bets from $11 to $30, and the History screen open."""
    player = sit(WIN * 21, speed="instant")
    for dollars in range(11, 31):
        play(player.table, bet=100 * dollars)
    player.press("F3")
    return player


def listed(player):
    return [float(words[2:]) for words in player.words if words.startswith("+$")]


def test_with_no_rounds_it_says_so(sit):
    player = sit()
    player.press("F3", "Down", "End", "Enter", "C")
    assert player.sees("No rounds yet")
    player.click("Tab: Statistics", "Scope: This game")
    assert player.sees("No rounds in this game yet")
    audit(player)
    player.press("F3")
    assert len(player.shell.screens) == 1


def test_the_keyboard_scrolls_from_the_newest_to_the_oldest(player):
    assert listed(player) == list(range(30, 21, -1))
    audit(player)
    for key, place in ("Up", 20), ("Down", 19), ("PageDown", 10), ("End", 1), ("Down", 1):
        player.press(key)
        assert player.sees(f"ROUND {place} OF 20") and 10 + place in listed(player)
    player.press("Home")
    assert listed(player)[0] == 30


def test_the_wheel_and_the_bar_scroll(player):
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1, precise_y=-1.0))
    player.step()
    assert listed(player)[0] == 28
    bar = player.app.page().scroll_bar.box
    player.post_mouse(pygame.MOUSEBUTTONDOWN, (bar.x, bar.top + 70))
    player.post_mouse(pygame.MOUSEMOTION, (bar.x, bar.bottom + 50))
    player.post_mouse(pygame.MOUSEBUTTONUP, (bar.x, bar.bottom + 50))
    player.step()
    assert listed(player) == list(range(19, 10, -1))


@pytest.mark.parametrize(("swipes", "first"), [([-0.1] * 4, 29), ([-0.1], 30), ([-3.0, 0.5], 25)])
def test_a_trackpad_scrolls_as_far_as_it_went(player, swipes, first):
    for notches in swipes:
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=int(notches), precise_y=notches))
    player.step()
    assert listed(player)[0] == first


def test_a_click_chooses_a_round_and_a_second_replays_it(player):
    player.click("round.18")
    assert player.sees("ROUND 18 OF 20")
    player.click("round.18")
    assert player.sees("Replay: House table") and player.sees("Bet $28")
    audit(player)
    player.click("Previous")
    assert player.sees("Bet $27")


def test_a_replay_leaves_the_open_round_untouched(sit, tmp_path):
    def everything():
        tables = sql(tmp_path, "SELECT name FROM sqlite_master WHERE type = 'table'")
        return player.table.view, [sql(tmp_path, f"SELECT * FROM {name}") for (name,) in tables]

    player = sit(LOSS + WIN, folder=tmp_path, speed="instant")
    player.press("5", "Enter", "S", "Enter")
    before, words = everything(), player.words
    player.press("F3", "Enter")
    assert player.sees("Replay: House table")
    player.press("H", "S", "R", "Right", "Left", "Esc", "Esc")
    assert (everything(), player.words) == (before, words)
    player.press("S")
    assert player.bankroll == "$500.00"


def test_a_copied_round_is_a_scenario_with_the_same_result(sit, tmp_path):
    player = sit("6S 9H 5D 10C 8D", "european", speed="instant")
    player.press("2", "5", "Enter", "D", "F3")
    player.click("Copy as a scenario")
    assert player.sees("Copied to the clipboard")
    (tmp_path / "copied.in").write_text(pygame.scrap.get_text())
    assert main(["test", str(tmp_path / "copied.in")]) == 0
    assert (tmp_path / "copied.out").read_text().split() == ["#1-Player-50"]


def test_statistics_for_this_game_and_for_all_time(sit):
    player = sit("AS 9H KD 7C 2S 10H 3S 9D 2H 4C 5D " + LOSS + WIN + "10S 10H 9S 9H")
    play(player.table, "")
    play(player.table, "hit hit hit")
    player.table.new_game()
    for _ in range(3):
        play(player.table)
    names = "rounds wins losses pushes naturals charlies best_streak peak"

    def figures():
        return [player.reads(f"figure.{name}") for name in names.split()]

    player.press("F3", "Tab", "Tab", "Enter")
    assert figures() == ["3", "1", "1", "1", "0", "0", "1", "$500"]
    assert player.reads("graph") == (
        "Graph: Bankroll, by rounds played. "
        "What happened: from $500 to $500, lowest $490, highest $500."
    )
    audit(player)
    player.click("Scope: All time")
    assert figures() == ["5", "3", "1", "1", "1", "1", "2", "$525"]
    audit(player)


def test_four_long_hands_and_huge_amounts_fit(sit):
    hands = "".join(f"A{suit} " * 7 + f"3{suit} " * 3 for suit in "SHDC")
    rules = "decks=8", "max-bet=no", "bankroll=1000000000"
    player = sit(f"2S 6H 2H 10C 2D 2C {hands} 10D", "strip", *rules, speed="instant")
    play(player.table, "split split split", 24_999_999_999)
    while player.table.view.is_open:
        view = player.table.view
        player.table.play(Move.HIT if len(view.hands[view.active].cards) < 11 else Move.STAND)
    assert [len(hand.cards) for hand in view.hands] == [11] * 4
    player.press("F3")
    assert player.sees("+$999,999,999.96")
    for control in ("Tab: Statistics", "Scope: All time", "Tab: Rounds", "Replay"):
        audit(player)
        player.click(control)
    audit(player)


def test_a_long_result_is_listed_whole(sit):
    player = sit("10C AH 9D 2D 2S KC 3H", "strip", "charlie=both", speed="instant")
    player.press("1", "0", "Enter", "Y", "S", "F3")
    reason = player.element("round.1.reason")
    assert reason.lines == ("Dealer’s five-card Charlie, insurance lost",)
    assert reason.style.size >= 17
    audit(player)


def test_any_past_game_can_be_shown(sit):
    player = sit(WIN + LOSS + LOSS + WIN, speed="instant")
    for bets in ((10, 20), (30,), (40,)):
        for dollars in bets:
            play(player.table, bet=100 * dollars)
        player.table.new_game()
    player.press("F3")
    player.click("Scope: Past games…")
    assert [player.reads(f"game.{n}.bankroll") for n in (3, 2, 1)] == [
        "$540.00",
        "$470.00",
        "$490.00",
    ]
    audit(player)
    player.click("game.1")
    assert [player.reads(f"round.{n}.net") for n in (1, 2)] == ["+$10.00", "−$20.00"]
    assert player.sees("ROUND 2 OF 2") and player.sees("House table, begun")
    player.click("Tab: Statistics")
    assert "from $500 to $490, lowest $490, highest $510" in player.reads("graph")


@pytest.mark.painted
@pytest.mark.parametrize(("spots", "splits"), [(3, 0), (1, 3), (2, 2), (3, 3)])
def test_the_cards_of_many_hands_can_be_read(sit, monkeypatch, spots, splits):
    eights = "8C " * spots
    draws = ("8S " * splits + "2C 3D " + "2H 4S " * splits) * spots
    player = sit(f"{eights} 6D {eights} 10H {draws} 10D", "strip", "decks=8", speed="instant")
    player.press(*"O".join(["25"] * spots), "Enter")
    for _ in range(spots):
        player.press(*"P" * splits, *"HS" * (splits + 1))
    assert not player.table.view.is_open
    heights, index = [], card_art._index

    def measured(canvas, card, height, deck):
        heights.append(height)
        return index(canvas, card, height, deck)

    monkeypatch.setattr(card_art, "_index", measured)
    player.press("F3")
    assert min(heights) >= 17
    for number, hand in enumerate(player.table.view.hands):
        heights.clear()
        picture = player.element(f"chosen.hand.{number}")
        picture.draw(player.app.canvas, picture.box)
        assert len(heights) == len(hand.cards) and min(heights) >= 28
    audit(player)


def test_trying_again_says_where_its_cards_come_from_clear_of_the_links(sit):
    player = sit("10S KH 3D 9C 2C", "basic", speed="instant")
    player.press("5", "Enter", "H", "S", "F3", "Enter", "T")
    assert player.sees("the next cards are random")
    shade = player.control("link.next").box.left - 120  # it dims whatever is under it
    assert player.element("subtitle").box.right <= shade


def test_a_table_without_charlies_does_not_count_them(sit):
    player = sit(WIN, "strip", speed="instant")
    play(player.table)
    player.press("F3")
    player.click("Tab: Statistics")
    assert player.sees("Blackjacks") and not player.sees("Charlies")
    player.click("Scope: All time")
    assert player.sees("Charlies")


@pytest.fixture
def documents(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


def test_export_saves_the_rounds_on_show_and_says_where(player, documents):
    player.table.new_game()
    play(player.table, bet=500)
    player.press("F3", "F3", "X")
    player.click("Scope: All time", "Export")
    files = sorted(documents.iterdir(), key=lambda file: file.stat().st_size)
    assert player.reads("exported") == f"Saved 21 rounds in {files[1]}"
    audit(player)
    assert all(file.read_bytes().startswith(b"\xef\xbb\xbftime,") for file in files)
    nets = [
        [line.split(",")[3] for line in file.read_text("utf-8").splitlines()[1:]] for file in files
    ]
    assert nets == [["5"], [*map(str, range(11, 31)), "5"]]


def test_an_export_that_cannot_be_written_says_why(player, documents):
    documents.touch()
    player.press("X")
    assert player.reads("exported").startswith(f"Nothing was exported: cannot write {documents}")


def test_the_graph_has_the_expected_line_and_game_over_the_review(sit):
    player = sit("10S KH 3D 9C")
    player.press("A", "Enter", "S", "Enter")
    player.think()
    audit(player)
    player.click("Full review")
    player.think()
    assert player.sees("Why you are $500.00 down House edge −$7.66")
    player.click("Tab: Statistics")
    player.think()
    assert "Expected from your bets and moves: from $500 to $4" in player.reads("graph")
    audit(player)


def test_the_summary_leads_with_what_the_player_did(sit):
    player = sit("10S 10H KD 9C 5S", speed="instant")
    player.press("A", "Enter", "H")
    player.step(2)
    player.press("Enter")
    player.think()
    assert player.reads("did") == "You made 1 mistake in 1 move."
    assert player.reads("gain").startswith("Your moves were worth $708.75 less than copying")
    assert not player.sees("House edge") and not player.sees("Luck")
    player.press("R")
    player.think()
    assert player.sees("House edge") and player.sees("Luck")


@pytest.mark.parametrize(("most", "opening"), [(5, "Your moves"), (3, "In the last 3 rounds, ")])
def test_a_long_games_gain_is_that_of_its_last_rounds_and_says_so(sit, monkeypatch, most, opening):
    monkeypatch.setattr("game.features.history.gain_reader.MOST_ROUNDS", most)
    monkeypatch.setattr("game.features.history.gain_reader._BATCH", 2)
    player = sit("10S 10H 7D 9C " * 2 + "10S 10H 2D 9C " * 3, speed="instant")
    for _ in range(5):
        play(player.lobby.game, "stand", 100_00)
    rounds = player.lobby.store.rounds
    each = gain_over_the_dealer([rounds.dealt(rounds.first("1 ORDER BY id DESC"))])
    player.shell.open(GameOver(player.shell))
    player.think()
    words = player.reads("gain")
    amount = float(re.search(r"\$([\d.]+) less", words)[1])
    assert words.startswith(opening) and amount == pytest.approx(-3 * each / 100, abs=0.02)
