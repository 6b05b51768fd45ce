import re

import pytest

from game.cli import main
from game.model import Move, parse_cards, table_rules
from game.odds import house_edge
from game.odds.results import Edge
from game.play.lobby import Lobby
from game.store import grades
from game.store.ledger import Sums
from game.training import grader
from game.training.review import Review, lacking_edges
from tests.odds.test_references import rows

HOUSE = {(row["up"], row["hand"]): row for row in rows("house_rules_ev.csv")}
HOUSE_EDGE = 0.015318356037


def cost_of(move, up, hand):
    values = [float(HOUSE[up, hand][name]) for name in ("stand", "hit")]
    return max(values) - float(HOUSE[up, hand][move])


def play(game, bet, *moves):
    game.deal(bet)
    for move in moves:
        game.play(Move(move))


def review_of(lobby, stand_in):
    def read(connection):
        grader.grade_the_latest(connection)
        edges = dict.fromkeys(lacking_edges(connection, None), Edge(stand_in, False))
        return Review.read(connection, None, edges)

    return lobby.database.run(read)


def test_the_three_parts_add_up_and_the_charts_moves_stand_apart():
    lobby = Lobby(cards=parse_cards("10S KH 3D 7C  7S KH 7D 9C KD  AS 9H KS 7H"))
    play(lobby.game, 100_00, "stand")  # a mistake
    play(lobby.game, 50_00, "hit")  # the chart's move, though two 7s do better to stand
    play(lobby.game, 10_00)
    review = review_of(lobby, HOUSE_EDGE)
    edge, mistakes = round(160_00 * HOUSE_EDGE), round(100_00 * cost_of("stand", "10", "3 10"))
    assert (review.house_edge, review.mistakes) == (-edge, -mistakes)
    assert review.luck == -135_00 + edge + mistakes
    assert review.total.chart_cost == pytest.approx(50_00 * cost_of("hit", "10", "7 7"))
    assert review.headline.startswith("Down $135.00: house edge −$2.45, mistakes −$")
    assert "0 of 2 decisions" in review.notes[1]
    assert "no mistake" in review.notes[2]


def test_a_rounds_own_shoe_replaces_the_tables_edge_and_may_favour_the_player():
    changes = ["decks=1", "max-hands=1"]
    lobby = Lobby("downtown", changes, cards=parse_cards("5S 5H 5D 5C 4S 4H 6S  10S 10H 9S 7H"))
    play(lobby.game, 10_00, "hit", "stand")
    play(lobby.game, 100_00, "stand")
    assert review_of(lobby, 0.01).house_edge == -110

    def store_edges(connection):
        for each in grades.lacking(connection, "edge", 10):
            grades.write_edge(connection, each.id, grader.edge(each))

    lobby.database.run(store_edges)
    rules = table_rules("downtown", *changes)
    expected = 10_00 * house_edge(rules) + 100_00 * house_edge(rules, [5, 5, 5, 5, 4, 4, 6])
    assert review_of(lobby, 0.01).house_edge == -round(expected) > 0


@pytest.mark.parametrize(
    ("rounds", "net", "words"),
    [
        (5, -5000, "too few"),
        (100, 500, "ordinary"),
        (100, -2000, "unusually unlucky: about 1 in 44"),  # two standard deviations
        (100, 9000, "remarkably lucky: fewer than 1 in 1,000"),
    ],
)
def test_the_word_on_luck(rounds, net, words):
    assert words in Review((), Sums(rounds, net, variance=1000**2), True).luck_sentence


def test_the_history_command_reviews_rounds_that_the_window_never_graded(tmp_path, capsys):
    lobby = Lobby(cards=parse_cards("10S KH 3D 7C"), folder=tmp_path)
    play(lobby.game, 100_00, "stand")
    lobby.database.close()
    before = (tmp_path / "blackjack.db").read_bytes()
    main(["history", "--data-dir", str(tmp_path)])
    cost = round(100 * cost_of("stand", "10", "3 10"), 2)
    luck = 100 - 1.53 - cost
    out = capsys.readouterr().out
    assert f"Down $100.00: house edge -$1.53, mistakes -${cost:.2f}, luck -${luck:.2f}" in out
    assert re.search(r"13 against a 10 \(.*\): hitting was better than standing", out)
    assert (tmp_path / "blackjack.db").read_bytes() == before
