"""The coach's line on the Settings screen."""

from functools import partial

from game.features.coach.keys import COACH_KEY
from game.features.coach.settings import CoachMode, choose_coach_mode, coach_mode
from game.window.screens.settings import setting_row
from game.window.shell import Shell
from game.window.ui.elements import Group
from game.window.ui.groups import Subject


def coach_setting(shell: Shell) -> Group:
    """The choice of when the coach speaks."""
    subject, labels = Subject("coach", "The coach speaks"), {mode: mode.words for mode in CoachMode}
    choose = partial(choose_coach_mode, shell.lobby)
    return setting_row(subject, f"Key: {COACH_KEY}", labels, coach_mode(shell.lobby), choose)
