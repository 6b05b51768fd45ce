"""The tables to choose from, with their rules."""

from collections.abc import Callable
from functools import partial

from game.model.money import dollars
from game.model.rules import Rules
from game.play.lobby import CUSTOM, TABLE_NAMES, Lobby, table_title
from game.play.rule_text import rule_sentences
from game.training.edge_text import edge_sentence, edge_text
from game.training.questions import table_edge
from game.window.screens.rule_editor import RuleEditor
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.inputs import Key, Pressed
from game.window.ui.screen import Shell
from game.window.ui.widgets import draw_bullets

_LIST_WIDTH = 330
_ROW = 76


class Tables(Dialog):
    shortcut = "F2"

    def __init__(self, shell: Shell, lobby: Lobby, take_seat: Callable[[], None]) -> None:
        super().__init__(shell, "Tables", 1140, 650)
        self._lobby = lobby
        self._take_seat = take_seat
        self._chosen = lobby.game.name

    def controls(self) -> list[Control]:
        lobby, body = self._lobby, self.body
        controls = [
            Control(
                name.capitalize(),
                Box(body.left, body.top + row * _ROW, _LIST_WIDTH, _ROW - 10),
                partial(self._choose, name),
                detail=self._summary(name),
                chosen=name == self._chosen,
            )
            for row, name in enumerate(TABLE_NAMES)
        ]
        wait = lobby.game.view.between_rounds_refusal
        close, _, edit, sit = self.footer.columns(4, 16)
        if self._chosen == CUSTOM:
            refusal = wait or lobby.game_at(CUSTOM).view.between_rounds_refusal
            controls.append(Control("Edit rules", edit, self._edit, "E", refusal=refusal))
        return [
            *controls,
            Control("Play here", sit, self._sit, "Enter", Look.PRIMARY, wait),
            Control("Close", close, self.shell.close, "Esc"),
        ]

    def intercept(self, happening: Key | Pressed) -> bool:
        if happening not in (Key("Up"), Key("Down")):
            return False
        row = TABLE_NAMES.index(self._chosen) + (1 if happening == Key("Down") else -1)
        self._choose(TABLE_NAMES[row % len(TABLE_NAMES)])
        return True

    def _summary(self, name: str) -> str:
        game = self._lobby.game_at(name)
        edge = self.shell.analyst.ask(table_edge, game.view.rules)
        return (
            f"{dollars(game.view.bankroll)}  ·  house edge {edge_text(edge.value) if edge else '…'}"
        )

    def _choose(self, name: str) -> None:
        self._chosen = name

    def _sit(self) -> None:
        self._lobby.sit_at(self._chosen)
        self._take_seat()

    def _edit(self) -> None:
        view = self._lobby.game_at(CUSTOM).view
        self.shell.open(RuleEditor(self.shell, view, self._play_by))

    def _play_by(self, rules: Rules) -> None:
        game = self._lobby.game_at(CUSTOM)
        if rules != game.view.rules:
            game.change_rules(rules)
        self._sit()

    def draw_body(self, canvas: Canvas) -> None:
        body, rules = self.body, self._lobby.game_at(self._chosen).view.rules
        left = body.left + _LIST_WIDTH + 40
        here = "  ·  you are here" if self._chosen == self._lobby.game.name else ""
        title = table_title(self._chosen, rules) + here
        canvas.text(title, (left, body.top + 16), theme.HEADING, theme.GOLD, LEFT)
        area = Box(left, body.top + 44, body.right - left, 0)
        top = draw_bullets(canvas, rule_sentences(rules), area)
        edge = self.shell.analyst.ask(table_edge, rules)
        words = edge_sentence(edge.value) if edge else self.shell.working
        canvas.paragraph(words, area._replace(top=top + 14), theme.LABEL, theme.GOLD)
