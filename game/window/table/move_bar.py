"""The buttons that play a hand. They have a row of their own, which no bet's control shares."""

from collections.abc import Callable
from functools import partial

from game.model.moves import Move
from game.model.phase import Phase
from game.model.view import View
from game.text.rules import LETTERS, move_words
from game.window.table import layout
from game.window.ui import theme
from game.window.ui.canvas import RIGHT
from game.window.ui.elements import FIT, Control, Frame, Group, Look
from game.window.ui.groups import at, row, stack

MOVE_KEYS = {**LETTERS, Move.INSURE: "Y", Move.DECLINE: "N"}
MOVE_FINISHES = {
    Move.HIT: theme.coloured("#1d7a4e", "#0d4a2d"),
    Move.STAND: theme.coloured("#a8343b", "#691a22"),
    Move.DOUBLE: theme.coloured("#9e600e", "#683a08"),
    Move.SPLIT: theme.coloured("#2c66ab", "#173a6b"),
    Move.SURRENDER: theme.coloured("#65558f", "#392d58"),
}
_ANSWERS = {Move.INSURE: "Take it", Move.DECLINE: "No thanks"}
_GIVE_UP, _PLAY_ON = "Give up", "Play on"
_GAP = 10
_STRIP = Frame(theme.PLATE, theme.PLATE_EDGE, radius=15, line=1)


def move_bar(
    view: View, play: Callable[[Move], None], *, waiting: bool, advised: Move | None = None
) -> Group:
    """While `waiting` for cards all are disabled, so that none gives away what is coming."""

    def control(move: Move, width: float) -> Control:
        # What is free follows from the cards, so it waits for them too.
        name, meaning = _words(view._replace(phase=Phase.BETTING) if waiting else view, move)
        return Control(
            f"move.{move}",
            name,
            partial(play, move),
            MOVE_KEYS[move],
            refusal="" if waiting else view.move_refusal(move),
            tip=meaning,
            tip_is_below=True,
            icon="" if move in _ANSWERS else move,
            finish=MOVE_FINISHES.get(move),
            glows=move is advised,
            width=width,
        )

    moves = view.rules.moves
    width = {2: 220, 3: 196, 4: 184}.get(len(moves), 164)
    wider = {Move.SURRENDER: 196}
    if view.rules.game.has_tokens:
        wider |= {Move.DOUBLE: 220, Move.SPLIT: 200}
        width = 130 if len(moves) > 4 else width  # so that all five still fit
    buttons = (control(move, max(width, wider.get(move, 0))) for move in moves)
    strip = row(*buttons, gap=_GAP, padding=(5, 4, 5, 3), frame=_STRIP, width=FIT)
    bar = at(layout.MOVE_BAR, strip)
    if view.phase is Phase.PLAYING or not view.is_open or waiting:
        return bar
    yes, no = control(Move.INSURE, 134), control(Move.DECLINE, 166)
    if view.phase is Phase.SURRENDER:
        yes = Control("answer.surrender", _GIVE_UP, partial(play, Move.SURRENDER), "Y", width=148)
        yes = yes._replace(finish=MOVE_FINISHES[Move.SURRENDER])
        no = no._replace(label=_PLAY_ON, width=148)
    answers = row(yes, no, gap=_GAP, justify=RIGHT)
    return stack(at(layout.QUESTION, answers, padding=(14, 13, 14, 13)), bar)


def moves_in_words(view: View) -> str:
    """The keys that can be pressed now."""
    if view.phase is Phase.SURRENDER:
        return f"Press Y for {_GIVE_UP}, N for {_PLAY_ON}"
    moves = sorted(view.moves, key=lambda move: move not in _ANSWERS)
    return "Press " + ", ".join(f"{MOVE_KEYS[move]} for {_words(view, move)[0]}" for move in moves)


def lone_button(
    control_id: str, label: str, action: Callable[[], object], width: float = 320
) -> Group:
    """Make the button that takes Deal's place when there is one thing to do."""
    button = Control(control_id, label, action, "Enter", Look.PRIMARY, width=width)
    return at(layout.DOCK, row(button, justify=RIGHT))


def _words(view: View, move: Move) -> tuple[str, str]:
    return (_ANSWERS[move], "") if move in _ANSWERS else move_words(view, move)
