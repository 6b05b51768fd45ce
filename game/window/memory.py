"""Hands freed memory back to the system."""

import sys


def trim() -> None:
    """The GNU C library keeps the room of window-sized images, some 15 MB, until it is asked."""
    if sys.platform == "linux":
        import ctypes

        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
