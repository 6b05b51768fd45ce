"""How the player wants the chart coloured."""

from dataclasses import dataclass

from game.play.settings import SettingsRecord


@dataclass(frozen=True)
class ChartSettings(SettingsRecord):
    chart_by_mastery: bool = False
