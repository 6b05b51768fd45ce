"""Keeps an Enter that was meant for the table from answering a screen that has just opened."""

from game.window.ui.inputs import Intent, Key
from game.window.ui.interaction import PAUSE_SECONDS


class EnterGuard:
    """Holds back Enter when a dialog opens in mid-play, since it has not been read yet."""

    def __init__(self) -> None:
        self._since_last_key = 0.0

    def advance(self, seconds: float) -> None:
        self._since_last_key += seconds

    def holds_back(self, event: Intent) -> bool:
        if not (isinstance(event, Key) and event.name in ("Enter", "Space")):
            self._since_last_key = PAUSE_SECONDS
            return False
        too_soon = self._since_last_key < PAUSE_SECONDS
        self._since_last_key = 0
        return too_soon
