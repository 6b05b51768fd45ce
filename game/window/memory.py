"""Hands freed memory back to the system."""

import sys


def trim() -> None:
    """Ask the GNU C library for the 15 MB or so that it keeps from window-sized images."""
    if sys.platform == "linux":
        import ctypes

        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
