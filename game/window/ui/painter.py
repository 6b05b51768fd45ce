"""Renders slow pictures on another thread, so that input never waits for one."""

from collections.abc import Hashable
from typing import NamedTuple
from weakref import ref

from pygame import Surface

from game.deferred import deferred_imports
from game.window import memory
from game.window.ui.canvas import Canvas

with deferred_imports():
    from concurrent import futures


class _Job(NamedTuple):
    canvas: ref[Canvas]
    key: Hashable
    picture: "futures.Future[Surface]"


class Painter:
    """Takes one picture at a time from those that the latest frame lacked.

    So while a window is being resized, the sizes that it passes through never queue up.
    """

    def __init__(self) -> None:
        self._pool: futures.Executor | None = None
        self._job: _Job | None = None

    def work(self, canvas: Canvas) -> bool:
        """Hand over a picture that is done, and start the next. True if one was handed over."""
        has_news = False
        if self._job and self._job.picture.done():
            job, self._job = self._job, None
            has_news = job.canvas() is canvas  # or the window has been resized since
            if has_news:
                canvas.receive(job.key, job.picture.result())
        if canvas.missing and not self._job:
            if self._pool is None:
                memory.keep_the_heap_small()  # before the thread is given a heap of its own
                self._pool = futures.ThreadPoolExecutor(1)
            key, make = next(iter(canvas.missing.items()))
            self._job = _Job(ref(canvas), key, self._pool.submit(make))
        return has_news

    def close(self) -> None:
        """Wait for the picture in hand, since it needs the window to be open."""
        if self._pool:
            self._pool.shutdown()
