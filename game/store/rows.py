"""Rows by their columns' names. SQLite keeps anything in any column, so none has a type."""

from collections import namedtuple

# The order of games, for a column `game`. A stand-in has a negative id, and came after the others.
AS_PLAYED = "game < 0, abs(game)"

ShoeRow = namedtuple("ShoeRow", "id cards seed")
GameRow = namedtuple(
    "GameRow",
    "id table_name mode rule_set shoe bankroll "
    "peak wins losses pushes naturals charlies streak best_streak",
)
GRADE_COLUMNS = (
    "edge",
    "side_cost",
    "decisions",
    "best_moves",
    "mistake_cost",
    "chart_cost",
    "departures",
    "right_departures",
)
RoundRow = namedtuple(
    "RoundRow",
    "id game rule_set shoe position time opening_bankroll bet spots cards moves computer_moves "
    "hinted is_set counted net bankroll "
    "edge side_cost decisions best_moves mistake_cost chart_cost departures right_departures",
)
