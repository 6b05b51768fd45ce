"""A long list's selection and scroll position."""

from game.window.ui.geometry import Box

_SHORTEST_THUMB = 40
_ROWS_A_NOTCH = 2


class Scroller:
    """Follows a list of `count` rows, of which `rows` are on show at a time."""

    def __init__(self, count: int, rows: int) -> None:
        self.first = self.selected = 0
        self._rows = rows
        self._unscrolled = 0.0  # the part of a row that a trackpad has moved
        self.set_count(count)

    @property
    def showing(self) -> range:
        return range(self.first, min(self.first + self._rows, self._count))

    @property
    def _hidden(self) -> int:
        return max(self._count - self._rows, 0)

    def set_count(self, count: int) -> None:
        self._count = count
        self.selected = max(min(self.selected, count - 1), 0)
        self._scroll_to(self.first)

    def select(self, index: int) -> None:
        self.selected = max(min(index, self._count - 1), 0)
        self.first = min(max(self.first, self.selected - self._rows + 1), self.selected)

    def press(self, key: str) -> bool:
        """Move the selection. False if the key is not one that does."""
        rows, count = self._rows, self._count
        moves = {
            "Up": -1,
            "Down": 1,
            "PageUp": -rows,
            "PageDown": rows,
            "Home": -count,
            "End": count,
        }
        if key in moves:
            self.select(self.selected + moves[key])
        return key in moves

    def scroll(self, notches: float) -> None:
        rows = self._unscrolled - notches * _ROWS_A_NOTCH
        self._unscrolled = rows - round(rows)
        self._scroll_to(self.first + round(rows))

    def drag(self, y: float, track: Box) -> None:
        """Scroll so that the thumb's middle is at this height."""
        thumb = self.thumb(track)
        if thumb:
            share = (y - track.top - thumb.height / 2) / (track.height - thumb.height)
            self._scroll_to(round(share * self._hidden))

    def thumb(self, track: Box) -> Box | None:
        """The part of the bar that is dragged, or None if every row is showing."""
        if not self._hidden:
            return None
        height = max(track.height * self._rows / self._count, _SHORTEST_THUMB)
        top = track.top + (track.height - height) * self.first / self._hidden
        return track._replace(top=top, height=height)

    def _scroll_to(self, first: int) -> None:
        self.first = max(min(first, self._hidden), 0)
