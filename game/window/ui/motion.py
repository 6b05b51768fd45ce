"""Animation driven by time: scripts that wait, and values that glide."""

import heapq
from collections.abc import Callable, Iterator
from itertools import count

Script = Iterator[float]  # yields the seconds to wait before it goes on
Easing = Callable[[float], float]


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def linear(progress: float) -> float:
    return progress


class Motion:
    """A clock that runs scripts. However time is cut into frames, they run in the same order."""

    def __init__(self) -> None:
        self.now = 0.0
        self._still_at = 0.0
        self._waiting: list[tuple[float, int, Script]] = []
        self._arrival = count()

    @property
    def moving(self) -> bool:
        return bool(self._waiting) or self.now < self._still_at

    def start(self, script: Script) -> None:
        """Run a script up to its first wait, and later on from there."""
        wait = next(script, None)
        if wait is not None:
            heapq.heappush(self._waiting, (self.now + wait, next(self._arrival), script))

    def keep_moving_until(self, moment: float) -> None:
        self._still_at = max(self._still_at, moment)

    def advance(self, seconds: float) -> None:
        until = self.now + seconds
        self._run_scripts(until)
        self.now = until

    def finish(self) -> None:
        """Run every script and glide to its end at once."""
        self._run_scripts(float("inf"))
        self.now = max(self.now, self._still_at)

    def _run_scripts(self, until: float) -> None:
        while self._waiting and self._waiting[0][0] <= until:
            self.now, _, script = heapq.heappop(self._waiting)
            self.start(script)


class Glide:
    """A number that moves to its target over time."""

    def __init__(self, motion: Motion, value: float = 0) -> None:
        self._motion = motion
        self._origin = self.target = value
        self._start = self._end = 0.0
        self._easing: Easing = linear

    @property
    def is_moving(self) -> bool:
        return self._motion.now < self._end

    @property
    def value(self) -> float:
        if self._motion.now >= self._end:
            return self.target
        progress = (self._motion.now - self._start) / (self._end - self._start)
        return self._origin + (self.target - self._origin) * self._easing(progress)

    def to(self, target: float, seconds: float = 0, easing: Easing = ease_out) -> None:
        """Set off for a target, or jump to it if no time is given."""
        if target == self.target and seconds:
            return
        self._origin, self.target, self._easing = self.value, target, easing
        self._start, self._end = self._motion.now, self._motion.now + seconds
        self._motion.keep_moving_until(self._end)
