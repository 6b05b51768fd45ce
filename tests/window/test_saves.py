import io
import sys
from contextlib import ExitStack

import pygame
import pytest

from game.__main__ import main
from game.window.app import App
from game.window.display import Display
from game.window.ui.inputs import TERMINATED
from tests.store.saves import WIN, locked, opened, set_aside, sql, win
from tests.window.audit import audit


def reopen(sit, player, folder):
    player.lobby.store.close()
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
        assert main([str(option) for option in options]) == 0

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
    assert any(c.key == offered and c.enabled for c in player.controls)
    audit(player)


def test_a_move_is_in_the_file_before_the_first_frame_that_shows_it(sit, tmp_path):
    player, stored = sit(WIN, folder=tmp_path, speed="instant"), []
    player.shell.frame_shown = lambda: (
        stored.append(sql(tmp_path, "SELECT moves FROM rounds")) or []
    )
    for key, moves in (("5", []), ("Enter", [("",)]), ("S", [("stand",)])):
        stored.clear()
        player.press(key)
        assert stored[0] == moves


def test_the_window_is_closed_before_pygame_is(launch, monkeypatch):
    close, was_running = Display.close, []
    monkeypatch.setattr(
        Display, "close", lambda self: (was_running.append(pygame.display.get_init()), close(self))
    )
    launch("--seed", 1)
    assert was_running == [True]


def test_settings_and_the_size_are_kept(launch, tmp_path):
    def change(app):
        app.display.window.size = (900, 600)
        app.shell.lobby.change_settings(muted=True, volume=20)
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


def test_a_bad_round_is_counted_in_the_history_and_at_the_table(sit, tmp_path):
    win(tmp_path, 3)
    sql(tmp_path, "UPDATE rounds SET moves = 'dance' WHERE id = 1")
    player = sit(folder=tmp_path)
    player.press("F3")
    assert player.sees("ROUND 2 OF 2") and player.sees("1 saved round is damaged")
    audit(player)
    player.press("Esc")
    assert player.sees("1 saved round is damaged") and player.bankroll == "$530.00"


def test_a_round_that_no_longer_replays_is_listed_as_recorded(sit, tmp_path):
    win(tmp_path)
    sql(tmp_path, "UPDATE rounds SET moves = 'stand stand'")
    player = sit(folder=tmp_path)
    player.press("F3")
    assert player.sees("+$10.00 Bet $10 As it was recorded") and not player.sees("damaged")
    player.press("Enter")
    assert player.sees("only its record is kept")


def assert_plays_unsaved(player, reason):
    assert player.sees(reason)
    audit(player)
    for _ in range(3):
        player.press("5", "Enter", "S")
    assert player.sees(reason) and player.sees("Not being saved") and player.bankroll == "$515.00"


def test_a_newer_file_is_announced(sit, tmp_path):
    sql(tmp_path, "PRAGMA user_version = 99")
    assert_plays_unsaved(sit(WIN * 3, folder=tmp_path, speed="instant"), "newer version")


def test_a_second_window_says_so(sit, tmp_path):
    with opened(tmp_path):
        assert_plays_unsaved(sit(WIN * 3, folder=tmp_path, speed="instant"), "another window")


def test_a_lock_is_announced_and_saving_resumes_with_no_key_pressed(sit, tmp_path):
    player = sit(WIN * 3, folder=tmp_path, speed="instant")
    with locked(tmp_path):
        player.press("M")
        assert_plays_unsaved(player, "another program has locked")
    for _ in range(50):
        player.step(0.1)
    assert not player.sees("being saved")
    assert sql(tmp_path, "SELECT sum(net) FROM rounds") == [(1500,)]


@pytest.mark.parametrize("ending", ["Y", "close again", "the lock ends"])
@pytest.mark.parametrize("event", [pygame.WINDOWCLOSE, pygame.QUIT], ids=["button", "Cmd-Q"])
def test_a_close_that_cannot_save_asks_first(sit, tmp_path, monkeypatch, ending, event):
    def close_the_window():
        player.app.step([pygame.Event(event)], 0)

    monkeypatch.setattr("game.store.database._PATIENCE_OUTSIDE_PLAY", 0)
    player = sit(WIN, folder=tmp_path, speed="instant")
    with locked(tmp_path):
        player.press("5", "Enter", "S", "Esc", "Q")
        assert player.sees("Your last round could not be saved: another program")
        audit(player)
        player.press("Esc", "Esc")
        close_the_window()
        assert player.shell.running
        if ending != "the lock ends":
            player.tap("Y") if ending == "Y" else close_the_window()
            assert not player.shell.running
            return
    player.step(1)
    player.step(1)
    assert not player.shell.running
    assert sql(tmp_path, "SELECT net FROM rounds") == [(500,)]


def test_a_close_by_the_system_says_what_it_could_not_save(launch, tmp_path, monkeypatch, capsys):
    def play(app):
        held.enter_context(locked(tmp_path))
        app.shell.lobby.store.tick(0)
        for key in (pygame.K_5, pygame.K_RETURN):
            app.step([pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode="")], 1)
        app.step([pygame.Event(TERMINATED)], 0)
        assert not app.shell.running

    monkeypatch.setattr("game.store.database._PATIENCE_OUTSIDE_PLAY", 0)
    with ExitStack() as held:
        launch("--data-dir", tmp_path, use=play)
    assert "Your last round could not be saved" in capsys.readouterr().err


def test_a_second_window_takes_up_the_saved_game_when_the_first_closes(sit, tmp_path):
    with opened(tmp_path, "house", WIN) as first:
        second = sit(folder=tmp_path)
        first.game.deal(2000)
    second.step(1)
    second.settle()
    assert second.sees("this is your saved game")
    second.press("S")
    assert second.bankroll == "$520.00"


def test_a_second_window_has_the_history_but_not_the_first_ones_hidden_cards(sit, tmp_path):
    first = sit(WIN * 2, "basic", folder=tmp_path)
    first.press("5", "Enter", "S", "Enter")
    second = sit("", "basic", folder=tmp_path, show_count=True)
    assert (second.bankroll, second.table.view.hands) == ("$1,005.00", ())
    assert second.sees("312 left")
    second.press("F3", "Enter", "T")
    assert second.sees("still in play")
