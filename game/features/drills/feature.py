"""Drills: quick hands that teach the chart, most often where it pays most."""

from game.deferred import deferred_imports
from game.parts import Link

with deferred_imports():
    from game.features.drills.screens import train

PARTS = (Link("train", "Train", "F5", "train", lambda shell: train.Train(shell)),)
