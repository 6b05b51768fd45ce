"""Lessons: pages with a question each, and then set hands at the real table."""

from game.deferred import deferred_imports
from game.features.lessons.parts import BASICS, Onward, Syllabus
from game.parts import HelpButton, Link

with deferred_imports():
    from game.features.drills.screens import train
    from game.features.lessons import course
    from game.features.lessons.screens import learn

_LEARN = Link(
    "learn",
    "Learn",
    "L",
    "learn",
    lambda shell: learn.Learn(shell),
    progress=lambda shell: course.progress_in_words(shell.lobby.store, BASICS),
)
_TO_THE_DRILLS = Onward(
    "That was the last lesson. Drills will make these moves a habit.",
    "train",
    "Go to the drills",
    lambda shell: shell.open(train.Train(shell)),
)

PARTS = (
    _LEARN,
    HelpButton("Take the lessons", _LEARN),
    Syllabus("Basics", "Start here: the rules, and the best moves.", BASICS, _TO_THE_DRILLS),
)
