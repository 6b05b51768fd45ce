"""The way to the drills and to counting."""

from functools import partial

from game.play.lobby import Lobby
from game.training.counting import QUIZ_EVERY
from game.training.drills import MY_MISTAKES, drills
from game.training.schedule import Mastery, Schedule
from game.window.screens.countdown import Countdown
from game.window.screens.drill import Drill
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.choices import OFF_ON, choices
from game.window.ui.controls import Control
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell

_ROW = 76
_SWITCHES = {
    "show_count": ("Show the count", "And the next round’s edge"),
    "count_quiz": ("Quiz", f"Asks every {QUIZ_EVERY} rounds"),
}


class Train(Dialog):
    shortcut = "F5"

    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        super().__init__(shell, "Train", 1040, 620)
        self._rules = rules = lobby.game.view.rules
        self._drills = drills(lobby.database, rules)
        self._schedule = Schedule(lobby.database, rules)
        self._schedule.note_missed(self._drills[MY_MISTAKES])
        self._left, self._right = self.body.columns(2, 56)

    def _row(self, column: Box, row: int) -> Box:
        return Box(column.left, column.top + 40 + row * _ROW, column.width, _ROW - 10)

    def controls(self) -> list[Control]:
        shell = self.shell
        controls = [self._drill_button(row, name) for row, name in enumerate(self._drills)]
        no_shoe = None if self._rules.penetration else "This table shuffles after every round"
        for row, (field, (label, _)) in enumerate(_SWITCHES.items()):
            box = self._row(self._right, row).columns(2, 30)[1].grown(-9)
            pair = choices(
                label, box, OFF_ON, getattr(shell.settings, field), partial(self._switch, field)
            )
            controls += [control._replace(refusal=no_shoe) for control in pair]
        countdown = Control(
            "Count down",
            self._row(self._right, len(_SWITCHES)),
            lambda: shell.open(Countdown(shell)),
            "C",
            detail="Count cards flashed at your pace",
        )
        return [*controls, countdown, self.close_button()]

    def _drill_button(self, row: int, name: str) -> Control:
        hands = self._drills[name]
        known = sum(self._schedule.mastery(situation) is Mastery.KNOWN for situation in hands)
        return Control(
            name,
            self._row(self._left, row),
            lambda: self.shell.open(Drill(self.shell, name, self._rules, hands, self._schedule)),
            str(row + 1),
            detail=f"{known} of {len(hands)} known" if hands else "None so far",
            refusal=None if hands else "You have not misplayed a hand under these rules",
        )

    def _switch(self, field: str, on: bool) -> None:
        self.shell.change(**{field: on})

    def draw_body(self, canvas: Canvas) -> None:
        for heading, column in (
            ("Drills for this table", self._left),
            ("Counting cards", self._right),
        ):
            canvas.text(heading, (column.left, column.top + 14), theme.HEADING, theme.GOLD, LEFT)
        for row, (label, note) in enumerate(_SWITCHES.values()):
            box = self._row(self._right, row)
            canvas.text(label, (box.left, box.y - 11), theme.LABEL, align=LEFT)
            canvas.text(note, (box.left, box.y + 13), theme.NOTE, theme.TEXT_SOFT, LEFT)
        words = "Low cards gone from the shoe favour you, and high cards gone favour the house."
        if not self._rules.penetration:
            words = "This table shuffles after every round, so there is no count to keep here."
        canvas.paragraph(words, self._row(self._right, 3), theme.NOTE, theme.TEXT_SOFT)
