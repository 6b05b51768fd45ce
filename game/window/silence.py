"""Keeps system libraries from complaining on the terminal about devices that are not there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_stderr() -> Iterator[None]:
    """Drop all that is written to the standard error stream, by C libraries too."""
    try:
        kept = os.dup(2)
    except OSError:  # started without one
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
