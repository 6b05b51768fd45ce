"""Renders slow pictures on another thread, so that input never waits for one."""

from collections.abc import Hashable
from weakref import ref

from pygame import Surface

from game.deferred import deferred_imports
from game.window.ui.canvas import Canvas

with deferred_imports():
    from concurrent import futures


class Painter:
    """Takes one picture at a time from those that the latest frame lacked.

    So while a window is being resized, the sizes that it passes through never queue up.
    """

    def __init__(self) -> None:
        self._pool: futures.Executor | None = None
        self._job: tuple[ref[Canvas], Hashable, futures.Future[Surface]] | None = None

    def work(self, canvas: Canvas) -> bool:
        """Hand over a picture that is done, and start the next. True if one was handed over."""
        has_news = False
        if self._job and self._job[2].done():
            asker, key, future = self._job
            self._job = None
            has_news = asker() is canvas  # or the window has been resized since
            if has_news:
                canvas.receive(key, future.result())
        if canvas.missing and not self._job:
            self._pool = self._pool or futures.ThreadPoolExecutor(1)
            key, make = next(iter(canvas.missing.items()))
            self._job = ref(canvas), key, self._pool.submit(make)
        return has_news

    def close(self) -> None:
        """Wait for the picture in hand, since it needs the window to be open."""
        if self._pool:
            self._pool.shutdown()
