"""Finished rounds played back on the table, with next, previous and replay."""

from functools import lru_cache

from game.model.events import Event
from game.model.money import short_dollars
from game.play.rule_text import limits_line
from game.play.settings import CoachMode
from game.play.slides import Slides
from game.scenario.narration import narrate_bankroll
from game.training import coach
from game.training.coach import Remark
from game.training.decisions import is_a_move
from game.training.questions import advise
from game.window.screens.help import Help, Keys
from game.window.screens.try_again import TryAgain, choices_in
from game.window.table import layout
from game.window.table.labels import draw_stake
from game.window.table.table_view import TableView
from game.window.table.top_bar import Link, coach_link, draw_top_bar, top_bar_controls
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box
from game.window.ui.inputs import Key, Pressed
from game.window.ui.screen import Shell

_ERROR = Box.around((layout.PLAYER_ROW.x, 440), 900, 180)
_TITLE_ROOM = 880
_LEAPS = {"PageUp": -10, "PageDown": 10}
_KEYS: Keys = [
    (("Right", "Enter"), "The next round"),
    (("Left",), "The one before"),
    (("PageDown",), "Ten rounds on"),
    (("PageUp",), "Ten rounds back"),
    (("R",), "This one again"),
]


class Replay(TableView):
    def __init__(self, shell: Shell, slides: Slides, way_out: Link, first: int = 0) -> None:
        super().__init__(shell)
        self._slides = lru_cache(maxsize=16)(slides)  # each frame asks for the neighbours
        self._way_out = way_out
        self._cut_title = ""  # a title that is too long for the top bar
        self._go_to(first)

    def _go_to(self, index: int) -> None:
        slide = self._slides(index)
        assert slide is not None
        self._index, self._slide = index, slide
        self._moves_shown = 0
        self.set_table(slide.rules, slide.bankroll, discards=slide.discards)
        self.say(slide.title)
        self.say(slide.error or narrate_bankroll(slide.bankroll))
        self.show(slide.events)

    def controls(self) -> list[Control]:
        bar, shell = layout.CONTROL_BAR, self.shell
        boxes = iter(Box.around(bar.centre, 624, bar.height).columns(3, 12))

        def step(label: str, by: int, key: str, refusal: str = "") -> Control:
            index = self._index + by
            there = self._slides(index) is not None
            look = Look.PRIMARY if by > 0 else Look.PLAIN
            why = None if there else refusal
            return Control(label, next(boxes), lambda: self._go_to(index), key, look, why)

        links = [coach_link(shell), ("Help", "F1", self._help), self._way_out]
        controls = [
            step("Previous", -1, "Left", "This is the first one"),
            step("Replay", 0, "R"),
            step("Next", 1, "Right", "This is the last one"),
        ]
        if self._slide.retry:
            slide = self._slide
            again = Control(
                "Try it again",
                Box(bar.right - 230, bar.top, 230, bar.height),
                lambda: shell.open(TryAgain(shell, slide)),
                "T",
                refusal=None if choices_in(slide) else "This round had no decision to make",
            )
            controls.append(again)
        return [*controls, *top_bar_controls(shell, links)]

    def on_shown(self, event: Event) -> None:
        super().on_shown(event)
        self._moves_shown += is_a_move(event)

    def remark(self) -> Remark | None:
        if self.shell.settings.coach is CoachMode.OFF:
            return None
        analyst, decisions = self.shell.analyst, self._slide.decisions[: self._moves_shown]
        if self.shell.settings.coach is CoachMode.BEFORE and decisions:  # every move gets a word
            position, stake, move = decisions[-1]
            advice = analyst.ask(advise, position, urgent=True)
            return advice and coach.after_the_move(advice, move, stake)
        return coach.latest_note(analyst, decisions)

    def _help(self) -> None:
        label, key, _ = self._way_out
        again: Keys = [(("T",), "Try it with another move")] if self._slide.retry else []
        self.shell.open(Help(self.shell, self.rules, [*_KEYS, *again, ((key,), label)]))

    def intercept(self, happening: Key | Pressed) -> bool:
        if isinstance(happening, Key) and (leap := _LEAPS.get(happening.name)):
            targets = range(self._index + leap, self._index, -1 if leap > 0 else 1)
            self._go_to(next((index for index in targets if self._slides(index)), self._index))
            return True
        return super().intercept(happening)

    def hint(self) -> str:
        return f"Warning: {self._slide.warning}" if self._slide.warning else self._cut_title

    def draw(self, canvas: Canvas) -> None:
        slide, scene = self._slide, self.director.scene
        title = canvas.shortened(slide.title, theme.HEADING, _TITLE_ROOM)
        fits = title == slide.title
        self._cut_title = (
            "" if fits else canvas.shortened(slide.title, theme.NOTE, layout.HINT.width)
        )
        super().draw(canvas)
        roomy = canvas.measure(title, theme.HEADING) < _TITLE_ROOM - 240 and not slide.error
        draw_top_bar(canvas, title, limits_line(slide.rules) if roomy else "", _TITLE_ROOM)
        if scene.settled and len(scene.hands) == 1:
            draw_stake(canvas, f"Bet {short_dollars(scene.hands[0].stake)}")
        if slide.error:
            canvas.panel(_ERROR, theme.PLAQUE, theme.WARNING, radius=18)
            canvas.text("This cannot be played", (_ERROR.x, _ERROR.top + 34), theme.HEADING)
            canvas.paragraph(slide.error, _ERROR.grown(-24).moved(0, 36), align=CENTRE)
