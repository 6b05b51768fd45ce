"""What the player has chosen about the game's look, sound and pace."""

from dataclasses import dataclass
from enum import StrEnum

VOLUMES = (20, 40, 60, 80, 100)


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"  # also the reduced-motion setting


@dataclass(frozen=True)
class Settings:
    speed: Speed = Speed.NORMAL
    volume: int = 60
    muted: bool = False
    four_colour: bool = False
    full_screen: bool = False
