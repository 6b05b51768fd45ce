"""The coach: the exact value of each move, at the table and as `blackjack odds`."""

from game.deferred import deferred_imports
from game.features.coach.keys import COACH_KEY, FIGURES_KEY, HINT_KEY
from game.parts import Command, Follower, SettingRow, Shortcut, TableAddOn

with deferred_imports():
    from game.features.coach import coaching, command
    from game.features.coach.screens import setting, table

PARTS = (
    Follower(lambda session: coaching.Coaching(session)),
    TableAddOn(lambda at_hand: table.CoachAtTheTable(at_hand)),
    SettingRow(lambda shell: setting.coach_setting(shell)),
    Shortcut((HINT_KEY,), "Hint: the best move for this hand"),
    Shortcut((COACH_KEY, FIGURES_KEY), "Change when the coach speaks; its figures"),
    Command(
        "odds",
        "print the value of each move, or with no hand the house edge",
        ("table", "rule", "data-dir"),
        lambda arguments, _: command.run(arguments),
        lambda parser: command.add_arguments(parser),
    ),
)
