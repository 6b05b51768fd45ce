"""How the player counts, and what the table shows a counter."""

from dataclasses import dataclass
from typing import ClassVar

from game.features.counting.indices import Edits
from game.features.counting.methods import Method, read_edits, write_edits
from game.features.counting.plays import Plays
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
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
    decks_left: DecksLeft = DecksLeft.HALF
    rounding: Rounding = Rounding.DOWN
    index_plays: Plays = Plays.NONE  # that moves are graded by, besides the chart
    show_count: bool = False
    count_quiz: bool = False
    casino_mode: bool = False
    countdown_pace: int = 0  # milliseconds a turn, or 0 for the player's own pace
    countdown_at_once: int = 1  # cards
    countdown_shoe: bool = False  # in place of one deck

    @property
    def has_table_aids(self) -> bool:
        """Whether the player has asked for any of the table's ways to practise."""
        return self.show_count or self.count_quiz or self.casino_mode

    @property
    def system(self) -> System:
        return SYSTEMS[self.count_system].reckoned(Reckoning(self.decks_left, self.rounding))


def count_settings(lobby: Lobby) -> CountSettings:
    return lobby.settings_of(CountSettings)


def method_of(lobby: Lobby) -> Method:
    """How the player counts and plays at the lobby's table."""
    settings = count_settings(lobby)
    edits = read_edits(lobby.about_this_table(_topic(settings)))
    return Method(settings.system, settings.index_plays, edits)


def keep_edits(lobby: Lobby, edits: Edits) -> None:
    """Save the player's own indices. Each table, system and set of plays has its own."""
    lobby.keep_about_this_table(_topic(count_settings(lobby)), write_edits(edits))


def _topic(settings: CountSettings) -> str:
    return f"indices.{settings.count_system}.{settings.index_plays}"
