"""A short run; `tools/simulate.py` makes the long ones."""

from game.model import table_rules
from simulate import simulate


def test_playing_the_advice_wins_what_the_engine_expects():
    run = simulate(table_rules("european", "decks=1"), 12_000)
    assert abs(run.measured - run.expected) < 3 * run.error < 0.035
