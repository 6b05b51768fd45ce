"""Counting cards: the count at the table, index plays, drills and a betting plan."""

from game.deferred import deferred_imports
from game.features.counting.lesson_keys import COUNTING
from game.features.counting.scope import count_refusal
from game.features.drills.parts import TrainPanel
from game.features.history.parts import NoteColumns, ReviewTab
from game.features.lessons.parts import Onward, Syllabus
from game.features.strategy.parts import ChartMarks
from game.parts import Command, Follower, NoteReader, TableAddOn

with deferred_imports():
    from game.features.counting import count_keeper, history_columns, methods, practice_shoes
    from game.features.counting.commands import command_line
    from game.features.counting.screens import (
        chart_marks,
        count_display,
        review,
        sitting_out,
        train_panel,
        workshop,
    )

_TO_THE_WORKSHOP = Onward(
    "That was the last lesson. The workshop has drills, and plans your bets.",
    "workshop",
    "Go to the workshop",
    lambda shell: workshop.go_to_the_workshop(shell),
)

# A table that has no count loads only the buttons for sitting out.
PARTS = (
    Follower(
        lambda session: (
            None if count_refusal(session.view.rules) else count_keeper.CountKeeper(session)
        )
    ),
    TableAddOn(
        lambda table: (
            count_display.count_at(table) if table.shell.session.view.rules.penetration else None
        )
    ),
    TableAddOn(
        lambda table: None if table.shell.lobby.venue.mode else sitting_out.SittingOut(table)
    ),
    NoteColumns(
        ("count", "count_system", "planned_bet"),
        lambda note: history_columns.cells_of(note),
        lambda note: history_columns.words_of(note),
    ),
    NoteReader(lambda text: methods.read_note(text)),
    Syllabus(
        "Counting",
        "What the cards that have gone can tell you.",
        COUNTING,
        _TO_THE_WORKSHOP,
        lambda hand: practice_shoes.lesson_shoe(hand),
    ),
    TrainPanel(lambda sheet: train_panel.counting_panel(sheet)),
    ChartMarks(lambda shell: chart_marks.index_marks(shell)),
    ReviewTab("Counting", lambda store, sums, game: review.count_review(store, sums, game)),
    Command(
        "indices",
        "print the table's index plays for a counting system",
        ("table", "rule", "data-dir"),
        lambda arguments, _: command_line.print_indices(arguments),
        lambda parser: command_line.add_indices_arguments(parser),
    ),
    Command(
        "plan",
        "simulate what a counter's betting plan earns and risks",
        ("table", "rule", "seed", "data-dir"),
        lambda arguments, _: command_line.print_plan(arguments),
        lambda parser: command_line.add_plan_arguments(parser),
        epilog="Without --bets, the best ramp for --spread and --risk is proposed.",
    ),
)
