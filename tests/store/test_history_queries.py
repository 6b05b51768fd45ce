import pytest

from game.store import history
from tests.store.saves import LOSS, WIN, opened, play


@pytest.mark.parametrize(
    ("most_points", "played"), [(400, range(8)), (4, [0, 2, 4, 6, 7]), (1, [0, 7])]
)
def test_the_graph_keeps_to_its_game_and_ends_on_the_last_round(monkeypatch, most_points, played):
    monkeypatch.setattr(history, "_MOST_POINTS", most_points)
    with opened(None, "house", LOSS + WIN * 8) as lobby:
        play(lobby.game)
        lobby.game.new_game()
        for _ in range(7):
            play(lobby.game)
        lobby.game.deal(1000)
        points = lobby.database.run(lambda db: history.running_net(db, lobby.game.id))
        assert points == [(rounds, 1000 * rounds) for rounds in played]
        assert lobby.database.run(lambda db: history.running_net(db, None))[-1] == (8, 6000)
        assert lobby.database.run(lambda db: history.running_net(db, 0)) == [(0, 0)]
