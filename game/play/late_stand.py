"""Catches a Stand that was meant for a hand which has just stood on 21 by itself."""

from game.model import Move
from game.model.hands import BEST_TOTAL
from game.model.view import View

_SECONDS = 3.5  # after the next hand is on show
_PRESS_AGAIN = (
    "The last hand could get no better, so it stood by itself. Press Stand again for this one."
)


class LateStand:
    """For a few seconds after such a hand, the first Stand is held back."""

    def __init__(self) -> None:
        self._seconds_left = 0.0

    def see(self, move: Move, before: View, after: View) -> None:
        """Start the wait if this move was a hit to 21 that passed the turn to another hand."""
        is_elsewhere = after.is_open and (after.at, after.turn) != (before.at, before.turn)
        self._seconds_left = 0
        if move is Move.HIT and is_elsewhere:
            hand = after.spots[before.at].hands[before.turn]
            if hand.total.points == BEST_TOTAL:
                self._seconds_left = _SECONDS

    def advance(self, seconds: float) -> None:
        self._seconds_left = max(self._seconds_left - seconds, 0)

    def holds_back(self, move: Move) -> str:
        """Why the move is not made this time, or nothing if it is."""
        is_late = move is Move.STAND and self._seconds_left > 0
        self._seconds_left = 0
        return _PRESS_AGAIN if is_late else ""
