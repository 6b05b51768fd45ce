"""Lets the program tidy up when the system, or a closed terminal, asks it to end."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
_ENDED_BY_SIGNAL = 128  # a shell adds the signal's number to this


@contextmanager
def on_termination(end: Callable[[int], object]) -> Iterator[None]:
    """Call `end` with the usual exit status when such a signal comes. `nohup` is obeyed."""
    heeded = [each for each in _SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    usual = [
        signal.signal(each, lambda number, _: end(_ENDED_BY_SIGNAL + number)) for each in heeded
    ]
    try:
        yield
    finally:
        for each, handler in zip(heeded, usual, strict=True):
            signal.signal(each, handler)
