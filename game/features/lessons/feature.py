"""Lessons: pages with a question each, and then set hands at the real table."""

from game.deferred import deferred_imports
from game.features.lessons.parts import BASICS, OTHER_GAMES, Onward, Syllabus
from game.parts import HelpButton, Link, Study

with deferred_imports():
    from game.features.drills.screens import train
    from game.features.lessons import course
    from game.features.lessons.screens import learn

_LESSONS = Link("lessons", "Lessons", "L", "learn", lambda shell: learn.for_this_table(shell))
_TO_THE_DRILLS = Onward(
    "That was the last lesson. Drills will make these moves a habit.",
    "train",
    "Go to the drills",
    lambda shell: shell.open(train.Train(shell)),
)

PARTS = (
    Study(
        _LESSONS,
        "Start here: a page to read, then hands to play.",
        lambda shell: course.progress_in_words(shell.lobby.store, BASICS),
    ),
    HelpButton("Take the lessons", _LESSONS),
    Syllabus("Basics", "Start here: the rules, and the best moves.", BASICS, _TO_THE_DRILLS),
    Syllabus("Other games", "What differs at the tables of a trip.", OTHER_GAMES, _TO_THE_DRILLS),
)
