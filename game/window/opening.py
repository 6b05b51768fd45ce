"""Opens the window, once it is clear that the right pygame is there."""

import pygame

from game.deferred import deferred_imports
from game.parts import Features
from game.window import memory
from game.window.options import CannotOpenWindow, Options

with deferred_imports():  # the original pygame lacks names that this needs
    from game.window import launch


def open_window(features: Features, options: Options) -> None:
    """Play until the window is closed. Raises CannotOpenWindow."""
    require_pygame_ce()
    memory.collect_garbage_less_often()
    launch.launch(features, options)


def require_pygame_ce() -> None:
    """Raise CannotOpenWindow unless `pygame` is the community edition."""
    if not getattr(pygame, "IS_CE", False):
        raise CannotOpenWindow(
            "the window needs pygame-ce, but the original pygame has overwritten it. Run: "
            "python -m pip uninstall pygame pygame-ce, then: python -m pip install pygame-ce"
        )
