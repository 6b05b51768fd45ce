"""The strategy chart: on screen, on paper, and as `blackjack chart`."""

from game.deferred import deferred_imports
from game.parts import Command, Link, Study

with deferred_imports():
    from game.features.strategy import command
    from game.features.strategy.screens import chart

PARTS = (
    Study(
        Link("strategy", "Strategy", "F4", "strategy", lambda shell: chart.StrategyChart(shell)),
        "A chart of the best move for each hand at this table.",
    ),
    Command(
        "chart",
        "print the table's strategy chart",
        ("table", "rule", "data-dir"),
        lambda arguments, _: command.run(arguments),
        lambda parser: command.add_arguments(parser),
    ),
)
