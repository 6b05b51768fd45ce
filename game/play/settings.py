"""What the player has chosen about the game's look, sound and pace."""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, Self

from game.play.rooms import PRIZE_ROOMS, ROOMS
from game.text.glossary import TERMS

VOLUMES = (20, 40, 60, 80, 100)


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"  # also the reduced-motion setting


@dataclass(frozen=True)
class SettingsRecord:
    """Settings that are saved as text under their fields' names, which no two records share."""

    # For the fields that take only some values.
    ALLOWED: ClassVar[Mapping[str, Container[Any]]] = {}

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> Self:
        """A missing or invalid value falls back to its default."""
        values = {}
        for each in fields(cls):
            with suppress(KeyError, ValueError):
                value = _parse(stored[each.name], each.default)
                if value in cls.ALLOWED.get(each.name, [value]):
                    values[each.name] = value
        return cls(**values)

    def written(self) -> dict[str, str]:
        return {name: str(value).lower() for name, value in vars(self).items()}


def _parse(text: str, usual: Any) -> Any:
    return {"true": True, "false": False}[text] if isinstance(usual, bool) else type(usual)(text)


@dataclass(frozen=True)
class Settings(SettingsRecord):
    ALLOWED: ClassVar = {
        "volume": VOLUMES,
        "card_back": ROOMS,
        "felt": PRIZE_ROOMS,
        "chip_set": PRIZE_ROOMS,
        "width": range(800, 20_000),
        "height": range(500, 20_000),
    }

    speed: Speed = Speed.NORMAL
    volume: int = 60
    muted: bool = False
    four_colour: bool = False
    full_screen: bool = False
    width: int = 0  # of the window; 0 until it has had one
    height: int = 0
    maximised: bool = False
    knows_the_rooms: bool = False  # the player needs no tip about them
    card_back: str = ""  # a room's id, or empty for the back of the room that the player is in
    felt: str = ""  # likewise
    chip_set: str = ""  # a room's id, or empty for the usual chips
    words_met: str = ""  # the keys of the tips and terms that have been read, with spaces between

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> Self:
        keys = stored.get("words_met", "").split()
        known = (key for key in keys if key in TERMS or key.startswith("tip."))
        return super().read({**stored, "words_met": " ".join(known)})
