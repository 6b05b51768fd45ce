"""Spares a part that seldom changes from being described and laid out for every frame."""

from collections.abc import Callable

from game.window.ui.elements import Group


class Memo:
    def __init__(self) -> None:
        self._last: tuple[object, Group] | None = None

    def of(self, key: object, describe: Callable[[], Group]) -> Group:
        """Return the last group again, unless the key differs. The key must hold all that shows."""
        if self._last is None or self._last[0] != key:
            self._last = key, describe()._replace(layouts={})
        return self._last[1]
