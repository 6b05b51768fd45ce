"""A long list's selection, scroll position and scroll bar."""

from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Box, Point
from game.window.ui.inputs import Key, Pressed

_SHORTEST_THUMB = 40


class Scroller:
    def __init__(self, count: int, rows: int, track: Box) -> None:
        self.first = self.selected = 0
        self._count = count
        self._rows = rows
        self._track = track
        self._hidden = max(count - rows, 0)
        self._thumb = max(track.height * rows / max(count, rows), _SHORTEST_THUMB)
        self._grabbed = False

    def select(self, index: int) -> None:
        self.selected = max(min(index, self._count - 1), 0)
        self.first = min(max(self.first, self.selected - self._rows + 1), self.selected)

    def _scroll_to(self, first: int) -> None:
        self.first = max(min(first, self._hidden), 0)

    def handle(self, happening: Key | Pressed) -> bool:
        """True if the input was for the list."""
        if isinstance(happening, Pressed):
            self._grabbed = self._track.holds(happening.at)
            self.drag(happening.at)
            return self._grabbed
        rows, count = self._rows, self._count
        moves = {
            "Up": -1,
            "Down": 1,
            "PageUp": -rows,
            "PageDown": rows,
            "Home": -count,
            "End": count,
        }
        scrolls = {"WheelUp": -2, "WheelDown": 2}
        if happening.name in moves:
            self.select(self.selected + moves[happening.name])
        elif happening.name in scrolls:
            self._scroll_to(self.first + scrolls[happening.name])
        return happening.name in moves | scrolls

    def drag(self, to: Point) -> None:
        if self._grabbed and self._hidden:
            share = (to[1] - self._track.top - self._thumb / 2) / (self._track.height - self._thumb)
            self._scroll_to(round(share * self._hidden))

    def draw(self, canvas: Canvas) -> None:
        if self._hidden:
            track = self._track.grown(-5)._replace(top=self._track.top, height=self._track.height)
            top = track.top + (track.height - self._thumb) * self.first / self._hidden
            canvas.panel(track, theme.ROW, radius=6)
            canvas.panel(track._replace(top=top, height=self._thumb), theme.TEXT_SOFT, radius=6)
