import sqlite3
from random import Random

import pytest

from game.model import Move
from game.play.past import summaries
from game.store import history
from game.training.review import Review
from tests.store.saves import WIN, nets, opened, play, set_aside, sql, win

PAGE = 4096
SPOILERS = {
    "garbage": lambda data: Random(1).randbytes(5000),
    "one line of text": lambda data: b"hello\n",
    "truncated": lambda data: data[: len(data) // 2],
    "only a header": lambda data: data[:100],
    "pages overwritten": lambda data: data[: -2 * PAGE] + b"\xaa" * 2 * PAGE,
    "pages zeroed": lambda data: data[:PAGE] + bytes(len(data) - PAGE),
    "another program's": lambda data: data[:68] + b"ELSE" + data[72:],
}
IN_THE_GAME = [
    "UPDATE games SET bankroll = 'lots'",
    "UPDATE games SET bankroll = 999999",
    "UPDATE games SET wins = 9e999",
    "UPDATE games SET shoe = 99",
    "UPDATE shoes SET cards = 'AS AS'",
    "UPDATE shoes SET cards = CAST(x'ff' AS TEXT)",
    "UPDATE rule_sets SET rules = 'decks=99'",
    "UPDATE rounds SET position = 9999",
    "UPDATE rounds SET position = -4",
    "DROP TABLE settings",
]
IN_A_ROUND = [
    "moves = 'dance'",
    "moves = ''",
    "moves = 'stand stand'",
    "cards = 'AS'",
    "net = 'lots'",
    "net = 5",
    "bet = 9e999",
    "bet = -1",
    "time = 'teatime'",
    "rule_set = 99",
]


def assert_begun_again(folder):
    """Returns the file that was set aside."""
    with opened(folder, "house", WIN) as lobby:
        (aside,) = set_aside(folder)
        assert aside.name in lobby.database.notice and lobby.database.saving
        play(lobby.game)
    with opened(folder) as lobby:
        assert (lobby.database.notice, nets(lobby)) == ("", [1000])
    return aside


def look_at_history(lobby):
    for question in (
        history.count_and_net,
        history.tally,
        lambda db, game: Review.read(db, game, {}),
    ):
        lobby.database.run(lambda db, question=question: question(db, None))
    lobby.database.run(lambda db: summaries(db, None, 0, 10))


@pytest.mark.parametrize("kind", SPOILERS)
def test_a_damaged_file_is_set_aside_byte_for_byte(tmp_path, kind):
    win(tmp_path)
    file = tmp_path / "blackjack.db"
    file.write_bytes(spoilt := SPOILERS[kind](file.read_bytes()))
    assert assert_begun_again(tmp_path).read_bytes() == spoilt


@pytest.mark.parametrize("nonsense", IN_THE_GAME + [f"UPDATE rounds SET {n}" for n in IN_A_ROUND])
def test_nonsense_in_the_current_game_is_found_at_the_start(tmp_path, nonsense):
    win(tmp_path)
    sql(tmp_path, nonsense)
    aside = assert_begun_again(tmp_path)
    assert sql(tmp_path, "SELECT count(*) FROM rounds", name=aside.name) == [(1,)]


@pytest.mark.parametrize("nonsense", [*IN_A_ROUND, "game = 99", "bankroll = 1"])
def test_damage_found_later_costs_neither_the_game_nor_the_settings(tmp_path, nonsense):
    win(tmp_path, 2)
    sql(tmp_path, f"UPDATE rounds SET {nonsense} WHERE id = 1")
    with opened(tmp_path) as lobby:
        lobby.keep(lobby.settings._replace(volume=20))
        assert not lobby.database.notice
        look_at_history(lobby)
        assert set_aside(tmp_path)[0].name in lobby.database.notice
    with opened(tmp_path) as lobby:
        assert (lobby.game.view.bankroll, lobby.settings.volume) == (52000, 20)


def test_a_large_file_is_not_read_whole_and_its_damage_is_found_later(tmp_path):
    win(tmp_path)
    with opened(tmp_path, "strip", WIN) as lobby:
        lobby.game.deal(1000)
    # Spaces make the house table's shoe long without changing it.
    sql(tmp_path, "UPDATE shoes SET cards = cards || ? WHERE id = 1", " " * 1_200_000)
    file = tmp_path / "blackjack.db"
    data = bytearray(file.read_bytes())
    data[150 * PAGE : 152 * PAGE] = b"\xaa" * 2 * PAGE
    file.write_bytes(data)
    with opened(tmp_path) as lobby:
        assert not lobby.database.notice
        assert lobby.game_at("house").view.bankroll == 50000
        assert set_aside(tmp_path)[0].read_bytes() == data
    with opened(tmp_path) as lobby:
        lobby.game.play(Move.STAND)
        assert (lobby.game.name, lobby.game.view.bankroll) == ("strip", 51000)


def test_damage_found_by_a_move_stores_that_round_once(tmp_path):
    with opened(tmp_path, "house", WIN) as lobby:
        lobby.game.deal(1000)
        sql(tmp_path, "DROP TABLE rounds")
        lobby.game.play(Move.STAND)
    assert sql(tmp_path, "SELECT game, net FROM rounds") == [(1, 1000)]
    assert sql(tmp_path, "SELECT bankroll FROM games") == [(51000,)]


def test_one_damaged_file_never_replaces_another(tmp_path):
    for text in ("first", "second", "third"):
        (tmp_path / "blackjack.db").write_text(text * 100)
        with opened(tmp_path):
            pass
    assert {file.read_text()[:5] for file in set_aside(tmp_path)} == {"first", "secon", "third"}


def test_a_closed_database_is_not_taken_for_a_damaged_one(tmp_path):
    with opened(tmp_path) as lobby:
        pass
    with pytest.raises(sqlite3.ProgrammingError):
        lobby.game.deal(1000)
    assert not set_aside(tmp_path)
