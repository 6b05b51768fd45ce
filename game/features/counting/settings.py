"""How the player counts, and what the table shows a counter."""

from dataclasses import dataclass
from typing import ClassVar

from game.features.counting.plays import Plays
from game.features.counting.systems import HI_LO, SYSTEMS, System
from game.play.lobby import Lobby
from game.play.settings import SettingsRecord

COUNTDOWN_PACES = (0, 1600, 1000, 600, 350)


@dataclass(frozen=True)
class CountSettings(SettingsRecord):
    ALLOWED: ClassVar = {
        "count_system": SYSTEMS,
        "countdown_pace": COUNTDOWN_PACES,
        "countdown_at_once": (1, 2),
    }

    count_system: str = HI_LO.key
    index_plays: Plays = Plays.NONE  # that moves are graded by, besides the chart
    show_count: bool = False
    count_quiz: bool = False
    casino_mode: bool = False
    countdown_pace: int = 0  # milliseconds a turn, or 0 for the player's own pace
    countdown_at_once: int = 1  # cards

    @property
    def system(self) -> System:
        return SYSTEMS[self.count_system]


def count_settings(lobby: Lobby) -> CountSettings:
    return lobby.settings_of(CountSettings)
