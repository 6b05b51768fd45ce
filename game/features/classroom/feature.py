"""`blackjack generate` and `blackjack grade`. Both need only the standard library."""

from game.deferred import deferred_imports
from game.parts import Command

with deferred_imports():
    from game.features.classroom import generate_command, grade_command

PARTS = (
    Command(
        "generate",
        "write a file of scenarios to hand out to a class",
        ("seed", "data-dir"),
        lambda arguments, _: generate_command.run(arguments),
        lambda parser: generate_command.add_arguments(parser),
        epilog="The scenarios are for the house table. The same seed gives the same file.",
    ),
    Command(
        "grade",
        "mark students' results, and name their likely mistakes",
        ("table", "rule", "data-dir"),
        lambda arguments, _: grade_command.run(arguments),
        lambda parser: grade_command.add_arguments(parser),
        epilog="No program is ever run. Exit status: 0 everything was graded, whatever the marks; "
        "1 FILE has an error; 2 something could not be read or written.",
    ),
)
