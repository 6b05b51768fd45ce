"""The game in a window: the only package that imports pygame."""

import os

from game.model import BlackjackError

# Its greeting would land in the narration.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class CannotOpenWindow(BlackjackError):
    """This machine lacks something that the window needs."""


def require_pygame_ce() -> None:
    """Call before importing the rest of this package."""
    try:
        import font_source_sans_pro  # noqa: F401
        import font_source_serif_pro  # noqa: F401
        import pygame
    except ImportError as error:
        raise CannotOpenWindow(
            f"the window cannot load a package it needs ({error}). "
            "In the project's folder, run: python -m pip install ."
        ) from None
    if not getattr(pygame, "IS_CE", False):
        raise CannotOpenWindow(
            "the window needs pygame-ce, but the original pygame has overwritten it. Run: "
            "python -m pip uninstall pygame pygame-ce, then: python -m pip install pygame-ce"
        )
