"""A set of quick hands on the table, without money, graded at once."""

from collections.abc import Iterator
from math import ceil

from game.features.coach.remarks import Remark
from game.features.coach.screens.table import CoachedView
from game.features.drills.drill_set import DrillPlan
from game.features.drills.screens.drill_result import DrillResult
from game.features.drills.table_drills import TableDrills
from game.model.events import BetPlaced, Event
from game.model.phase import Phase
from game.text.narration import narrate_open_round
from game.window.screens.top_bar import back_link, subtitle, top_bar
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.labels import corner_figure
from game.window.table.move_bar import lone_button, move_bar, moves_in_words
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.charts import progress
from game.window.ui.elements import Element, Frame, Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset, row, stack

_PROGRESS = Box(16, 52, 264, 58)
_GIVEN = Box(860, 446, 290, 62)  # beside the hand
_TIMER = Box(1084, 52, 180, 58)
_TRACK = (78, 76, 72)
_RIGHT, _WRONG = (98, 200, 140), (236, 96, 96)
_TICKS = 20  # a second, in which the timer's bar moves


class DrillScreen(CoachedView):
    """Deals the hands of a plan one by one, and then opens the set's result."""

    def __init__(self, shell: Shell, table_drills: TableDrills, plan: DrillPlan) -> None:
        super().__init__(shell)
        self.drill_set = table_drills.start(plan)
        self._table_drills = table_drills
        self.set_table(plan.rules, 0)
        self.director.scene.counts_cards = self.director.scene.has_side_circles = False
        self.show(self.drill_set.hand.events)

    def _next(self) -> None:
        if self.drill_set.is_over:
            self.shell.close()
            self.shell.open(
                DrillResult(self.shell, self._table_drills, self.drill_set, DrillScreen)
            )
        else:
            self.drill_set.deal()
            self.show(self.drill_set.hand.events)

    def on_shown(self, event: Event) -> None:
        if not isinstance(event, BetPlaced):  # it only clears the table
            super().on_shown(event)

    @property
    def _ticks_left(self) -> int:
        return max(ceil((self.drill_set.limit - self.drill_set.seconds) * _TICKS), 0)

    def advance(self, seconds: float) -> bool:
        ticks = self._ticks_left
        self.drill_set.think(0 if self.unseen else seconds)
        changed = super().advance(seconds) or ticks != self._ticks_left
        is_asked = self.drill_set.is_asking and self.drill_set.hand.view.phase is Phase.INSURANCE
        self.director.scene.question = "Insurance?" if is_asked and not self.unseen else ""
        verdict = self.drill_set.grade()
        if verdict is None:
            return changed
        self.director.say(verdict.words, 1 if verdict.is_right else -1, self.drill_set.standing())
        self.shell.play(Sound.WIN if verdict.is_right else Sound.LOSS)
        return True

    def describe(self) -> Element:
        drill_set, shell = self.drill_set, self.shell
        title = f"Drill: {drill_set.plan.name.lower()}"
        about = subtitle("And its neighbours" if drill_set.plan.focus else "No money")
        parts = (
            top_bar(shell, self.room, title, about, [back_link(shell)]),
            corner_figure("score", "SCORE", drill_set.score) if drill_set.verdicts else None,
            self._progress(),
            self._timer() if drill_set.limit else None,
            self._given() if drill_set.given else None,
        )
        if drill_set.verdict:
            label = "See your score" if drill_set.is_over else "Next hand"
            return self.table(*parts, lone_button("next", label, self._next))
        waiting = self.unseen or not drill_set.is_asking
        moves = move_bar(drill_set.hand.view, drill_set.choose, waiting=waiting)
        return self.table(*parts, moves=moves)

    @property
    def _where(self) -> str:
        return f"Hand {self.drill_set.number} of {self.drill_set.plan.length}"

    def _progress(self) -> Group:
        """A miss is a shorter mark, so that colour is not the only sign."""
        marks = [
            stack(frame=Frame(_RIGHT if each.is_right else _WRONG, radius=2))._replace(
                height=14 if each.is_right else 6
            )
            for each in self.drill_set.verdicts
        ]
        to_come = stack(frame=Frame(_TRACK, radius=2), height=14)
        marks += [to_come] * (self.drill_set.plan.length - len(marks))
        lines = Text("progress", self._where, theme.CAPTION, height=28), row(*marks, gap=2)
        return at(_PROGRESS, column(*lines), padding=inset(13, 6), frame=CORNER_PLATE)

    def _given(self) -> Group:
        words = Text("given", self.drill_set.given, theme.FIGURE, theme.GOLD, CENTRE)
        return at(_GIVEN, words, padding=inset(13), frame=CORNER_PLATE._replace(edge=theme.GOLD))

    def _timer(self) -> Group:
        ticks = self._ticks_left
        figure = Text("timer", f"{ceil(ticks / _TICKS)} s", theme.CAPTION, align=RIGHT, width=50)
        lines = column(
            row(Text("timer.name", "Time left", theme.CAPTION), figure, height=31),
            progress(ticks / _TICKS / self.drill_set.limit, theme.GOLD, _TRACK),
            id="timer.plate",
            spoken=f"You have {self.drill_set.limit} seconds for each hand",
        )
        return at(_TIMER, lines, padding=inset(13, 6), frame=CORNER_PLATE)

    def in_words(self) -> Iterator[str]:
        yield from super().in_words()
        if self.drill_set.is_asking:
            yield moves_in_words(self.drill_set.hand.view)
        yield f"{self._where}. Score: {self.drill_set.score}"

    def remark(self) -> Remark | None:
        return self.drill_set.verdict.remark if self.drill_set.verdict else None

    def hint(self) -> str:
        return self.drill_set.hint()

    def spoken_hint(self, hint: str) -> str:
        hand = self.drill_set.hand
        if not self.drill_set.is_asking:
            return hint
        return f"{narrate_open_round(hand.view, hand.events)}. {hint}"
