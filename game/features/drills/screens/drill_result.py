"""How a set of a drill went, and the hands that were missed."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.features.coach.remarks import situation_in_words
from game.features.coach.screens.figures import CoachFigures
from game.features.drills.drill_set import DrillPlan, DrillSet, Verdict
from game.features.drills.table_drills import TableDrills, percent_removed
from game.model import Card
from game.text.plurals import counted
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import hand_picture, star
from game.window.shell import Shell
from game.window.table.card_art import draw_small_cards
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.charts import progress, ring
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    column,
    eyebrow,
    figure_row,
    grid,
    heading,
    note,
    paragraph,
    row,
    space,
    stack,
    two_lines,
)
from game.window.ui.screen import Screen
from game.window.ui.surfaces import paper, rule

_MOST_WITH_PICTURES = 5  # missed hands; more are listed in two columns
_LIST_HEIGHT = 510


class DrillResult(Sheet):
    """A finished set's score and misses. `drill_screen` makes the screen for another set."""

    title = "The drill’s result"

    def __init__(
        self,
        shell: Shell,
        table_drills: TableDrills,
        drill_set: DrillSet,
        drill_screen: Callable[[Shell, TableDrills, DrillPlan], Screen],
    ) -> None:
        super().__init__(shell)
        self._drill_screen = drill_screen
        self._table_drills = table_drills
        self._drill_set = drill_set

    def describe(self) -> Element:
        return self.sheet(row(self._score(), self._missed(), gap=GAP))

    def _start(self, plan: DrillPlan) -> None:
        self.shell.close()
        self.shell.open(self._drill_screen(self.shell, self._table_drills, plan))

    def _score(self) -> Group:
        drill_set = self._drill_set
        share, seconds = drill_set.right / len(drill_set.verdicts), drill_set.usual_seconds
        again = partial(self._start, drill_set.plan)
        return paper(
            eyebrow("drill", drill_set.plan.name, align=CENTRE, height=40),
            ring("share", share, f"{share:.0%}", 150),
            Text(
                "score", f"{drill_set.score} right", theme.TITLE, align=CENTRE, live=True, height=72
            ),
            rule(),
            space(10),
            figure_row([("pace", "for a typical decision", f"{seconds:.1f} seconds")]),
            space(10),
            rule(),
            self._removed(),
            space(),
            Control("again", "Another set", again, "Enter", Look.PRIMARY, is_costly=True),
            width=420,
        )

    def _removed(self) -> Group | None:
        costs = None if self._drill_set.plan.make_set else self._table_drills.costs()
        if not costs:
            return None
        share = self._table_drills.schedule.share_learnt(costs)
        words = f"So far, your drills have cut the cost of guessing by {percent_removed(share)}."
        return column(
            space(22), paragraph("removed", words, align=CENTRE), space(12), progress(share)
        )

    def _missed(self) -> Group:
        missed = self._drill_set.missed
        if not missed:
            return self.cloth(
                star(120),
                heading("missed", "Not one miss", theme.TITLE, align=CENTRE, height=80),
                Text("missed.note", "Every move in this set was right.", align=CENTRE),
                justify=CENTRE,
            )
        is_roomy = len(missed) <= _MOST_WITH_PICTURES
        rows = len(missed) if is_roomy else ceil(len(missed) / 2)
        height = min(_LIST_HEIGHT / rows - 4, 98)
        lines = [
            self._line(f"missed.{number}", each, is_roomy)._replace(height=height)
            for number, each in enumerate(missed)
        ]
        label = "Drill this hand" if len(missed) == 1 else f"Drill these {len(missed)} hands"
        misses = len(self._drill_set.verdicts) - self._drill_set.right
        title = f"{counted(len(missed), 'hand', 'hands')} that you missed"
        title += f", {misses} times in all" if misses > len(missed) else ""
        drill = partial(self._start, self._drill_set.plan_for_the_missed())
        return paper(
            row(
                heading("missed", title),
                note("missed.note", "Choose one to see why", align=RIGHT, width=210),
                height=52,
            ),
            grid(lines, rows, (8, 4), align=LEFT, height=FILL),
            Control("drill-missed", label, drill, "D", finish=theme.CHOSEN),
        )

    def _line(self, name: str, verdict: Verdict, is_roomy: bool) -> Control:
        hand, up = verdict.view.hands[-1].cards, verdict.view.dealer
        what = situation_in_words(verdict.remark.advice.position).capitalize()
        what += f", {len(hand)} cards" if len(hand) > 2 else ""
        call = verdict.remark.advice.call
        what += f", at {call.condition}" if call else ""
        best, times = verdict.best.capitalize(), self._drill_set.times_missed(verdict.situation)
        move = (
            f"{best}, not {verdict.answer}" if verdict.answer else f"Too slow. Best: {verdict.best}"
        )
        move += f". Missed {times} times" if is_roomy and times > 1 else ""
        words = two_lines(
            Text(f"{name}.what", what, theme.LABEL, spoken=""),
            note(f"{name}.move", move),
        )
        cards = self._pictures(name, hand, up) if is_roomy else self._tiles(hand, up)
        content = row(cards, words, gap=24 if is_roomy else 8, padding=(12, 0, 8, 0))
        return Control(
            name,
            what,
            self.shell.opener(CoachFigures, verdict.remark),
            look=Look.ROW,
            content=content,
        )

    def _pictures(self, name: str, hand: tuple[Card, ...], up: tuple[Card, ...]) -> Group:
        deck = self.shell.deck
        return row(
            hand_picture(f"{name}.hand", hand, deck, 82, "You")._replace(width=170),
            note(f"{name}.against", "against", align=CENTRE, spoken="", width=84),
            hand_picture(f"{name}.up", up, deck, 82, "Dealer")._replace(width=34 + 26 * len(up)),
            width=314,
        )

    def _tiles(self, hand: tuple[Card, ...], up: tuple[Card, ...]) -> Group:
        return stack(
            art=partial(draw_small_cards, (hand, up), self.shell.deck), width=124, height=38
        )
