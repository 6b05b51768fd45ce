"""When the player wants the coach to speak."""

from dataclasses import dataclass
from enum import StrEnum

from game.play.lobby import Lobby
from game.play.mode import Aid
from game.play.settings import SettingsRecord


class CoachMode(StrEnum):
    """When the coach speaks without being asked."""

    AFTER = "after"  # the move
    BEFORE = "before"
    OFF = "off"

    @property
    def words(self) -> str:
        """The mode's name, which says when the coach speaks."""
        return _NAMES[self]

    def meaning(self, aid: Aid) -> str:
        """What the coach does in this mode, in a game that allows this help."""
        if aid.is_silent:
            return f"{_MEANINGS[self]}, but not just now"
        if self is CoachMode.BEFORE and not aid.is_free:
            return "At a table, the coach tells you the best move. Here it speaks after you move"
        return _MEANINGS[self]


_NAMES = {
    CoachMode.AFTER: "After I move",
    CoachMode.BEFORE: "Before I move",
    CoachMode.OFF: "Only when I ask",
}
_MEANINGS = {
    CoachMode.AFTER: "The coach speaks after a mistake, or a hard move made well",
    CoachMode.BEFORE: "The coach tells you the best move every time",
    CoachMode.OFF: "The coach keeps quiet until you press Hint",
}


@dataclass(frozen=True)
class CoachSettings(SettingsRecord):
    coach: CoachMode = CoachMode.AFTER


def coach_mode(lobby: Lobby) -> CoachMode:
    """When the player has asked the coach to speak."""
    return lobby.settings_of(CoachSettings).coach


def choose_coach_mode(lobby: Lobby, mode: CoachMode) -> None:
    """Have the coach speak at these times from now on."""
    lobby.change_settings(CoachSettings, coach=mode)
