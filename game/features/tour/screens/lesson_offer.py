"""The button with which a match of the Tour offers its lesson."""

from game.features.lessons.parts import Onward
from game.features.lessons.reading import lesson
from game.features.lessons.screens.learn import Learn
from game.features.tour.match import Match
from game.window.shell import Shell
from game.window.ui.elements import Control

_BACK = Onward("The match is waiting for you.", "return", "Back to the match", Shell.close)


def lesson_offer(shell: Shell, match: Match) -> Control:
    """The button that opens the match's lesson, which then leads back."""
    label = f"Lesson: {lesson(match.lesson).short_name}"
    learn = shell.opener(Learn, match.lesson, way_back=_BACK)
    return Control("lesson", label, learn, "L", icon="learn")
