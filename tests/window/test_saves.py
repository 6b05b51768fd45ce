import io
import os
import sys

import pygame
import pytest

from game import cli
from game.window.app import App
from tests.store.saves import WIN, full_disk, in_child, opened, posix_only, set_aside, sql, win
from tests.window.audit import audit


def reopen(sit, player, folder):
    player.lobby.database.close()
    player.app.display.close()
    return sit(table=None, folder=folder, seed=2)


@pytest.fixture
def launch(sit, monkeypatch):
    """Runs the real command, with `use(app)` in place of the main loop."""

    def run(*options, use=lambda app: None):
        def loop(app):
            app.step([], 0)
            use(app)
            app.step([], 0)

        monkeypatch.setattr(App, "run", loop)
        assert cli.main([str(option) for option in options]) == 0

    return run


@pytest.mark.parametrize(
    ("cards", "keys", "offered"),
    [
        ("10S AH 9S 7D", (), "Y"),
        ("8S 6H 8D 10C 3S 9H 2D", ("P", "D"), "H"),
        (WIN, ("S",), "Enter"),
    ],
    ids=["insurance", "mid-split", "finished"],
)
def test_the_next_start_shows_the_same_table(sit, tmp_path, cards, keys, offered):
    def table(player):
        return player.bankroll, player.table.view, [card.pose for card in player.scene.cards]

    player = sit(cards, "strip", folder=tmp_path, speed="instant")
    player.press("1", "0", "Enter", *keys)
    before = table(player)
    player = reopen(sit, player, tmp_path)
    assert table(player) == before
    assert any(c.key == offered and c.enabled for c in player.app.controls())
    audit(player)


def test_a_move_is_in_the_file_before_the_first_frame_that_shows_it(sit, tmp_path):
    player, stored = sit(WIN, folder=tmp_path, speed="instant"), []
    player.shell.frame_shown = lambda: stored.append(sql(tmp_path, "SELECT moves FROM rounds"))
    for key, moves in (("5", []), ("Enter", [("",)]), ("S", [("stand",)])):
        stored.clear()
        player.press(key)
        assert stored[0] == moves


def test_settings_and_the_size_are_kept(launch, tmp_path):
    def change(app):
        app.display.window.size = (900, 600)
        app.shell.change(muted=True, volume=20)
        app.step([pygame.Event(pygame.QUIT)], 0)

    seen = []
    launch("--data-dir", tmp_path, use=change)
    launch("--data-dir", tmp_path, use=lambda app: seen.extend([app.canvas.size, app.shell]))
    size, shell = seen
    assert (size, shell.settings.muted, shell.settings.volume) == ((900, 600), True, 20)


@pytest.mark.parametrize(
    "options", ["--seed 0", "--cards AS", "--rule decks=2", "--scenario test.in", "console"]
)
def test_practice_and_the_console_never_make_the_folder(launch, tmp_path, monkeypatch, options):
    def play(app):
        for key in (pygame.K_5, pygame.K_RETURN, pygame.K_m):
            app.step([pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode="")], 1)

    monkeypatch.chdir(tmp_path)
    (tmp_path / "test.in").write_text("#1\n10, P10S, D10H, P9S, D7H\n")
    monkeypatch.setattr(sys, "stdin", io.StringIO("10\n"))
    monkeypatch.setenv("BLACKJACK_DATA_DIR", "by-environment")
    launch(*options.split(), use=play)
    launch(*options.split(), "--data-dir", "by-option", use=play)
    assert [file.name for file in tmp_path.iterdir()] == ["test.in"]


def test_the_player_is_told_where_a_damaged_file_went(sit, tmp_path):
    (tmp_path / "blackjack.db").write_text("garbage" * 100)
    player = sit(folder=tmp_path)
    assert player.sees(set_aside(tmp_path)[0].name) and not player.sees("Not being saved")
    audit(player)


def test_damage_found_in_the_history_is_told_at_the_table(sit, tmp_path):
    win(tmp_path, 2)
    sql(tmp_path, "UPDATE rounds SET moves = 'dance' WHERE id = 1")
    player = sit(folder=tmp_path)
    player.press("F3")
    assert player.sees(set_aside(tmp_path)[0].name) and player.bankroll == "$520.00"


def assert_plays_unsaved(player, reason):
    assert player.sees(reason)
    audit(player)
    for _ in range(3):
        player.press("5", "Enter", "S")
    assert player.sees("Not being saved") and player.bankroll == "$515.00"


def test_a_newer_file_is_announced(sit, tmp_path):
    sql(tmp_path, "PRAGMA user_version = 99")
    assert_plays_unsaved(sit(WIN * 3, folder=tmp_path, speed="instant"), "newer version")


def test_a_second_window_says_so(sit, tmp_path):
    with opened(tmp_path):
        assert_plays_unsaved(sit(WIN * 3, folder=tmp_path, speed="instant"), "another window")


@posix_only
def test_a_read_only_folder_is_announced(sit, tmp_path):
    def play():
        tmp_path.chmod(0o555)
        # Root ignores permissions, but is needed again to read the game's own files.
        os.seteuid(os.getuid() or 65534)
        with opened(tmp_path, "house", WIN * 3) as lobby, pytest.MonkeyPatch.context() as patch:
            os.seteuid(os.getuid())
            patch.setattr("tests.window.player.Lobby", lambda *_, **__: lobby)
            assert_plays_unsaved(sit(speed="instant"), "cannot be written")

    in_child(play)


@posix_only
def test_a_full_disk_is_announced_until_there_is_room(sit, tmp_path, monkeypatch):
    def play():
        player = sit(WIN * 4, folder=tmp_path, speed="instant")
        with full_disk():
            player.press("M")
            assert_plays_unsaved(player, "cannot be written")
        player.press("5", "Enter", "S")
        assert not player.sees("being saved")

    monkeypatch.setattr("game.store.database._RETRY_SECONDS", 0)
    in_child(play)
    assert sql(tmp_path, "SELECT sum(net) FROM rounds") == [(2000,)]


def test_a_second_window_has_the_history_but_not_the_first_ones_hidden_cards(sit, tmp_path):
    first = sit(WIN * 2, "basic", folder=tmp_path)
    first.press("5", "Enter", "S", "Enter")
    second = sit("", "basic", folder=tmp_path)
    assert (second.bankroll, second.table.view.hands) == ("$1,005.00", ())
    assert second.sees("312 left")
    second.press("F3", "Enter", "T")
    assert second.sees("still in play")
