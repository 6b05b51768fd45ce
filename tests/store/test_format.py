import shutil
from pathlib import Path

import pytest

from game.model import Move, parse_cards, table_rules
from game.odds.results import Row
from game.play.settings import Settings, Speed
from game.store import history, schema
from game.store.database import read_only
from game.training.review import Review
from game.training.schedule import Mastery, Schedule, Situation
from tests.store.saves import WIN, nets, opened, play, set_aside, sql, win

VERSION_1 = Path(__file__).parent / "data" / "version-1.db"


@pytest.fixture
def version_1(tmp_path):
    shutil.copyfile(VERSION_1, tmp_path / "blackjack.db")
    return tmp_path


def test_version_1_keeps_its_history(version_1):
    assert sql(version_1, "PRAGMA user_version") == [(1,)]
    rounds = read_only(version_1, lambda db: list(history.oldest_first(db)))
    assert [
        (past.table, past.game, past.record.bet, past.net, past.bankroll) for past in rounds
    ] == [
        ("house", 1, 1000, 1500, 51500),  # a natural
        ("house", 1, 2000, 2000, 53500),  # a Charlie
        ("house", 2, 750, -750, 49250),  # 18 against 19, in a new game
        ("european", 3, 2500, 5000, 55000),  # 11 doubled to 21, against 17
        ("european", 3, 500, 0, 55000),  # 19 each
        ("custom", 4, 1000, 1200, 21200),  # a natural at 6:5
        ("custom", 4, 1000, -500, 20700),  # surrendered
        ("strip", 5, 2000, 0, 50000),  # insured against a natural
    ]
    assert [past.record.events()[-1].net for past in rounds] == [past.net for past in rounds]
    assert rounds[0].record.time == "2026-01-01T12:00:00Z"


def test_version_1_keeps_its_games_and_settings(version_1):
    with opened(version_1) as lobby:
        assert not lobby.database.notice
        wanted = {"volume": 20, "muted": True, "four_colour": True, "width": 1000, "height": 640}
        assert lobby.settings == Settings(speed=Speed.FAST, **wanted)
        custom = lobby.game_at("custom").view
        assert custom.rules == table_rules("strip", "decks=1", "blackjack=6:5", "bankroll=200")
        assert (custom.bankroll, lobby.game_at("house").view.bankroll) == (20700, 49250)
        tally = lobby.database.run(lambda db: history.tally(db, None))
        assert (tally.wins, tally.losses, tally.pushes) == (4, 2, 2)
        assert (tally.naturals, tally.charlies, tally.best_streak, tally.peak) == (2, 1, 2, 55000)


def test_version_1_keeps_its_values_and_drills(version_1):
    with opened(version_1) as lobby:
        review = lobby.database.run(lambda db: Review.read(db, 1, {}))
        assert review.house_edge == -46  # $30 at 1.5318%
        assert (review.total.decisions, review.total.best_moves) == (3, 3)  # hits on 5, 7 and 11
        schedule = Schedule(lobby.database, table_rules("strip"))
        assert schedule.mastery(Situation(Row("pair", 8), 10)) is Mastery.MISSED


def test_version_1_resumes_in_the_middle_of_a_split(version_1):
    with opened(version_1) as lobby:
        view = lobby.game.view
        assert (lobby.game.name, view.bankroll, view.active) == ("strip", 47000, 1)
        assert [(hand.cards, hand.stake) for hand in view.hands] == [
            (parse_cards("8S 3S 9H"), 2000),
            (parse_cards("8D 2D"), 1000),
        ]
        lobby.game.play(Move.STAND)
        assert lobby.game.view.dealer == parse_cards("6H 10C 4D")
        assert lobby.game.view.bankroll == 49000  # 20 pushes and 10 loses


@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_file_is_left_untouched(tmp_path, killed):
    old, new = tmp_path / "old", tmp_path / "new"
    with opened(old) as lobby:
        lobby.database.run(lambda db: db.execute("PRAGMA user_version = 99"))
        if killed:  # the version is still only in the log
            shutil.copytree(old, new)
    folder = new if killed else old
    files = {file: file.read_bytes() for file in folder.iterdir() if "-shm" not in file.name}
    with opened(folder, "house", WIN) as lobby:
        play(lobby.game)
        assert "newer version" in lobby.database.notice and not lobby.database.saving
    assert {f: f.read_bytes() for f in folder.iterdir() if "-shm" not in f.name} == files


def test_an_older_file_is_migrated_by_the_game_but_not_by_a_reader(tmp_path, monkeypatch):
    win(tmp_path)
    version = len(schema.STEPS)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "ALTER TABLE games ADD mood DEFAULT 7;"])
    assert read_only(tmp_path, lambda db: db.execute("SELECT mood FROM games").fetchall()) == [(7,)]
    assert sql(tmp_path, "PRAGMA user_version") == [(version,)]
    with opened(tmp_path) as lobby:
        lobby.game.new_game()
        assert (lobby.database.notice, nets(lobby)) == ("", [1000])
    assert sql(tmp_path, "PRAGMA user_version") == [(version + 1,)]


def test_a_migration_that_fails_half_way_changes_nothing(tmp_path, monkeypatch):
    win(tmp_path, 2)
    before = (tmp_path / "blackjack.db").read_bytes()
    step = "UPDATE rounds SET net = 0; CREATE UNIQUE INDEX fails_on_two_rounds ON rounds (bet);"
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, step])
    with opened(tmp_path) as lobby:
        (aside,) = set_aside(tmp_path)
        assert aside.name in lobby.database.notice and aside.read_bytes() == before
