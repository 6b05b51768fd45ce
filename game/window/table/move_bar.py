"""The buttons that play a hand."""

from collections.abc import Callable
from functools import partial

from game.model.money import signed_dollars
from game.model.moves import Move
from game.model.view import View
from game.play.rule_text import MOVE_MEANINGS
from game.training.questions import Advice
from game.window.table import layout
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box

MOVE_KEYS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.INSURE: "Y",
    Move.DECLINE: "N",
}
_WIDTH = 176
_GAP = 12


def move_controls(
    view: View, play: Callable[[Move], None], *, waiting: bool, advice: Advice | None = None
) -> list[Control]:
    """While `waiting` for cards all are disabled, so that none gives away what is coming."""

    def control(move: Move, label: str, box: Box) -> Control:
        refusal = "" if waiting else view.refusals.get(move)
        tip = MOVE_MEANINGS.get(move, "")
        plain = Control(label, box, partial(play, move), MOVE_KEYS[move], refusal=refusal, tip=tip)
        if advice is None or not plain.enabled:
            return plain
        value = signed_dollars(round(advice.analysis.values[move] * view.bet))
        plain = plain._replace(tip="What this move wins or loses, on average")
        value = f"≈ {value}" if advice.analysis.approximate else value
        if move is advice.analysis.best:
            return plain._replace(look=Look.ADVISED, detail=f"best: {value}")
        return plain._replace(detail=value)

    bar, moves = layout.CONTROL_BAR, view.rules.moves
    row = Box.around(bar.centre, len(moves) * (_WIDTH + _GAP) - _GAP, bar.height)
    row = row._replace(left=max(row.left, layout.BANKROLL.right + _GAP))
    boxes = row.columns(len(moves), _GAP)
    controls = [control(m, m.capitalize(), box) for m, box in zip(moves, boxes, strict=True)]
    if Move.DECLINE in view.moves and not waiting:
        band = layout.MESSAGE
        yes, no = Box(band.right - 362, band.top + 8, 352, band.height - 16).columns(2, 8)
        return [
            control(Move.INSURE, "Take it", yes),
            control(Move.DECLINE, "No thanks", no),
            *controls,
        ]
    return controls


def lone_button(label: str, action: Callable[[], object]) -> Control:
    """In place of the moves, when there is one thing to do."""
    box = Box.around(layout.CONTROL_BAR.centre, 340, layout.CONTROL_BAR.height)
    return Control(label, box, action, "Enter", Look.PRIMARY)
