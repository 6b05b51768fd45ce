"""History: every round, statistics, luck against skill, and `blackjack history`."""

from game.deferred import deferred_imports
from game.parts import Background, Command, Link, Summary

with deferred_imports():
    from game.features.history import command, summing
    from game.features.history.screens import game_over, history

PARTS = (
    Background(lambda session: session.service(summing.Summing)),
    Link("history", "History", "F3", "history", lambda shell: history.History(shell)),
    Summary(lambda shell: game_over.GameOver(shell)),
    Command(
        "history",
        "sum up or export the saved rounds",
        ("table", "data-dir"),
        lambda arguments, features: command.run(arguments, features),
        lambda parser: command.add_arguments(parser),
    ),
)
