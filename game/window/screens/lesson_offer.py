"""The button with which a match of the Tour offers its lesson."""

from functools import partial

from game.play.contests.contest import Contest
from game.training.lessons.reading import lesson
from game.window.shell import Shell
from game.window.ui.elements import Control


def lesson_offer(shell: Shell, match: Contest) -> Control:
    label = f"Lesson: {lesson(match.lesson).short_name}"
    return Control("lesson", label, partial(shell.open, "learn", match.lesson), "L", icon="learn")
