"""The button with which a stop of the Tour offers its lesson."""

from game.features.lessons.parts import Onward, Syllabus
from game.features.lessons.reading import lesson
from game.features.lessons.screens.learn import Learn
from game.features.tour.stop import Stop
from game.window.shell import Shell
from game.window.ui.elements import Control

_BACK = Onward("Your rivals are waiting for you.", "return", "Back to the Tour", Shell.close)


def lesson_offer(shell: Shell, stop: Stop) -> Control:
    """The button that opens the stop's lesson, which then leads back."""
    label = f"Lesson: {lesson(stop.lesson).short_name}"
    keys = next(each.keys for each in shell.features.of(Syllabus) if stop.lesson in each.keys)
    learn = shell.opener(Learn, stop.lesson, keys, _BACK)
    return Control("lesson", label, learn, "L", icon="learn")
