"""Keeps the window's memory low, and the garbage collector out of its frames."""

import gc
import sys

from game.deferred import deferred_imports

with deferred_imports():
    import ctypes

_NEW_OBJECTS_PER_COLLECTION = 5_000  # Python's own is 700 or 2,000, which one frame can make
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from the GNU C library's malloc.h
_LARGE_BLOCK = 500_000  # bytes


def collect_garbage_less_often() -> None:
    """The game makes few circular references, and a search of all objects takes 10 ms."""
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)


def keep_the_heap_small() -> None:
    """Have the GNU C library use one heap for all threads, and keep no freed large image in it."""
    _call_the_c_library("mallopt", _M_ARENA_MAX, 1)
    _call_the_c_library("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK)


def return_freed_memory() -> None:
    """Hand the heap's free pages back to the system."""
    _call_the_c_library("malloc_trim", 0)


def _call_the_c_library(name: str, *arguments: int) -> None:
    function = getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
    if function:
        function(*arguments)
