import pytest

from game.model import parse_cards
from game.play.lobby import Lobby
from game.store import grades, history
from game.training.review import Review
from tests.store.saves import LOSS, WIN, opened, play


def running_net(lobby, game):
    review = lobby.database.run(lambda db: Review.read(db, game, {}))
    return list(review.running(lambda sums: sums.net, 0))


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
        points = running_net(lobby, lobby.game.id)
        assert points == [(rounds, 1000 * rounds) for rounds in played]
        assert running_net(lobby, None)[-1] == (8, 6000)
        assert running_net(lobby, 0) == [(0, 0)]


def test_a_practice_card_taken_from_the_discards_leaves_earlier_rounds_as_they_were():
    lobby = Lobby("downtown", cards=parse_cards("10S 10H 9S 7H " * 3))  # two decks
    for _ in range(3):
        play(lobby.game)
    for past in lobby.database.run(lambda db: list(history.oldest_first(db))):
        assert lobby.database.run(lambda db, past=past: grades.shoe_of(db, past.id))
