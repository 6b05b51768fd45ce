"""Replays: finished rounds on the table, another try at a move, and `--scenario`."""

from game.deferred import deferred_imports
from game.parts import ScenarioViewer

with deferred_imports():
    from game.features.replays.screens import scenarios

PARTS = (ScenarioViewer(lambda shell, path: scenarios.ScenarioScreen(shell, path)),)
