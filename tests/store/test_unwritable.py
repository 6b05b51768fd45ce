"""A file that cannot be written, for a while or for good."""

import os
import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from game.analysis.grader import grade_the_latest
from game.features.catalogue import FEATURES
from game.features.counting.answers import SavedAnswers
from game.model import Move
from game.play.lobby import Lobby
from game.store import database
from game.store.database import State
from game.store.folder import uri_of
from game.store.store import Store
from tests.store.saves import (
    LOSS,
    WIN,
    as_a_user,
    full_disk,
    locked,
    nets,
    opened,
    play,
    posix_only,
    review_of,
    set_aside,
    sql,
    win,
)


@pytest.fixture
def folder(monkeypatch):
    """Not under `tmp_path`, which only its owner may enter."""
    monkeypatch.setattr(database, "_PATIENCE_OUTSIDE_PLAY", 0.05)
    with TemporaryDirectory() as name:
        yield Path(name)


def assert_unsaved(lobby, cause=""):
    assert lobby.store.is_unsaved
    assert "not being saved" in lobby.store.notice and cause in lobby.store.notice


def assert_stored(folder, *wanted):
    with opened(folder) as lobby:
        assert (lobby.store.notice, nets(lobby)) == ("", list(wanted))
        assert lobby.game.view.bankroll == 50000 + sum(wanted)
    assert not set_aside(folder)


def wait_five_seconds(lobby):
    for _ in range(50):
        lobby.store.tick(0.1)


def test_saving_resumes_by_itself_after_another_programs_lock(folder):
    with opened(folder, "house", WIN + LOSS + WIN) as lobby:
        play(lobby.game)
        with locked(folder):
            play(lobby.game)
            lobby.game.deal(2000)
            grade_the_latest(lobby.store.grades)
            wait_five_seconds(lobby)
            assert_unsaved(lobby, "another program has locked")
            assert (nets(lobby), review_of(lobby).total.decisions) == ([1000, -1000], 2)
        wait_five_seconds(lobby)
        assert (lobby.store.database.state, lobby.store.notice) == (State.SAVING, "")
        stored = sql(folder, "SELECT net, decisions FROM rounds ORDER BY id")
        assert stored == [(1000, 1), (-1000, 1), (None, None)]
        lobby.game.play(Move.STAND)
    assert_stored(folder, 1000, -1000, 2000)


def test_a_close_that_cannot_save_says_how_much_and_why(folder):
    with opened(folder, "house", WIN * 3) as lobby:
        play(lobby.game)
        with locked(folder):
            grade_the_latest(lobby.store.grades)
            assert lobby.store.what_closing_would_lose() == ""
            play(lobby.game)
            play(lobby.game)
            assert lobby.store.close() == (
                "Your last 2 rounds could not be saved: another program has locked the save file."
            )
    assert_stored(folder, 1000)


def test_a_file_that_cannot_even_be_read_at_the_start_comes_back_whole(folder):
    win(folder, 2)
    with ExitStack() as until_closed:
        with locked(folder, against_readers=True):
            lobby = until_closed.enter_context(opened(folder, None, LOSS + WIN))
            assert_unsaved(lobby, "another program has locked")
            play(lobby.game)
            lobby.game.deal(500)
        wait_five_seconds(lobby)
        assert sql(folder, "SELECT count(*) FROM rounds") == [(4,)]
        assert not lobby.take_up_saved_games()  # not in the middle of a round
        lobby.game.play(Move.STAND)
        assert lobby.take_up_saved_games() and lobby.game.view.bankroll == 52000
    with opened(folder) as lobby:
        assert (lobby.game.view.bankroll, nets(lobby)) == (52000, [1000, 1000, -1000, 500])
        assert lobby.store.notice == ""
    assert sql(folder, "SELECT id FROM rounds ORDER BY id") == [(1,), (2,), (3,), (4,)]


def test_an_id_that_a_stand_in_gave_out_still_names_its_game_once_saving_works(folder):
    with ExitStack() as until_closed:
        with opened(folder):
            second = until_closed.enter_context(opened(folder, "house", WIN))
            play(second.game)
            early_id = second.game.id
            assert second.store.rounds.after(0, 1) == []  # awards must not count it yet
        second.store.tick(1)
        SavedAnswers(second.store.database).write("quiz", 0, game=early_id)
        assert sql(folder, "SELECT game FROM answers") == sql(folder, "SELECT game FROM rounds")
        assert [row.id for row in second.store.rounds.after(0, 1)] == [1]


@posix_only
@pytest.mark.parametrize("waits", [True, False], ids=["by itself", "on closing"])
def test_play_goes_on_while_no_file_can_grow_and_catches_up(folder, waits):
    with opened(folder, "house", WIN + LOSS + WIN) as lobby:
        play(lobby.game)
        with full_disk():
            play(lobby.game)
            lobby.game.deal(2000)
            assert_unsaved(lobby)
            assert nets(lobby) == [1000, -1000]
        lobby.game.play(Move.STAND)
        if waits:
            wait_five_seconds(lobby)
            assert sql(folder, "SELECT count(net) FROM rounds") == [(3,)]
    assert_stored(folder, 1000, -1000, 2000)


@posix_only
@pytest.mark.parametrize("rounds", [0, 1])
def test_a_disk_that_is_full_from_the_start_catches_up(folder, rounds):
    if rounds:
        win(folder)
    with ExitStack() as until_closed, full_disk():
        lobby = until_closed.enter_context(opened(folder))
        assert_unsaved(lobby)
        assert lobby.game.view.bankroll == 50000 + 1000 * rounds
        lobby.change_settings(volume=20)
        lobby.game.deal(1000)
        view = lobby.game.view
    with opened(folder) as lobby:
        assert (lobby.settings.volume, lobby.game.view) == (20, view)


@posix_only
def test_a_full_disk_after_a_kill_loses_nothing(folder):
    with opened(folder / "first", "house", WIN) as lobby:
        play(lobby.game)
        shutil.copytree(folder / "first", folder / "killed")
    with full_disk(), opened(folder / "killed") as lobby:
        assert_unsaved(lobby)
    assert_stored(folder / "killed", 1000)


@contextmanager
def small_disk(folder):
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "none", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a small disk")
    try:
        yield
    finally:
        subprocess.run(["umount", folder], check=True)


@posix_only
def test_catching_up_needs_room_only_for_what_is_missing(folder):
    with small_disk(folder):
        for _ in range(20):  # a long stack of practice cards is slow to check
            win(folder, 50)
        assert (folder / "blackjack.db").stat().st_size > 300_000
        with opened(folder, "house", WIN * 10) as lobby:
            filler = folder / "filler"
            filler.write_bytes(bytes(shutil.disk_usage(folder).free))
            for _ in range(10):
                play(lobby.game)
            assert_unsaved(lobby, "the disk is full")
            os.truncate(filler, filler.stat().st_size - 80_000)
            wait_five_seconds(lobby)
            assert lobby.store.database.state is State.SAVING
        filler.unlink()
        assert_stored(folder, *[1000] * 1010)


@posix_only
@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["."], "data folder is read-only"),
        (["blackjack.db"], "save file is read-only"),
        ([".", "blackjack.db", "blackjack.lock"], "read-only"),
    ],
)
def test_a_read_only_save_is_played_from_and_written_once_it_may_be(folder, names, cause):
    win(folder)
    (folder / "blackjack.lock").touch()
    before = {file: file.read_bytes() for file in folder.glob("*.db*")}
    with as_a_user(folder):
        for name in names:
            (folder / name).chmod(0o555)
        with opened(folder) as lobby, closing(Store(folder, read_only=True)) as reader:
            assert_unsaved(lobby, cause)
            assert (lobby.game.view.bankroll, nets(lobby)) == (51000, [1000])
            lobby.game.deal(1000)
            view = lobby.game.view
            assert [past.net for past in reader.history.oldest_first()] == [1000]
            assert {file: file.read_bytes() for file in folder.glob("*.db*")} == before
            for name in names:
                (folder / name).chmod(0o755)
            wait_five_seconds(lobby)
            assert lobby.store.database.state is State.SAVING
    with opened(folder) as lobby:
        assert lobby.game.view == view


def test_a_file_in_place_of_the_folder_does_not_stop_play(folder):
    (folder / "file").write_text("mine")
    with opened(folder / "file", "house", WIN) as lobby:
        play(lobby.game)
        assert_unsaved(lobby, "a file stands where the data folder should be")
    assert (folder / "file").read_text() == "mine"


@posix_only
@pytest.mark.parametrize("plays_on", [False, True])
@pytest.mark.parametrize("delete", [shutil.rmtree, lambda data: (data / "blackjack.db").unlink()])
def test_a_save_deleted_during_play_is_written_again(folder, delete, plays_on):
    data = folder / "data"
    win(data, 2)
    with opened(data, "house", WIN + LOSS) as lobby:
        play(lobby.game)
        delete(data)
        play(lobby.game) if plays_on else wait_five_seconds(lobby)
        assert "written again" in lobby.store.notice
        shutil.copytree(data, folder / "killed")
        with opened(data) as second:
            assert_unsaved(second, "another window")
    assert_stored(folder / "killed", 1000, 1000, 1000, *[-1000] * plays_on)


@posix_only
def test_a_save_restored_during_play_is_not_written_over(folder):
    data, backup = folder / "data", folder / "backup"
    win(backup, 3)
    with opened(data, "house", LOSS * 2) as lobby:
        play(lobby.game)
        shutil.rmtree(data)
        backup.rename(data)
        play(lobby.game)
        assert_unsaved(lobby, "replaced")
    assert_stored(data, 1000, 1000, 1000)


def test_a_second_window_plays_unsaved(folder):
    with opened(folder, "house", WIN * 2) as first:
        play(first.game)
        with opened(folder, "house") as second:
            second.game.deal(1000)
            wait_five_seconds(second)
            assert_unsaved(second, "another window")
            assert nets(second)[0] == 1000
        play(first.game)
    assert_stored(folder, 1000, 1000)


def test_a_second_window_takes_over_when_the_first_closes(folder):
    with ExitStack() as until_closed:
        with opened(folder, "house", WIN) as first:
            second = until_closed.enter_context(opened(folder, "house", LOSS))
            play(second.game)
            play(first.game)
        wait_five_seconds(second)
        assert second.take_up_saved_games() and second.store.database.state is State.SAVING
        assert (second.game.view.bankroll, nets(second)) == (51000, [1000, -1000])
    assert sql(folder, "SELECT count(*) FROM rule_sets") == [(1,)]


def test_of_two_windows_that_start_together_only_one_saves(folder):
    win(folder)
    with ExitStack() as stack:
        lobbies = [Lobby(FEATURES, folder=folder) for _ in range(2)]
        for lobby in lobbies:
            stack.callback(lobby.store.close)
            assert lobby.game.view.bankroll == 51000
            lobby.store.tick(0)
        winner, loser = sorted(lobbies, key=lambda lobby: lobby.store.is_unsaved)
        assert winner.store.database.state is State.SAVING
        assert_unsaved(loser, "another window")
        loser.game.new_game()
    assert_stored(folder, 1000)


def test_grades_that_cannot_be_saved_do_not_draw_the_history_into_memory(folder, monkeypatch):
    monkeypatch.setattr("game.store.grades._MOST_KEPT_IN_MEMORY", 10)
    win(folder, 30)
    with closing(Store(folder, read_only=True)) as store:
        graded = 0
        for batch in iter(lambda: store.grades.ungraded_rounds(5), ()):
            store.grades.write_grades({each.id: () for each in batch})
            graded += len(batch)
    assert graded == 10


def test_every_move_is_synced_to_the_drive_itself(folder):
    with opened(folder) as lobby:
        query = lobby.store.database.query
        assert query("PRAGMA saved.synchronous") == [(2,)] and query("PRAGMA fullfsync") == [(1,)]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\a b\x.db"), "file:////nas/share/a%20b/x.db?mode=ro"),
        (PureWindowsPath(r"C:\50%#?\x.db"), "file:///C:/50%25%23%3F/x.db?mode=ro"),
        (PurePosixPath("/home/é/x.db"), "file:///home/%C3%A9/x.db?mode=ro"),
    ],
)
def test_paths_are_spelt_as_sqlite_wants_them(path, uri):
    assert uri_of(path, "mode=ro") == uri


@pytest.mark.skipif("BLACKJACK_TEST_SHARE" not in os.environ, reason="needs a network folder")
def test_a_network_folder_keeps_its_save():
    with TemporaryDirectory(dir=os.environ["BLACKJACK_TEST_SHARE"]) as name:
        win(Path(name))
        win(Path(name))
        assert_stored(Path(name), 1000, 1000)
