"""The other games' values, against figures from another program and through the model."""

from dataclasses import replace

import pytest

from game.model import table_rules
from game.model.variants import CLASSIC
from game.odds import house_edge, move_values
from simulate import simulate
from tests.odds.test_references import CLOSE, expected_values, rows

EDGES = {"cruise": 1.975, "spanish": 0.3645, "free-bet": 1.0143, "exposure": 0.7593}  # percent


@pytest.mark.parametrize("table", ["spanish", "free-bet", "exposure"])
def test_stand_hit_and_double(table):
    cases = [row for row in rows("games.csv") if row["table"] == table]
    for row in cases:
        hand, up = (list(map(int, row[part].split())) for part in ("hand", "up"))
        found, wanted = move_values(table_rules(table), hand, up), expected_values(row)
        assert {move: found[move] for move in wanted} == pytest.approx(wanted, **CLOSE), row
    assert len(cases) > 200


@pytest.mark.parametrize("table", EDGES)
def test_the_edges(table):
    assert 100 * house_edge(table_rules(table)) == pytest.approx(EDGES[table], abs=0.005)


def test_a_new_descriptor_changes_the_edge_with_no_other_code():
    """Published tables of rule changes put a dealer's 22 that pushes at 6.9 points."""
    strip = table_rules("strip", "surrender=no")
    pushing = replace(strip, game=CLASSIC._replace(dealer_pushes_on=22))
    assert 100 * (house_edge(pushing) - house_edge(strip)) == pytest.approx(6.9, abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["spanish", "free-bet", "exposure"])
def test_playing_the_advice_wins_what_the_engine_expects(table):
    run = simulate(table_rules(table), 20_000)
    assert abs(run.measured - run.expected) < 3 * run.error < 0.03
