"""How to play, this table's rules, and the keys."""

from game.model.rules import Rules
from game.play.rule_text import MOVE_MEANINGS, rule_sentences
from game.window.table.move_bar import MOVE_KEYS
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.controls import Control
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell
from game.window.ui.widgets import draw_bullets, draw_key

_AIM = (
    "Get closer to 21 than the dealer without going over (busting). Picture cards count 10. "
    "An ace counts 11, which makes a hand soft, or 1 when 11 would be too much. "
    "An ace and a ten as your first two cards are a blackjack."
)
Keys = list[tuple[tuple[str, ...], str]]  # the keys, and what they do

_BETTING_KEYS: Keys = [
    (("0–9", "."), "Type a bet"),
    (("Backspace",), "Take back a digit or chip"),
    (("Delete",), "Clear the bet"),
    (("B", "X", "A"), "Repeat, double, all in"),
    (("Enter", "Space"), "Deal"),
]
_SCREEN_KEYS: Keys = [
    (("C",), "Coach: after, before or off"),
    (("F2–F5",), "Tables, history, strategy, train"),
    (("Esc",), "Menu"),
]
_COMMON_KEYS: Keys = [
    (("Tab", "Arrows"), "Choose what Enter presses"),
    (("M", "F11"), "Mute, full screen"),
]
_KEYS_WIDTH = 490


def _playing_keys(rules: Rules) -> Keys:
    moves: Keys = [
        ((MOVE_KEYS[move],), f"{move.capitalize()}: {MOVE_MEANINGS[move].lower()}")
        for move in rules.moves
    ]
    if rules.insurance:
        moves.append((("Y", "N"), "Take or decline insurance"))
    return [*_BETTING_KEYS, *moves, *_SCREEN_KEYS]


class Help(Dialog):
    shortcut = "F1"

    def __init__(self, shell: Shell, rules: Rules, keys: Keys | None = None) -> None:
        super().__init__(shell, "Help", 1200, 760)
        self._rules = rules
        self._keys = [*(keys or _playing_keys(rules)), *_COMMON_KEYS]

    def controls(self) -> list[Control]:
        return [self.close_button()]

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        column = body._replace(width=body.width - _KEYS_WIDTH - 40)
        top = _heading(canvas, "How to play", column.left, body.top)
        top = canvas.paragraph(_AIM, column._replace(top=top))
        top = _heading(canvas, "At this table", column.left, top + 16)
        draw_bullets(canvas, rule_sentences(self._rules), column._replace(top=top))
        self._draw_keys(canvas, Box(body.right - _KEYS_WIDTH, body.top, _KEYS_WIDTH, body.height))

    def _draw_keys(self, canvas: Canvas, column: Box) -> None:
        y = _heading(canvas, "Keys", column.left, column.top) + 15
        for keys, meaning in self._keys:
            left = column.left
            for key in keys:
                left = draw_key(canvas, key, left, y, theme.TEXT_SOFT).right + 6
            canvas.text(meaning, (column.left + 140, y), align=LEFT, fit=column.width - 140)
            y += 31


def _heading(canvas: Canvas, words: str, left: float, top: float) -> float:
    canvas.text(words, (left, top + 13), theme.HEADING, theme.GOLD, LEFT)
    return top + 34
