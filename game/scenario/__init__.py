"""Scenario files and narration. `__all__` is public; the rest is internal."""

from game.scenario.narration import narrate
from game.scenario.scoring import score_file

__all__ = ["narrate", "score_file"]
