import pytest

from game.model import IllegalMove, Move, Table
from tests.model.rounds import play_round, stacked


def assert_same_future(table, twin):
    assert table.view == twin.view
    for _ in range(3):
        assert play_round(table, hits=1) == play_round(twin, hits=1)


@pytest.mark.parametrize("bet", [499, 0, -1000, 10**9, 1000.0, "1000", True, None])
def test_a_refused_bet_changes_nothing_not_even_the_next_shuffle(bet):
    table, twin = Table(seed=1), Table(seed=1)
    assert play_round(table) == play_round(twin)
    with pytest.raises(IllegalMove):
        table.deal(bet)
    assert_same_future(table, twin)


def test_a_bet_cannot_pass_the_bankroll_by_a_cent():
    with pytest.raises(IllegalMove, match=r"\$500"):
        Table().deal(500_01)


@pytest.mark.parametrize("rounds_played", [0, 1])
@pytest.mark.parametrize("move", Move)
def test_a_move_between_rounds_changes_nothing(move, rounds_played):
    table, twin = Table(seed=2), Table(seed=2)
    for _ in range(rounds_played):
        assert play_round(table) == play_round(twin)
    with pytest.raises(IllegalMove):
        table.play(move)
    assert_same_future(table, twin)


@pytest.mark.parametrize(
    "mistake", [lambda table: table.deal(1000), lambda table: table.play("dance")]
)
def test_a_mistake_within_a_round_changes_nothing(mistake):
    table, twin = stacked("2S 3S 4S 5S"), stacked("2S 3S 4S 5S")
    assert table.deal(1000) == twin.deal(1000)
    with pytest.raises(IllegalMove):
        mistake(table)
    assert table.play(Move.STAND) == twin.play(Move.STAND)
    assert_same_future(table, twin)
