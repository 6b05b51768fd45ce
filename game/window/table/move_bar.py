"""The buttons that play a hand."""

from collections.abc import Callable
from functools import partial

from game.model.moves import Move
from game.model.view import View
from game.window.table import layout
from game.window.ui.controls import Control
from game.window.ui.geometry import Box

MOVE_KEYS = {Move.HIT: "H", Move.STAND: "S"}
_WIDTH = 176
_GAP = 14


def move_controls(view: View, play: Callable[[Move], None], *, waiting: bool) -> list[Control]:
    """While `waiting` for cards all are disabled, so that none gives away what is coming."""
    bar = layout.CONTROL_BAR
    count = len(MOVE_KEYS)
    boxes = Box.around(bar.centre, count * (_WIDTH + _GAP) - _GAP, bar.height).columns(count, _GAP)
    return [
        Control(
            move.capitalize(),
            box,
            partial(play, move),
            key,
            refusal=None if move in view.moves and not waiting else "",
        )
        for (move, key), box in zip(MOVE_KEYS.items(), boxes, strict=True)
    ]
