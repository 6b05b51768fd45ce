"""Catches a Stand that was meant for a hand which has just stood on 21 by itself."""

from game.model import Move
from game.model.view import View

_SECONDS = 3.5  # after the next hand is on show


class LateStand:
    def __init__(self) -> None:
        self._left = 0.0

    def see(self, move: Move, before: View, after: View) -> None:
        is_elsewhere = after.is_open and (after.at, after.turn) != (before.at, before.turn)
        has_passed_on = move is Move.HIT and is_elsewhere
        is_21 = has_passed_on and after.spots[before.at].hands[before.turn].total.points == 21
        self._left = _SECONDS if is_21 else 0

    def advance(self, seconds: float) -> None:
        self._left = max(self._left - seconds, 0)

    def holds_back(self, move: Move) -> str:
        """Why the move is not made this time, or nothing if it is."""
        is_late, self._left = move is Move.STAND and self._left > 0, 0
        return (
            "The last hand stood on 21 by itself. Press Stand again for this one."
            if is_late
            else ""
        )
