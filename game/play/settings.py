"""What the player has chosen about the game's look, sound and pace."""

from collections.abc import Container, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from game.counting.methods import Plays
from game.counting.systems import HI_LO, SYSTEMS
from game.play.rooms import ROOMS
from game.text.glossary import TERMS

VOLUMES = (20, 40, 60, 80, 100)
COUNTDOWN_PACES = (0, 1600, 1000, 600, 350)
DRILL_TIMERS = (0, 10, 5, 3)


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"  # also the reduced-motion setting


class CoachMode(StrEnum):
    AFTER = "after"  # the move
    BEFORE = "before"
    OFF = "off"

    @property
    def words(self) -> str:
        """The mode's name, which says when the coach speaks."""
        return _COACH_MODES[self][0]

    @property
    def meaning(self) -> str:
        return _COACH_MODES[self][1]


_COACH_MODES = {
    CoachMode.AFTER: ("After I move", "The coach speaks after a mistake, or a hard move made well"),
    CoachMode.BEFORE: ("Before I move", "The coach tells you the best move every time"),
    CoachMode.OFF: ("Only when I ask", "The coach keeps quiet until you press Hint"),
}


class Settings(NamedTuple):
    speed: Speed = Speed.NORMAL
    volume: int = 60
    muted: bool = False
    four_colour: bool = False
    full_screen: bool = False
    width: int = 0  # of the window; 0 until it has had one
    height: int = 0
    maximised: bool = False
    coach: CoachMode = CoachMode.AFTER
    show_count: bool = False
    count_quiz: bool = False
    countdown_pace: int = 0  # milliseconds a turn, or 0 for the player's own pace
    chart_by_mastery: bool = False
    knows_the_rooms: bool = False  # the player has been told of them, or has sat in one
    card_back: str = ""  # a room's id, or empty for the back of the room that the player is in
    drill_timer: int = 0  # seconds for each decision, or 0 for no limit
    words_met: str = ""  # the keys of the terms that the table has explained, with spaces between
    count_system: str = HI_LO.key
    index_plays: Plays = Plays.NONE  # that moves are graded by, besides the chart
    casino_mode: bool = False
    countdown_at_once: int = 1  # cards

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> "Settings":
        """A missing or invalid value falls back to its default."""
        return cls(
            *(
                _value(name, stored.get(name, ""), usual)
                for name, usual in cls._field_defaults.items()
            )
        )

    def written(self) -> dict[str, str]:
        return {name: str(value).lower() for name, value in self._asdict().items()}


_KEYS: dict[str, Container[str]] = {"card_back": ROOMS, "count_system": SYSTEMS}
_NUMBERS: dict[str, Container[int]] = {
    "volume": VOLUMES,
    "countdown_pace": COUNTDOWN_PACES,
    "countdown_at_once": (1, 2),
    "drill_timer": DRILL_TIMERS,
    "width": range(800, 20_000),
    "height": range(500, 20_000),
}


def _value(name: str, text: str, usual: Any) -> Any:
    if isinstance(usual, bool):
        return {"true": True, "false": False}.get(text, usual)
    if name in _KEYS:
        return text if text in _KEYS[name] else usual
    if name == "words_met":
        return " ".join(key for key in text.split() if key in TERMS)
    try:
        value = type(usual)(text)
    except ValueError:
        return usual
    return value if name not in _NUMBERS or value in _NUMBERS[name] else usual
