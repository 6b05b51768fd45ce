"""Whether the rivals speak."""

from dataclasses import dataclass

from game.play.settings import SettingsRecord


@dataclass(frozen=True)
class RivalSettings(SettingsRecord):
    rivals_speak: bool = True
