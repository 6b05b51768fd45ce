"""Tournaments in the window, with real input."""

import pygame
import pytest

from game.features.tournaments.settings import RivalSettings
from game.model.spots import Owner
from game.play.rivals.cast import RIVALS
from game.play.seating import Seating
from game.window.ui.outline import all_text
from tests.features.tournaments.playing import (
    WAYS_IN,
    act,
    enter,
    go_broke,
    offers,
    play_until,
    to_the_last_round,
    to_the_result,
)
from tests.window.audit import audit

DUEL = (Owner.TORTOISE,)


@pytest.fixture
def player(sit):
    return sit(speed="instant")


def bet_label(player):
    return player.control("bet").label


def everything(player):
    """All that can be seen or heard."""
    return " ".join([*player.words, all_text(player.app.page().root), player.shell.top.summary()])


def test_two_clicks_from_the_lobby_start_a_quick_tournament_that_spares_the_bankroll(player):
    player.press("F2")
    player.click("tournament", "start")
    player.think()
    assert player.sees("Round 1 of 10") and player.element("standings").spoken.count("$1,000") == 5
    play_until(player, lambda play: play.now.rounds == 2, bet="300")
    assert player.lobby.game_at("strip").view.bankroll == 500_00


def test_the_length_the_table_and_the_rivals_can_be_chosen(player):
    player.press("F10")
    player.click("Length: Full", "table.next", "rival.bull", "rival.hare", "rival.owl", "start")
    play = player.shell.session.mode
    assert (play.venue.key, play.now.format.eliminations) == (
        "tournament-full-downtown",
        (8, 12, 16),
    )
    assert {seat.owner for seat in play.entry.seats} == {
        Owner.PLAYER,
        Owner.FOX,
        Owner.LION,
        Owner.OWL,
    }


def test_the_bar_reaches_any_amount_by_keys(player):
    enter(player, DUEL)
    for keys, label in [
        ("2 3 7", "$237"), ("Backspace", "$23"), ("X", "$46"),
        ("Right", "$50"), ("Left Up Up", "$47"),
        ("PageUp", "$72"),
        ("A", "$500"), ("Up", "$500"), ("Delete 1 2 . 5", "$12.5"), ("PageDown", "$10"),
    ]:  # fmt: skip
        player.press(*keys.split())
        assert bet_label(player) == f"Bet {label}"
    player.press("6", "0", "0", "Enter")
    assert player.sees("The maximum bet is $500") and not player.table.view.is_open


def test_the_bar_reaches_any_amount_by_mouse(player):
    enter(player, DUEL)
    slider = player.control("bet.slider").box
    player.click_at(slider.centre)
    assert bet_label(player) == "Bet $255"
    player.step(1)
    player.click("bet.more", "bet.more")
    assert bet_label(player) == "Bet $257"
    player.post_mouse(pygame.MOUSEBUTTONDOWN, slider.centre)
    player.post_mouse(pygame.MOUSEMOTION, (slider.right + 90, 400))
    player.step()
    assert bet_label(player) == "Bet $500"


def test_rivals_bet_in_turn_within_two_seconds_and_a_key_hurries_them(sit):
    player = sit(seed=3)
    play = enter(player)
    while (
        play.now.playing[-1].seat.owner is not Owner.PLAYER
        or offers(player, "bet")
        or player.table.view.is_open
    ):
        act(player)
    player.tap("Enter")
    counts = [sum(text.id.endswith(".bet") for text in player.texts) for _ in player.frames()]
    assert sorted(set(counts)) == [0, 1, 2, 3, 4, 5] and counts.index(5) / 60 < 2
    play_until(player, lambda play: offers(player, "next"))
    player.tap("Enter", "Enter", "Z")
    assert offers(player, "bet") and not player.table.view.is_open


def test_the_standings_never_run_ahead_of_the_cards(sit):
    player = sit()
    enter(player, DUEL)
    before = player.element("standings").spoken
    player.press("2", "0", "0", "Enter")
    while player.table.view.is_open:
        player.settle()
        player.tap("N" if "decline" in player.table.view.moves else "S")
    for _ in player.frames():
        assert (player.element("standings").spoken == before) == player.shell.top.director.busy


def test_only_a_deciding_round_is_announced_and_has_its_last_card_turned_slowly(sit):
    def longest_wait_for_a_card():
        act(player)
        while player.table.view.is_open:
            player.settle()
            player.tap("N" if "decline" in player.table.view.moves else "S")
        shown = [tuple(card.showing for card in player.scene.dealer) for _ in player.frames()]
        return max(shown.count(each) for each in set(shown) if not all(each)) / 60

    player = sit(seed=2)
    enter(player, DUEL)
    assert longest_wait_for_a_card() < 1.2
    to_the_last_round(player)
    player.press("Enter")
    assert player.sees("Final round") and player.sees("the highest stack wins")
    assert longest_wait_for_a_card() > 1.6
    assert player.result.startswith(("You are the champion", "Tortoise is the champion", "A tie"))


@pytest.mark.parametrize(
    ("mode", "before", "after"), [("before", 1, 1), ("after", 0, 1), ("off", 0, 0)]
)
def test_the_coach_and_its_marks_obey_the_coachs_mode(sit, mode, before, after):
    player = sit(speed="instant", coach=mode, seed=2)
    play = enter(player, DUEL)
    to_the_last_round(player)
    act(player)
    assert (bool(player.coach), offers(player, "mark.best")) == (before, before)
    is_ahead = play.now.standings[0].seat.is_players
    player.press(*("500" if is_ahead else "10"), "Enter")
    player.think()
    assert bool(player.coach) == after
    assert ("was a better bet" in player.coach) == (mode == "after")


def test_hint_gives_the_bet_its_marks_and_its_figures(player):
    enter(player, DUEL)
    player.press("T")
    assert player.coach == "Bet $10: for now, a small bet risks least."
    to_the_last_round(player)
    act(player)
    assert not player.coach
    player.press("T")
    player.think()
    player.press("B")
    assert player.coach.startswith(f"{bet_label(player)}: if ") and "Chance to win" in player.coach
    player.press("E")
    assert player.sees("Simulated from a full shoe") and not any(
        "." in word for word in " ".join(player.words).split() if word.endswith("%")
    )


def test_the_chart_does_not_judge_the_moves_of_a_deciding_round(player):
    def mistakes():
        player.think()
        return player.lobby.store.database.value("SELECT count(*) FROM decisions WHERE mistake")

    def hit_until_bust():
        play_until(player, lambda play: offers(player, "bet"))
        act(player)
        while player.table.view.is_open:
            player.press("N", "H")

    enter(player, DUEL)
    hit_until_bust()
    assert mistakes()
    to_the_last_round(player)
    earlier = mistakes()
    hit_until_bust()
    assert mistakes() == earlier and "on average" not in player.coach


def test_the_result_has_a_podium_a_graph_and_a_bet_to_try_again(player):
    play = enter(player, (Owner.TORTOISE, Owner.OWL))
    to_the_result(player)
    assert player.element(f"podium.{play.now.standings[0].seat.place}.all").spoken.startswith("1st")
    assert player.reads("story").startswith("In round ")
    saved = list(player.lobby.store.history.oldest_first())
    player.press("T")
    player.think()
    player.press("3", "0", "0", "Enter")
    player.think()
    own = next(hand for hand in player.shell.top.director.scene.hands if hand.seat.is_players)
    real = next(spot for spot in player.table.view.spots if spot.seat.is_players)
    assert own.stake == 300_00 and own.shown.cards[:2] == real.hands[0].cards[:2]
    while not offers(player, "again"):
        player.press("N", "S")
        player.think()
    assert player.sees("With your real bet you were")
    assert list(player.lobby.store.history.oldest_first()) == saved
    player.press("Esc")
    player.click("again")
    assert player.sees("Round 1 of 10")


def test_once_the_player_is_out_the_rest_can_be_watched_or_skipped(player):
    play = enter(player, (Owner.TORTOISE, Owner.LION))
    go_broke(player)
    assert player.result.startswith("You are out")
    rounds, own = play.now.rounds, player.table.tally.rounds
    player.press("N")
    player.think()
    assert play.now.rounds == rounds + 1
    player.press("Enter")
    player.think()
    assert player.reads("title") == "You came 3rd" and player.table.tally.rounds == own
    assert player.sees(f"Out in round {rounds}") and player.sees(f"chips ran out in round {rounds}")
    player.press("Esc")
    assert player.sees("You have won 0 of 1")
    player.press("F3")
    player.click("Scope: Past games…")
    assert player.sees("3rd place")


def test_giving_up_is_asked_about_and_counts_as_a_loss(player):
    enter(player, DUEL)
    play_until(player, lambda play: play.now.rounds == 1)
    player.press("F2")
    assert player.sees("Yours is under way")
    player.press("F10", "Enter")
    assert player.shell.session.mode.now.rounds == 1
    player.press("F10", "N", "Y", "F2")
    assert player.sees("You have won 0 of 1")


def add_friend(player, name):
    player.type(name)
    player.press("Enter")


def test_friends_are_named_and_have_no_hints_unless_all_agree(player):
    player.press("F10", "F")
    add_friend(player, "lion")
    assert player.sees("The game itself uses that name")
    player.press(*["Backspace"] * 4)
    add_friend(player, "Bob")
    add_friend(player, "Zoë")
    audit(player)
    player.click("start")
    player.think()
    play = player.shell.session.mode
    assert [seat.name for seat in play.entry.from_the_middle] == ["Zoë", "Bob", "", "", ""]
    player.press("T")
    assert player.sees("Hints are off") and not player.coach


def test_whose_turn_it_is_shows_and_a_late_key_plays_nothing_for_the_next(sit):
    player = sit(seed=1)
    play = enter(player, (), ("Ann", "Bob"))
    first, second = (each.seat.name for each in play.now.playing)
    assert player.reads("turn") == f"{first}, your bet"
    player.press("2", "0", "Enter", "Enter")
    assert player.reads("turn") == f"{second}, your bet" and len(play.betting.bets) == 1
    player.press("3", "0", "Enter")
    assert player.reads("turn") == f"{first} to play"
    audit(player)
    player.tap("S", "S")
    player.settle()
    assert player.reads("turn") == f"{second} to play"


@pytest.mark.painted
def test_a_friends_secret_bet_leaves_no_trace_until_it_is_shown(sit):
    def traces(amount):
        player = sit(seed=2, speed="instant", coach="before")
        enter(player, DUEL, ("Ann", "Bob"))
        found = []
        for keys in (["K", *amount], ["Enter"], ["K", *amount], ["Enter"], ["S"]):
            player.press(*keys)
            player.think()
            found.append((everything(player), bytes(player.app.canvas.surface.get_buffer())))
        assert player.table.view.is_open
        heard = list(player.narration)
        player.press("S")
        assert player.sees(f"Ann bet ${amount}") and player.sees(f"Bob bet ${amount}")
        return found, heard

    assert traces("37") == traces("480")


@pytest.mark.painted
@pytest.mark.parametrize("people", [("",), ("Wilhelmina W", "Maximilian M")])
def test_nothing_overlaps_at_any_point_of_a_tournament(sit, people):
    player = sit(speed="instant", coach="before", seed=4)
    play = enter(player, (Owner.BULL, Owner.FOX, Owner.LION), people)
    while not play.is_over:
        if play.now.rounds in (0, 9) or any(text.id == "remark" for text in player.texts):
            audit(player)
        act(player)
    player.click("summary")
    player.think()
    audit(player)


def remarks(player, rounds):
    player.shell.session.seats.change(Seating().with_computers(4))
    said = []
    for _ in range(rounds):
        player.press("5", "Enter")
        while player.table.view.is_open:
            player.press(*player.dealerlike_keys())
        said += [text for text in player.texts if text.id == "remark"]
    return said


def test_rivals_speak_seldom_and_truly_at_an_ordinary_table_and_can_be_silenced(sit):
    player = sit(speed="instant", coach="off")
    said = remarks(player, 30)
    assert 3 <= len(said) <= 15
    for text in said:
        rival = RIVALS[Owner[text.spoken.split()[0].upper()]]
        assert text.words in {*rival.lines.won, *rival.lines.lost, *rival.lines.blackjack}
    player.press("Esc", "S")
    player.click("Rivals speak: Off")
    player.press("Esc", "Esc")
    assert not player.lobby.settings_of(RivalSettings).rivals_speak and not remarks(player, 15)


def test_a_tournament_counts_even_if_the_window_closes_while_its_last_cards_move(sit, tmp_path):
    player = sit(folder=tmp_path, speed="instant", seed=2)
    enter(player, DUEL)
    to_the_last_round(player)
    act(player)
    player.lobby.change_settings(speed="normal")
    player.tap("Enter")
    while player.table.tally.rounds < 10:
        player.tap("N", "S")
    assert player.shell.top.director.busy and not player.table.view.is_open
    player.lobby.store.close()
    player = sit(folder=tmp_path)
    player.press("F2")
    assert player.sees(" of 1")


def test_a_friend_can_choose_a_secret_bet_by_mouse_once_the_others_look_away(player):
    play = enter(player, (), ("Ann", "Bob"))
    for name in ("bet.secret", "bet.show", "bet.slider", "bet"):
        player.step(1)
        player.click(name)
    assert play.betting.bets == [(255_00, True)] and "255" not in everything(player)


def test_the_old_table_is_not_shown_while_the_others_play_on(sit):
    """Its cards are out of step, and may lack the seat that a later round has a remark for."""
    player = sit(speed="instant")
    WAYS_IN["PlayingOn"](player)
    player.tap("Esc")
    assert [type(each).__name__ for each in player.shell.visible()] == ["PlayingOn"]
    player.think()
    assert player.screen == "TournamentResult"
