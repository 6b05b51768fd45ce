"""One cell of the chart: what each move is worth, why, and the hands that are exceptions."""

from collections.abc import Sequence

from game.analysis.analyst import NoAnswer
from game.analysis.decisions import QUIET_BELOW
from game.analysis.questions import Advice, study_cell
from game.features.coach.chart_text import (
    cell_name,
    fallback_move,
    values_in_words,
)
from game.features.coach.reasons import full_reason
from game.features.coach.screens.value_bars import value_bars
from game.features.coach.short_reasons import short_reason
from game.features.drills.drill_set import DrillPlan
from game.features.drills.hands import around_a_cell
from game.features.drills.screens.drill import DrillScreen
from game.features.drills.table_drills import TableDrills
from game.features.strategy.parts import Mark
from game.model import Move
from game.model.money import DOLLAR, dollars, short_dollars
from game.odds.bonuses import is_one_card_from, suited_hands
from game.odds.results import DOUBLED, Cell, CellStudy, OddHand, Situation
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.charts import bars
from game.window.ui.elements import FILL, Control, Element, Group, Text
from game.window.ui.groups import column, heading, listing, note, paragraph, row, space
from game.window.ui.surfaces import rule

_BET = 100 * DOLLAR  # so that the bars have the same digits as the reason's cents per $1
_LISTED = 6  # exceptions at a time


class ChartCell(Dialog):
    """Explains the cell at `place`, with any index `plays` in it, and offers to drill it."""

    gives_way = True

    def __init__(
        self,
        shell: Shell,
        table_drills: TableDrills,
        place: Situation,
        cell: Cell,
        plays: Sequence[Mark],
    ) -> None:
        super().__init__(shell)
        self._plays = plays
        self._table_drills = table_drills
        self.title = cell_name(place)
        self._place = place
        self._cell = cell
        self._drill, self._own = around_a_cell(table_drills.rules, place)
        self._first = 0  # of the exceptions on show

    def describe(self) -> Element:
        found = self.shell.analyst.ask(
            study_cell, self._table_drills.rules, self._place, urgent=True
        )
        best, fallback = self._cell.moves[0], fallback_move(self._cell)
        move = f"{best}, or if you cannot, {fallback}" if fallback else best
        if self._place.row.part == DOUBLED and best is Move.SURRENDER:
            move = "rescue"
        plays = "; ".join(play.rule for play in self._plays)
        counted = Text("plays", f"By the count: {plays}", theme.LABEL, align=CENTRE, height=30)
        body = column(
            Text("move", move.capitalize(), theme.STRONG, theme.GOLD, CENTRE, live=True, height=34),
            counted if plays else None,
            note("waiting", found.value, align=CENTRE, height=FILL)
            if isinstance(found, NoAnswer)
            else self._explanation(*found),
        )
        refusal = None if self._own else "No drill deals this hand"
        drill = Control("drill", "Drill this cell", self._start_drill, "D", refusal=refusal)
        drill = drill._replace(tip="Every other hand is a neighbour, to keep you thinking")
        footer = row(drill._replace(width=260), self.main_close_button(), gap=16, justify=CENTRE)
        return self.panel((1080, 690 if plays else 660), body, footer)

    def _explanation(self, study: CellStudy, advice: Advice) -> Group:
        reason = self._reason(study, advice)
        cents = {move: round(value * _BET) for move, value in study.values.items()}
        scale = f"What it wins or loses on average, with a bet of {short_dollars(_BET)}"
        values = column(
            heading("values.heading", "Each move", height=40),
            note("scale", scale, height=34),
            bars("values", "Moves", value_bars(study.example, cents), 42),
        )
        return column(
            paragraph("reason", reason, align=CENTRE, live=True, height=100),
            rule(),
            space(12),
            row(values, self._exceptions(study.exceptions), gap=48, align=LEFT),
        )

    def _reason(self, study: CellStudy, advice: Advice) -> str:
        lead, figures = short_reason(advice), full_reason(advice)
        best, *others = study.values.values()
        if others and best - others[0] < QUIET_BELOW:
            lead = "It is very close."
        example = f"Say that you hold {values_in_words(study.example.hand)}."
        if self._table_drills.rules.game.left_out:  # it has no card that is marked 10
            example = example.replace("10", "king")
        parts = (
            "" if lead.rstrip(".") in figures else lead,  # some full reasons open with it
            "" if self._place.row.kind == "pair" else example,
            figures,
        )
        return " ".join(filter(None, parts))

    def _exceptions(self, hands: tuple[OddHand, ...]) -> Group:
        if not hands:
            words = "Every hand in this cell is best played as the chart says."
            return column(heading("odd", "No exceptions", height=40), paragraph("odd.note", words))
        words = "With these exact cards, another move does better"
        sets = suited_hands(self._table_drills.rules.game)
        if any(is_one_card_from(hand.cards, cards) for hand in hands for cards in sets):
            words = "A hand that is one card from a bonus may do better to hit"
        is_by_total = not self._place.row.cards and self._place.row.part != DOUBLED
        if is_by_total and all(hand.instead_of is not self._cell.moves[0] for hand in hands):
            words = f"Longer hands cannot {self._cell.moves[0]}, and some are a close call"
        shown = hands[self._first : self._first + _LISTED]
        label = "Show more" if self._first + _LISTED < len(hands) else "Back to the first"
        more = Control("odd.more", label, lambda: self._turn(len(hands)), "N", width=230, height=38)
        return column(
            row(
                heading("odd", "Exceptions"),
                more if len(hands) > _LISTED else None,
                height=40,
            ),
            note("odd.note", words, height=34),
            listing("odd.hands", "Exceptions", map(_odd_hand, shown)),
        )

    def _turn(self, count: int) -> None:
        self._first = self._first + _LISTED if self._first + _LISTED < count else 0

    def _start_drill(self) -> None:
        plan = DrillPlan(self.title, self._table_drills.rules, self._drill, focus=self._own)
        self.shell.close()
        self.shell.open(DrillScreen(self.shell, self._table_drills, plan))


def _odd_hand(hand: OddHand) -> Group:
    name, cards = f"odd.{'.'.join(map(str, hand.cards))}", values_in_words(hand.cards).capitalize()
    cents = round(hand.gain * _BET)
    gain = dollars(cents) if cents else "under 1¢"
    better = f"{hand.move.capitalize()} beats {hand.instead_of} by {gain}"
    return row(
        Text(f"{name}.cards", cards, theme.LABEL),
        Text(f"{name}.move", better, align=RIGHT, width=290),
        height=35,
        id=name,
        spoken=f"{cards}: {better}",
    )
