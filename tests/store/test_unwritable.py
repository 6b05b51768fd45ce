import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.model import Move
from game.store import database, history
from tests.store.saves import (
    LOSS,
    WIN,
    full_disk,
    give_up_root,
    in_child,
    nets,
    opened,
    play,
    posix_only,
    set_aside,
    sql,
    win,
)


@pytest.fixture
def folder():
    """Not under `tmp_path`, which only its owner may enter."""
    with TemporaryDirectory() as name:
        yield Path(name)


def assert_unsaved(lobby):
    assert "not being saved" in lobby.database.notice and not lobby.database.saving


def assert_stored(folder, *wanted):
    with opened(folder) as lobby:
        assert (lobby.database.notice, nets(lobby)) == ("", list(wanted))
        assert lobby.game.view.bankroll == 50000 + sum(wanted)
    assert not set_aside(folder)


@posix_only
@pytest.mark.parametrize("retry_seconds", [0, 1000], ids=["at the next move", "on closing"])
def test_play_goes_on_with_a_full_disk_and_catches_up(folder, monkeypatch, retry_seconds):
    monkeypatch.setattr(database, "_RETRY_SECONDS", retry_seconds)

    def fill_and_free():
        with opened(folder, "house", WIN + LOSS + WIN) as lobby:
            play(lobby.game)
            with full_disk():
                play(lobby.game)
                lobby.game.deal(2000)
                assert_unsaved(lobby)
                assert nets(lobby) == [1000, -1000]
            lobby.game.play(Move.STAND)
            if not retry_seconds:
                assert lobby.database.saving and not lobby.database.notice
                assert sql(folder, "SELECT count(net) FROM rounds") == [(3,)]

    in_child(fill_and_free)
    assert_stored(folder, 1000, -1000, 2000)


@posix_only
def test_a_disk_that_stays_full_keeps_what_was_saved(folder):
    def fill():
        with ExitStack() as until_closed, opened(folder, "house", WIN + LOSS) as lobby:
            play(lobby.game)
            until_closed.enter_context(full_disk())
            play(lobby.game)

    in_child(fill)
    assert_stored(folder, 1000)


@posix_only
@pytest.mark.parametrize("rounds", [0, 1])
def test_a_disk_that_is_full_from_the_start_catches_up(folder, rounds):
    def start_full():
        with ExitStack() as until_closed, full_disk():
            lobby = until_closed.enter_context(opened(folder))
            assert_unsaved(lobby)
            assert lobby.game.view.bankroll == 50000 + 1000 * rounds
            lobby.keep(lobby.settings._replace(volume=20))

    if rounds:
        win(folder)
    in_child(start_full)
    assert_stored(folder, *[1000] * rounds)
    assert sql(folder, "SELECT value FROM settings WHERE name = 'volume'") == [("20",)]


@posix_only
def test_a_full_disk_after_a_kill_loses_nothing(folder):
    def play_and_die():
        with opened(folder / "first", "house", WIN) as lobby:
            play(lobby.game)
            shutil.copytree(folder / "first", folder / "killed")

    def start_full():
        with ExitStack() as until_closed, full_disk():
            assert_unsaved(until_closed.enter_context(opened(folder / "killed")))

    play_and_die()
    in_child(start_full)
    assert_stored(folder / "killed", 1000)


@posix_only
@pytest.mark.parametrize(
    "locked", [["."], ["blackjack.db"], [".", "blackjack.db", "blackjack.lock"]]
)
def test_a_read_only_folder_is_played_from_and_left_alone(folder, locked):
    def play_read_only():
        give_up_root(folder)
        for name in locked:
            (folder / name).chmod(0o555)
        with opened(folder) as lobby:
            assert_unsaved(lobby)
            assert (lobby.game.view.bankroll, nets(lobby)) == (51000, [1000])
            lobby.game.deal(1000)
        assert (sorted(f.name for f in folder.iterdir()), file.read_bytes()) == before
        assert database.read_only(folder, lambda db: history.count_and_net(db, None)) == (1, 1000)

    win(folder)
    file = folder / "blackjack.db"
    before = ["blackjack.db", "blackjack.lock"], file.read_bytes()
    in_child(play_read_only)


def test_a_file_in_place_of_the_folder_does_not_stop_play(folder):
    (folder / "file").write_text("mine")
    with opened(folder / "file", "house", WIN) as lobby:
        play(lobby.game)
        assert_unsaved(lobby)
    assert (folder / "file").read_text() == "mine"


def test_a_second_window_plays_unsaved(folder):
    with opened(folder, "house", WIN) as first:
        with opened(folder, "house", LOSS) as second:
            play(second.game)
            assert_unsaved(second)
            assert "another window" in second.database.notice
        play(first.game)
    assert_stored(folder, 1000)
