"""The strategy chart for the table's rules."""

from collections.abc import Iterator
from itertools import groupby

from game.model.rules import Charlie
from game.odds.position import Position
from game.odds.results import UP_CARDS, Cell, Chart, Row, row_of, rows_of
from game.training import questions
from game.training.analyst import NoAnswer
from game.training.chart_text import KINDS, MEANINGS, card_name, code, row_name
from game.training.edge_text import edge_text
from game.training.schedule import Mastery, Schedule, Situation
from game.window.screens.base import Sheet
from game.window.shell import Shell
from game.window.table.move_bar import MOVE_FINISHES
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.elements import FILL, Element, Frame, Group, Text
from game.window.ui.groups import (
    Child,
    Subject,
    choices,
    column,
    grid,
    heading,
    listing,
    row,
    space,
    stack,
)
from game.window.ui.surfaces import paper, rule

_CHART_WIDTH = 1192
_GAP = 24
_NAMES = 50  # the width of the rows' names
_CELL = 28  # its height
_CARD_COUNTS = {count: f"{count} cards" for count in (2, 3, 4)}
_SHADES = {False: "Colour by move", True: "By my progress"}
_FILLS = {move: finish.top for move, finish in MOVE_FINISHES.items()}
_NEUTRAL = (92, 96, 92)
_MASTERY = {
    Mastery.UNTRIED: ("not drilled yet", _NEUTRAL),
    Mastery.MISSED: ("missed last time", (146, 44, 48)),
    Mastery.LEARNING: ("getting there", (122, 88, 16)),
    Mastery.KNOWN: ("known", (24, 98, 64)),
}
_HOW_TO_READ = (
    "Rows are your hand, and columns the dealer’s card. A soft hand has an ace that counts 11."
)
_CARDS_MATTER = "the exact cards matter"
_DOT = row(stack(frame=Frame(theme.WIN, radius=3.5), width=7, height=7), justify=RIGHT, align=LEFT)
_RING = stack(
    stack(frame=Frame(None, theme.WHITE, radius=5, line=5)),
    stack(frame=Frame(None, theme.INK, radius=5, line=3)),
    padding=(-2, -2, -2, -2),
)


class Strategy(Sheet):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        view = self.lobby.game.view
        self._rules = view.rules
        self._schedule = Schedule(self.lobby.store.drills, view.rules)
        position = Position.of(view) if view.is_open else None
        # In a match or a day's deal, marking the hand's cell would be a hint for nothing.
        chart_row = None if self.lobby.contest else position and row_of(position)
        self._current = Situation(chart_row, position.up) if position and chart_row else None
        held = len(position.hand) if position else 2
        self._cards = 0 if view.rules.charlie is Charlie.NO else held

    def describe(self) -> Element:
        contest = self.lobby.contest
        if contest and contest.day and self.lobby.game.view.is_open:
            words = "A day’s deal is played without help. The chart is back after this hand."
            return self.sheet(
                paper(Text("waiting", words, align=CENTRE, live=True), justify=CENTRE)
            )
        analyst, by_mastery = self.shell.analyst, self.shell.settings.chart_by_mastery
        edge = analyst.ask(questions.table_edge, self._rules)
        chart = analyst.ask(questions.chart, self._rules)
        about = self.lobby.title
        about += f"  ·  house edge {edge_text(edge.value)}" if edge else ""
        tabs = choices(
            Subject("cards", "Cards"), _CARD_COUNTS, self._cards, self._choose, width=360
        )
        shades = choices(Subject("colour", "Chart"), _SHADES, by_mastery, self._shade)
        if isinstance(chart, NoAnswer):
            body: Element = Text("waiting", chart.value, colour=theme.TEXT_SOFT, align=CENTRE)
        else:
            body = self._chart(chart)
        lines = row(
            Text("how", _HOW_TO_READ, theme.NOTE, theme.TEXT_SOFT),
            Text("table", about, theme.LABEL, align=RIGHT, width=400),
            height=40,
        )
        return self.sheet(
            paper(body._replace(height=FILL), rule(), lines, padding=(16, 22, 24, 8)),
            tabs._replace(height=46) if self._cards else None,
            shades._replace(width=400, height=46),
        )

    def _shade(self, by_mastery: bool) -> None:
        self.lobby.change_settings(chart_by_mastery=by_mastery)

    def _choose(self, cards: int) -> None:
        self._cards = cards

    def summary(self) -> str:
        """With a hand in play, its cell is what a listener came for."""
        chart, current = self.shell.analyst.ask(questions.chart, self._rules), self._current
        if not (chart and current and current.row in chart[current.up]):
            return ""
        hand = f"{_row_in_words(current.row)} against {_card_in_words(current.up)}"
        return f"Your hand, {hand}: {self._cell_in_words(chart, current)}."

    def _chart(self, chart: Chart) -> Group:
        rows = [each for each in rows_of(chart) if each.cards == self._cards]
        hard, *others = (
            self._grid(chart, list(some)) for _, some in groupby(rows, lambda r: r.kind)
        )
        legend = stack(grid(list(self._legend(chart)), 6, (0, 5)), padding=(_NAMES, 0, 0, 0))
        width = (_CHART_WIDTH - _GAP * len(others)) / (1 + len(others))  # all grids are as wide
        right = column(row(*others, gap=_GAP, height=384), legend)
        return row(hard._replace(width=width), right, gap=_GAP)

    def _grid(self, chart: Chart, rows: list[Row]) -> Group:
        kind = rows[0].kind
        ups = (
            Text(f"{kind}.up.{up}", card_name(up), theme.CAPTION, align=CENTRE) for up in UP_CARDS
        )
        lines = (self._line(chart, each) for each in rows)
        return column(
            row(space(_NAMES), heading(kind, KINDS[kind]), height=26),
            space(6),
            row(space(_NAMES - 2), *ups, gap=2, height=30, spoken=""),
            listing(f"{kind}.rows", KINDS[kind], lines, gap=2),
        )

    def _line(self, chart: Chart, chart_row: Row) -> Group:
        name = f"{chart_row.kind}.{chart_row.total}"
        label = Text(f"{name}.name", row_name(chart_row), theme.CAPTION, align=RIGHT)
        situations = [Situation(chart_row, up) for up in UP_CARDS]
        cells = (self._cell(f"{name}.{each.up}", chart, each) for each in situations)
        line = row(
            stack(label, padding=(0, 0, 4, 0), width=_NAMES - 2), *cells, gap=2, height=_CELL
        )
        runs = []
        for words, run in groupby(situations, lambda each: self._cell_in_words(chart, each)):
            ups = [_card_in_words(each.up) for each in run]
            runs.append(f"against {ups[0]}{f' to {ups[-1]}' if ups[1:] else ''}, {words}")
        return line._replace(id=name, spoken=f"{_row_in_words(chart_row)}: {'; '.join(runs)}")

    def _cell(self, cell_id: str, chart: Chart, situation: Situation) -> Group:
        if (cell := chart[situation.up].get(situation.row)) is None:
            return stack()
        marks = (_DOT if cell.cards_matter else None, _RING if situation == self._current else None)
        letters = Text(cell_id, _letters(cell), theme.CAPTION, align=CENTRE)
        if self.shell.settings.chart_by_mastery:
            return _shaded(self._schedule.mastery(situation), letters, *marks)
        return _filled(_FILLS[cell.moves[0]], letters, *marks)

    def _cell_in_words(self, chart: Chart, situation: Situation) -> str:
        if (cell := chart[situation.up].get(situation.row)) is None:
            return "cannot be dealt"
        notes = [_CARDS_MATTER] if cell.cards_matter else []
        if self.shell.settings.chart_by_mastery:
            notes.append(_MASTERY[self._schedule.mastery(situation)][0])
        return MEANINGS[_letters(cell)] + (f" ({', '.join(notes)})" if notes else "")

    def _legend(self, chart: Chart) -> Iterator[Group]:
        def entry(name: object, meaning: str, sample: Group) -> Group:
            words = Text(f"legend.{name}", meaning.capitalize(), theme.NOTE)
            return row(sample._replace(width=34), words, gap=12, height=_CELL, spoken="")

        if self.shell.settings.chart_by_mastery:
            yield from (entry(m.name, _MASTERY[m][0], _shaded(m)) for m in Mastery)
        else:
            cells = {_letters(cell): cell for each in chart.values() for cell in each.values()}
            for letters in (each for each in MEANINGS if each in cells):
                sample = Text(f"legend.{letters}.sample", letters, theme.CAPTION, align=CENTRE)
                yield entry(
                    letters, MEANINGS[letters], _filled(_FILLS[cells[letters].moves[0]], sample)
                )
        yield entry("dot", _CARDS_MATTER, _filled(_NEUTRAL, _DOT))
        if self._current:
            yield entry("ring", "your hand", _filled(_NEUTRAL, _RING))


def _letters(cell: Cell) -> str:
    """This table's rules are known, so a split needs no condition."""
    return code(cell._replace(needs_double_after_split=False))


def _card_in_words(value: int) -> str:
    return "ace" if value == 1 else str(value)


def _row_in_words(chart_row: Row) -> str:
    if chart_row.kind == "pair":
        return f"Two {_card_in_words(chart_row.total)}s"
    return f"{chart_row.kind.capitalize()} {chart_row.total}"


def _filled(colour: theme.Colour, *children: Child) -> Group:
    return stack(*children, frame=Frame(colour, radius=3), is_dark=True)


def _shaded(mastery: Mastery, *children: Child) -> Group:
    """A bar grows with the mastery, so that colour is not the only sign."""
    thirds = (_filled(theme.TEXT) if step <= mastery else space() for step in list(Mastery)[1:])
    bar = column(row(*thirds, height=3), justify=RIGHT) if mastery else None
    return _filled(_MASTERY[mastery][1], bar, *children)
