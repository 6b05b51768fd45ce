"""How the player wants to drill."""

from dataclasses import dataclass
from typing import ClassVar

from game.play.settings import SettingsRecord

DRILL_TIMERS = (0, 10, 5, 3)


@dataclass(frozen=True)
class DrillSettings(SettingsRecord):
    ALLOWED: ClassVar = {"drill_timer": DRILL_TIMERS}

    drill_timer: int = 0  # seconds for each decision, or 0 for no limit
