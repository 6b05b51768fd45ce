"""Hands freed memory back to the system."""

import sys

from game.deferred import deferred_imports

with deferred_imports():
    import ctypes


def trim() -> None:
    """Ask the GNU C library for the 15 MB or so that it keeps from window-sized images."""
    if sys.platform == "linux":
        malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)
        if malloc_trim:
            malloc_trim(0)
