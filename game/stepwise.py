"""A long read, done in steps so that the window can draw between them."""

from collections.abc import Generator
from typing import Generic, TypeVar

Value = TypeVar("Value")
Steps = Generator[float, None, Value]  # yields the share that is done; a step takes about 10 ms

_FIRST_STEPS = 4
_STEPS_A_FRAME = 2


class Reading(Generic[Value]):
    """A short read is done at once. A longer one has no `value` until `advance` has finished it."""

    def __init__(self, steps: Steps[Value]) -> None:
        self.value: Value | None = None
        self.progress = 0.0
        self._steps: Steps[Value] | None = steps
        self.advance(_FIRST_STEPS)

    @property
    def is_done(self) -> bool:
        return self._steps is None

    def advance(self, count: int = _STEPS_A_FRAME) -> bool:
        """Read a little more. False if there was nothing left to do."""
        if self._steps is None:
            return False
        try:
            for _ in range(count):
                self.progress = next(self._steps)
        except StopIteration as end:
            self.value, self._steps = end.value, None
        return True


def finish(steps: Steps[Value]) -> Value:
    """Do the whole read now."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            value: Value = end.value
            return value
