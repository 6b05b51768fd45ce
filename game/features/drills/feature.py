"""Drills: quick hands that teach the chart, most often where it pays most."""

from game.deferred import deferred_imports
from game.parts import Link, Study

with deferred_imports():
    from game.features.drills.screens import train

_TRAIN = Link("train", "Train", "F5", "train", lambda shell: train.Train(shell))

PARTS = (Study(_TRAIN, "Quick hands that make the best moves a habit."),)
