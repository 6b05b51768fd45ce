"""Scenario files and narration. `__all__` is public; the rest is internal."""

from game.scenario.scoring import score_file
from game.text.narration import narrate

__all__ = ["narrate", "score_file"]
