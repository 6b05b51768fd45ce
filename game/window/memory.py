"""Keeps the window's memory low, and the garbage collector out of its frames."""

import gc
import sys

from game.deferred import deferred_imports

with deferred_imports():
    import ctypes

_NEW_OBJECTS_PER_COLLECTION = 20_000  # Python's own is 700 or 2,000, and a frame makes more
_M_MMAP_THRESHOLD = -3  # from the GNU C library's malloc.h
_LARGE_BLOCK = 1_000_000  # bytes


def collect_garbage_less_often() -> None:
    """The game makes few circular references, and a search of all objects takes 10 ms."""
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)


def return_freed_images() -> None:
    """Have the GNU C library hand back window-sized images, and not keep 15 MB of them."""
    if sys.platform == "linux":
        library = ctypes.CDLL(None)
        if hasattr(library, "malloc_trim"):
            library.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
            library.malloc_trim(0)
