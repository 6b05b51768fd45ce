import pytest

from game.analysis.grader import grade_the_latest
from game.features.history import ledger
from game.features.history.ledger import Ledger
from game.model import parse_cards
from game.stepwise import Reading, finish
from tests.store.saves import LOSS, WIN, opened, play, review_of


def running_net(lobby, game):
    review = review_of(lobby, game)
    return list(review.running(lambda sums: sums.net, 0))


@pytest.mark.parametrize(
    ("most_points", "played"), [(512, range(8)), (4, [0, 2, 4, 6, 7]), (1, [0, 7])]
)
def test_the_graph_keeps_to_its_game_and_ends_on_the_last_round(monkeypatch, most_points, played):
    monkeypatch.setattr(ledger, "_MOST_STRETCHES", most_points)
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


def test_a_practice_card_taken_from_the_discards_leaves_earlier_rounds_as_they_were(practice):
    lobby = practice("downtown", cards=parse_cards("10S 10H 9S 7H " * 3))  # two decks
    for _ in range(3):
        play(lobby.game)
    for past in lobby.store.history.oldest_first():
        assert lobby.store.history.shoe_of(past)


def test_a_long_history_is_read_in_steps_and_a_new_grade_shows_in_it(monkeypatch):
    monkeypatch.setattr(ledger, "_ROWS_A_STEP", 2)
    with opened(None, "house", WIN * 30) as lobby:
        for _ in range(30):
            play(lobby.game)
        one_ledger = Ledger(lobby.store)
        reading = Reading(one_ledger.stretches(None))
        assert reading.value is None
        while reading.advance():
            pass
        assert [(sums.net, sums.ungraded) for sums in reading.value] == [(1000, 1)] * 30
        grade_the_latest(lobby.store.grades)
        assert [sums.decisions for sums in finish(one_ledger.stretches(None))] == [1] * 30
