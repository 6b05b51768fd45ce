"""A set of questions on the true count, or on the decks that are left."""

from game.features.counting.answers import SavedAnswers
from game.features.counting.count_drills import SET_LENGTH, NumberDrill, NumberDrillKind
from game.features.counting.count_text import ROUNDINGS, signed
from game.features.counting.screens.tray_view import tray_view
from game.features.counting.settings import count_settings
from game.window.screens.base import GAP, Sheet
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.charts import progress
from game.window.ui.dial import Dial
from game.window.ui.elements import Control, Element, Group, Look, Text
from game.window.ui.groups import column, eyebrow, figure_row, paragraph, row, space
from game.window.ui.inputs import Intent
from game.window.ui.surfaces import paper, rule


class NumberDrillSheet(Sheet):
    def __init__(self, shell: Shell, kind: NumberDrillKind) -> None:
        super().__init__(shell)
        system, rules = count_settings(self.lobby).system, self.lobby.game.view.rules
        self.drill = NumberDrill(kind, rules, system, SavedAnswers(self.lobby.store.database))
        self.title = "The true count" if self._converts else "Decks left"
        self._clear_dial()

    @property
    def _converts(self) -> bool:
        return self.drill.kind is NumberDrillKind.TRUE_COUNT

    def _clear_dial(self) -> None:
        decks = Dial(self.drill.deck_step, signed=False, start=self.drill.decks // 2)
        self._dial = Dial() if self._converts else decks

    def describe(self) -> Element:
        return self.sheet(row(self._tray(), self._question(), gap=GAP))

    def _tray(self) -> Group:
        drill, question = self.drill, self.drill.question
        is_marked = self._converts or drill.given is not None
        tray = tray_view(question.discards, drill.decks, is_marked=is_marked)
        words = (
            "The lines count the decks played." if is_marked else "A full tray is the whole shoe."
        )
        return self.cloth(
            eyebrow("tray.name", "The discard tray", align=CENTRE, height=36),
            space(),
            tray._replace(width=220, height=min(120 + 64 * drill.decks, 500)),
            space(),
            Text("tray.note", words, theme.NOTE, align=CENTRE, height=36),
            width=440,
        )

    def _question(self) -> Group:
        drill, is_open = self.drill, self.drill.given is None
        where = f"Question {len(drill.marks) + is_open} of {SET_LENGTH}"
        pace = f"{drill.answering_seconds / len(drill.marks):.1f} s" if drill.marks else "–"
        score = f"{sum(drill.marks)} of {len(drill.marks)}" if drill.marks else "–"
        return paper(
            eyebrow("where", where, align=CENTRE, height=36),
            progress(len(drill.marks) / SET_LENGTH),
            paragraph(
                "ask", drill.question.words, theme.HEADING, align=CENTRE, live=True, height=150
            ),
            self._dial.describe(is_open=is_open),
            self._reply()._replace(height=150),
            rule(),
            space(),
            figure_row([("score", "right", score), ("pace", "for each answer", pace)]),
            space(),
            self._button()._replace(width=340),
            padding=(48, 20, 48, 28),
        )

    def _reply(self) -> Group:
        drill = self.drill
        if drill.given is None:
            how = "Judge how full the tray is, and take that from the shoe."
            if self._converts:
                reckoning = count_settings(self.lobby).system.reckoning
                below, above = (signed(reckoning.rounder(half)) for half in (-1.5, 1.5))
                how = (
                    f"Divide by the decks left, and round {ROUNDINGS[reckoning.rounding]}: "
                    f"−1.5 becomes {below}, +1.5 becomes {above}."
                )
            lines = (
                Text("how", "Type it, or use the buttons.", align=CENTRE),
                paragraph("method", how, theme.NOTE, colour=theme.TEXT_SOFT, align=CENTRE),
            )
            return column(*lines, gap=6, justify=CENTRE)
        is_right, answer = drill.marks[-1], drill.question.answer
        written = signed(answer) if self._converts else f"{answer:g}"
        lead = "Right" if is_right else f"It is {written}"
        colour = theme.WIN if is_right else theme.LOSS
        return column(
            Text("verdict", lead, theme.STRONG, colour, CENTRE, live=True),
            paragraph("why", drill.question.why, align=CENTRE, live=True),
            gap=6,
            justify=CENTRE,
        )

    def _button(self) -> Control:
        if self.drill.given is None:
            return Control("check", "Check", self._check, "Enter", Look.PRIMARY)
        label = "Another set" if self.drill.is_over else "Next question"
        return Control("next", label, self._next, "Enter", Look.PRIMARY)

    def _check(self) -> None:
        self.drill.answer(self._dial.value)
        self.shell.play(Sound.WIN if self.drill.marks[-1] else Sound.LOSS)

    def _next(self) -> None:
        self._clear_dial()
        if self.drill.is_over:
            self.drill.start()
        else:
            self.drill.ask()

    def intercept(self, event: Intent) -> bool:
        if self.drill.given is None:
            self._dial.see(event)
        return False

    def advance(self, seconds: float) -> bool:
        self.drill.think(seconds)
        return False
