"""Files that SQLite itself finds corrupt."""

import shutil
import sqlite3
from pathlib import Path
from random import Random

import pytest

from game.model import Move
from game.store.database import State
from tests.store.saves import WIN, nets, opened, play, review_of, set_aside, sql, win

PAGE = 4096
BEYOND_RESCUE = {
    "garbage": lambda data: Random(1).randbytes(5000),
    "one line of text": lambda data: b"hello\n",
    "only a header": lambda data: data[:100],
    "pages zeroed": lambda data: data[:PAGE] + bytes(len(data) - PAGE),
}


def spoil(folder, change):
    file = folder / "blackjack.db"
    spoilt = change(file.read_bytes())
    file.write_bytes(spoilt)
    return spoilt


def overwrite(*pages):
    def change(data):
        data = bytearray(data)
        for page in pages:
            data[(page - 1) * PAGE : page * PAGE] = b"\xaa" * PAGE
        return bytes(data)

    return change


def root_page(folder, name):
    return sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def leaves_of_rounds(folder):
    """Each page of rounds, with how many it holds. Type 13 is a table's leaf."""
    data = (folder / "blackjack.db").read_bytes()
    pages = {n + 1: data[n * PAGE : (n + 1) * PAGE] for n in range(len(data) // PAGE)}
    return {n: int.from_bytes(p[3:5]) for n, p in pages.items() if p[0] == 13 and b"7Hstand" in p}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    win(folder, 1, "strip")
    win(folder, 300)
    with opened(folder) as lobby:
        lobby.change_settings(volume=20)
    return folder / "blackjack.db"


@pytest.fixture
def played(original, tmp_path):
    """A folder with 300 wins at the house table and one at strip, and a setting."""
    shutil.copy(original, tmp_path)
    return tmp_path


def assert_whole(folder, rounds=301):
    for first_time in (True, False):
        with opened(folder) as lobby:
            assert lobby.store.database.state is State.SAVING
            assert nets(lobby) == [1000] * rounds
            assert lobby.store.history.tally(None).wins == 301
            assert lobby.game_at("house").view.bankroll == 350_000
            assert lobby.game_at("strip").view.bankroll == 51_000
            assert lobby.game_at("house").tally.wins == 300
            (aside,) = set_aside(folder)
            assert (aside.name in lobby.store.notice) == first_time
            assert (f"lost: {301 - rounds})" in lobby.store.notice) == (first_time and rounds < 301)
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("kind", BEYOND_RESCUE)
def test_a_file_with_nothing_to_read_is_set_aside_byte_for_byte(tmp_path, kind):
    win(tmp_path)
    spoilt = spoil(tmp_path, BEYOND_RESCUE[kind])
    with opened(tmp_path, "house", WIN) as lobby:
        (aside,) = set_aside(tmp_path)
        assert aside.name in lobby.store.notice and aside.read_bytes() == spoilt
        play(lobby.game)
    with opened(tmp_path) as lobby:
        assert (lobby.store.notice, nets(lobby)) == ("", [1000])


@pytest.mark.parametrize(
    "name", ["rounds_by_game", "rule_sets", "games", "shoes", "decisions", "games_by_table"]
)
def test_losing_any_page_but_one_of_rounds_costs_no_round_and_no_money(played, name):
    spoilt = spoil(played, overwrite(root_page(played, name)))
    assert_whole(played)
    assert set_aside(played)[0].read_bytes() == spoilt
    assert sql(played, "SELECT value FROM settings WHERE name = 'volume'") == [("20",)]


def test_losing_the_page_of_games_keeps_matches_out_of_all_time(tmp_path):
    shutil.copyfile(Path(__file__).parent / "data" / "version-7.db", tmp_path / "blackjack.db")
    spoil(tmp_path, overwrite(root_page(tmp_path, "games")))
    with opened(tmp_path) as lobby:
        assert set_aside(tmp_path) and len(nets(lobby)) == 261
        total = review_of(lobby).total
        assert (total.rounds, total.net) == (256, 2540_00)
        assert lobby.store.history.tally(None).rounds == 256


@pytest.mark.parametrize("length", [16, 100, PAGE])
def test_losing_the_start_of_the_file_costs_nothing(played, length):
    spoil(played, lambda data: b"\xaa" * length + data[length:])
    assert_whole(played)


@pytest.mark.parametrize("places", [(1,), (1, 2), (1, 3), (-1,)])
def test_a_page_of_rounds_costs_only_its_rounds(played, places):
    leaves = leaves_of_rounds(played)
    assert sum(leaves.values()) == 301
    pages = [list(leaves)[place] for place in places]
    spoil(played, overwrite(*pages))
    assert_whole(played, 301 - sum(leaves[page] for page in pages))


def test_a_file_cut_short_keeps_the_rounds_before_the_cut(played):
    leaves = leaves_of_rounds(played)
    last_kept = list(leaves)[-3]
    spoil(played, lambda data: data[: last_kept * PAGE])
    assert_whole(played, sum(count for page, count in leaves.items() if page <= last_kept))
    win(played, 3)  # new rows must not take the ids of lost ones
    with opened(played) as lobby:
        assert lobby.game.view.bankroll == 353_000


def test_damage_in_a_large_file_is_mended_when_it_is_met(tmp_path):
    win(tmp_path)
    with opened(tmp_path, "strip", WIN) as lobby:
        lobby.game.deal(1000)
    # Spaces make the house table's shoe long without changing it.
    sql(tmp_path, "UPDATE shoes SET cards = cards || ? WHERE id = 1", " " * 1_200_000)
    spoil(tmp_path, overwrite(150, 151))
    with opened(tmp_path) as lobby:
        assert not lobby.store.notice
        assert lobby.game_at("house").view.bankroll == 51_000
        assert set_aside(tmp_path)[0].name in lobby.store.notice
        lobby.game.play(Move.STAND)
    with opened(tmp_path) as lobby:
        assert (lobby.game.name, lobby.game.view.bankroll) == ("strip", 51_000)
        assert nets(lobby) == [1000, 1000]


def test_one_damaged_file_never_replaces_another(tmp_path):
    for text in ("first", "second", "third"):
        (tmp_path / "blackjack.db").write_text(text * 100)
        with opened(tmp_path):
            pass
    assert {file.read_text()[:5] for file in set_aside(tmp_path)} == {"first", "secon", "third"}


def test_a_kill_between_the_two_renames_of_a_rescue_loses_nothing(tmp_path):
    win(tmp_path)
    (tmp_path / "blackjack.db").rename(tmp_path / "blackjack.new")
    with opened(tmp_path) as lobby:
        assert nets(lobby) == [1000]


def test_a_file_cut_to_nothing_is_reported(tmp_path):
    win(tmp_path)
    spoil(tmp_path, lambda data: b"")
    with opened(tmp_path, "house", WIN) as lobby:
        assert "found empty" in lobby.store.notice
        play(lobby.game)
    with opened(tmp_path) as lobby:
        assert (lobby.store.notice, nets(lobby)) == ("", [1000])


def test_another_programs_file_is_left_alone(tmp_path):
    win(tmp_path)
    spoilt = spoil(tmp_path, lambda data: data[:68] + b"ELSE" + data[72:])
    with opened(tmp_path, "house", WIN) as lobby:
        play(lobby.game)
        assert "belongs to another program" in lobby.store.notice
    assert (tmp_path / "blackjack.db").read_bytes() == spoilt and not set_aside(tmp_path)


@pytest.mark.parametrize("while_open", [False, True])
def test_a_dropped_table_costs_only_itself(tmp_path, while_open):
    win(tmp_path)
    if not while_open:
        sql(tmp_path, "DROP TABLE settings")
    with opened(tmp_path, "house", WIN) as lobby:
        if while_open:
            sql(tmp_path, "DROP TABLE settings")
            assert lobby.store.preferences.read() == {}
        lobby.change_settings(volume=20)
        play(lobby.game)
    with opened(tmp_path) as lobby:
        assert (lobby.settings.volume, nets(lobby)) == (20, [1000, 1000])


@pytest.mark.parametrize(
    "mistake",
    [
        lambda database: database.query("SELECT bankrol FROM games"),
        lambda database: database.query("SELECT ?", ()),
        lambda database: database.write([("games", {"bankrol": 1})]),
        lambda database: database.write((table, {}[table]) for table in ["games"]),
    ],
)
def test_a_mistake_in_the_program_is_raised_and_touches_nothing(tmp_path, mistake):
    win(tmp_path)
    before = (tmp_path / "blackjack.db").read_bytes()
    with opened(tmp_path) as lobby:
        with pytest.raises((sqlite3.Error, KeyError)):
            mistake(lobby.store.database)
        assert lobby.store.database.state is State.SAVING
    assert (tmp_path / "blackjack.db").read_bytes() == before and not set_aside(tmp_path)


def test_a_failure_to_open_moves_nothing(tmp_path, monkeypatch):
    win(tmp_path)
    before = (tmp_path / "blackjack.db").read_bytes()
    monkeypatch.setattr("game.store.folder.uri_of", lambda path, options: "file://nas/share/x.db")
    with opened(tmp_path) as lobby:
        assert lobby.store.is_unsaved
    assert (tmp_path / "blackjack.db").read_bytes() == before and not set_aside(tmp_path)
