"""The strategy chart for the table's rules."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.analysis import questions
from game.analysis.analyst import NoAnswer
from game.analysis.edge_text import edge_in_short, edge_text
from game.features.coach.chart_text import (
    MEANINGS,
    ROW_KIND_NAMES,
    card_name,
    cell_name,
    letters_at_this_table,
    row_in_words,
    row_name,
    value_in_words,
)
from game.features.drills.table_drills import TableDrills
from game.features.strategy.parts import ChartMarks, Mark, Marks
from game.features.strategy.screens.chart_cell import ChartCell
from game.features.strategy.screens.chart_faces import (
    CELL,
    CURSOR,
    DOT,
    FILLS,
    HAS_EXCEPTIONS,
    MASTERY,
    RING,
    faded,
    filled,
    indexed,
    shaded,
)
from game.features.strategy.screens.chart_legend import index_legend, legend
from game.features.strategy.screens.printed_chart import save_among_pictures
from game.features.strategy.settings import ChartSettings
from game.model import Move
from game.model.errors import FileTrouble
from game.model.rules import Charlie
from game.odds.position import Position
from game.odds.results import UP_CARDS, Cell, Chart, Row, Situation, row_of, rows_of
from game.window.screens.base import Sheet
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, RIGHT
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    Subject,
    choices,
    column,
    heading,
    listing,
    note,
    row,
    space,
    stack,
    two_lines,
)
from game.window.ui.memo import Memo
from game.window.ui.surfaces import paper, rule

_CHART_WIDTH = 1192
_GAP = 24
_NAMES = 50  # the width of the rows' names
_CARD_COUNTS = {count: f"{count} cards" for count in (2, 3, 4)}
_MOVES, _PROGRESS, _INDICES = "moves", "progress", "indices"
_VIEWS = {_MOVES: "Colour by move", _PROGRESS: "By my progress"}
_COUNTERS_VIEWS = {_MOVES: "Moves", _PROGRESS: "Progress", _INDICES: "Indices"}
_HOW_TO_READ = (
    "Rows are your hand, and columns the dealer’s card. A soft hand has an ace that counts 11."
)
_PAIRS_FIRST = (
    "Rows are your hand, and columns the dealer’s card. Look under Pairs first if you have one."
)
_HOW_TO_ASK = "Click any cell, or use the arrow keys and Enter, to see why."
_FIRST_CELL = 16, 10  # a hard total, and the up card


class StrategyChart(Sheet):
    title = "Strategy"
    key = "F4"
    gives_way = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        view = self.lobby.game.view
        self._rules = view.rules
        self._table_drills = TableDrills(self.lobby, shell.analyst, view.rules)
        self._grids, self._news = Memo(), ""
        self._lines: defaultdict[Row, Memo] = defaultdict(Memo)
        position = Position.of(view) if view.is_open else None
        # Where hints are not free, marking the hand's cell would be one for nothing.
        chart_row = None if not shell.session.mode.aid.is_free else position and row_of(position)
        self._current = Situation(chart_row, position.up) if position and chart_row else None
        held = len(position.hand) if position else 2
        self._cards = 0 if view.rules.charlie is Charlie.NO else held
        total, up = _FIRST_CELL
        self._cursor = self._current or Situation(Row("hard", total, self._cards), up)
        self._marks = self._find_marks()
        self._shows_indices = self._marks is not None

    def advance(self, seconds: float) -> bool:
        before = self._marks
        if isinstance(before, NoAnswer):
            self._marks = self._find_marks()
        return self._marks is not before

    def _find_marks(self) -> Marks | NoAnswer | None:
        found = (part.find(self.shell) for part in self.shell.features.of(ChartMarks))
        return next((marks for marks in found if marks is not None), None)

    def _plays_at(self, situation: Situation) -> Sequence[Mark]:
        return self._marks.in_cell(situation) if self._marks else ()

    def describe(self) -> Element:
        words = self.shell.session.mode.aid.chart_refusal
        if words and self.lobby.game.view.is_open:
            return self.sheet(
                paper(Text("waiting", words, align=CENTRE, live=True), justify=CENTRE)
            )
        analyst = self.shell.analyst
        edge = analyst.ask(questions.table_edge, self._rules)
        chart = analyst.ask(questions.chart, self._rules)
        about = self.lobby.title
        about += f"  ·  house edge {edge_text(edge.value)}" if edge else ""
        tabs = choices(
            Subject("cards", "Cards"), _CARD_COUNTS, self._cards, self._choose, width=300
        )
        if isinstance(self._marks, NoAnswer) and self._shows_indices:
            chart = self._marks
        labels = _VIEWS if self._marks is None else _COUNTERS_VIEWS
        shades = choices(Subject("colour", "Chart"), labels, self._view, self._show)
        if isinstance(chart, NoAnswer):
            body: Element = Text("waiting", chart.value, colour=theme.TEXT_SOFT, align=CENTRE)
        else:
            look = self._cards, self._cursor, self._shading
            body = self._grids.of(look, lambda: self._chart(chart))
        ask = Text(
            "ask", self._news or _HOW_TO_ASK, theme.CAPTION, theme.GOLD, live=bool(self._news)
        )
        meaning = edge_in_short(edge.value) if edge else ""
        lines = row(
            two_lines(
                ask, note("how", _PAIRS_FIRST if self._rules.offers(Move.SPLIT) else _HOW_TO_READ)
            ),
            two_lines(
                Text("table", about, theme.LABEL, align=RIGHT),
                note("table.edge", meaning, align=RIGHT),
                width=430,
            ),
            height=56,
        )
        refusal = chart.value if isinstance(chart, NoAnswer) else None
        save = Control("save", "Save to print", partial(self._save, chart), "P", refusal=refusal)
        return self.sheet(
            paper(body._replace(height=FILL), rule(), lines, padding=(16, 14, 24, 6)),
            tabs._replace(height=46) if self._cards else None,
            shades._replace(width=330, height=46),
            save._replace(width=184, height=46, tip="One page, in black and white"),
        )

    @property
    def _view(self) -> str:
        if self._shows_indices:
            return _INDICES
        return _PROGRESS if self.lobby.settings_of(ChartSettings).chart_by_mastery else _MOVES

    def _show(self, view: str) -> None:
        self._shows_indices = view == _INDICES
        if not self._shows_indices:
            self.lobby.change_settings(ChartSettings, chart_by_mastery=view == _PROGRESS)

    def _choose(self, cards: int) -> None:
        self._cards = cards
        total, up = _FIRST_CELL
        self._cursor = Situation(Row("hard", total, cards), up)

    def _point_at(self, situation: Situation) -> None:
        self._cursor = situation

    def _explain(self, situation: Situation, cell: Cell) -> None:
        self._cursor = situation
        self.shell.open(
            ChartCell(self.shell, self._table_drills, situation, cell, self._plays_at(situation))
        )

    def _save(self, chart: Chart | NoAnswer) -> None:
        assert not isinstance(chart, NoAnswer)
        try:
            path = save_among_pictures(chart, self._rules, self.lobby.title, self._marks or None)
        except FileTrouble as trouble:
            self._news = f"The picture was not saved: {trouble}"
        else:
            self._news = f"Saved for printing as {path}"

    def summary(self) -> str:
        """With a hand in play, its cell is what a listener came for."""
        chart, current = self.shell.analyst.ask(questions.chart, self._rules), self._current
        if not (chart and current and current.row in chart[current.up]):
            return ""
        hand = f"{row_in_words(current.row)} against {value_in_words(current.up)}"
        return f"Your hand, {hand}: {self._cell_in_words(chart, current)}."

    def _chart(self, chart: Chart) -> Group:
        rows = [each for each in rows_of(chart) if each.cards == self._cards]
        hard, *others = (
            self._grid(chart, list(some)) for _, some in groupby(rows, lambda r: r.kind)
        )
        if self._view == _INDICES and self._marks:
            key = index_legend(self._marks, self._rules, self.shell.opener(self._marks.full_list))
        else:
            by_mastery, has_hand = self._view == _PROGRESS, self._current is not None
            key = legend(chart, self._cards, by_mastery=by_mastery, has_hand=has_hand)
        width = (_CHART_WIDTH - _GAP * len(others)) / (1 + len(others))  # all grids are as wide
        right = column(row(*others, gap=_GAP, height=384), stack(key, padding=(_NAMES, 0, 0, 0)))
        return row(hard._replace(width=width), right, gap=_GAP)

    def _grid(self, chart: Chart, rows: list[Row]) -> Group:
        kind = rows[0].kind
        ups = (
            Text(f"{kind}.up.{up}", card_name(up), theme.CAPTION, align=CENTRE) for up in UP_CARDS
        )
        names = listing(
            f"{kind}.rows", ROW_KIND_NAMES[kind], (self._name(chart, r) for r in rows), gap=2
        )
        lines = (self._line(chart, each) for each in rows)
        return column(
            row(space(_NAMES), heading(kind, ROW_KIND_NAMES[kind]), height=30),
            space(2),
            row(space(_NAMES - 2), *ups, gap=2, height=28, spoken=""),
            row(names._replace(width=_NAMES), column(*lines, gap=2), align=LEFT),
        )

    def _line(self, chart: Chart, chart_row: Row) -> Group:
        """Each row is kept, so that moving the cursor lays out only two of them again."""

        def describe() -> Group:
            cells = (self._cell(chart, Situation(chart_row, up)) for up in UP_CARDS)
            return row(*cells, gap=2, height=CELL, is_dark=True)

        cursor = self._cursor.up if self._cursor.row == chart_row else None
        return self._lines[chart_row].of((cursor, self._shading), describe)

    @property
    def _shading(self) -> tuple[str, int]:
        return self._view, self._table_drills.schedule.hands_drilled

    def _name(self, chart: Chart, chart_row: Row) -> Group:
        """A screen reader is given the whole row here, in runs."""
        name = f"{chart_row.kind}.{chart_row.total}"
        label = Text(f"{name}.name", row_name(chart_row), theme.CAPTION, align=RIGHT)
        situations = [Situation(chart_row, up) for up in UP_CARDS]
        runs = []
        for words, run in groupby(situations, lambda each: self._cell_in_words(chart, each)):
            ups = [value_in_words(each.up) for each in run]
            runs.append(f"against {ups[0]}{f' to {ups[-1]}' if ups[1:] else ''}, {words}")
        spoken = f"{row_in_words(chart_row)}: {'; '.join(runs)}"
        return stack(label, padding=(0, 0, 6, 0), height=CELL, id=name, spoken=spoken)

    def _cell(self, chart: Chart, situation: Situation) -> Element:
        chart_row, up = situation
        if (cell := chart[up].get(chart_row)) is None:
            return stack()
        name, has_cursor = f"{chart_row.kind}.{chart_row.total}.{up}", situation == self._cursor
        marks = (
            RING if situation == self._current else CURSOR if has_cursor else None,
            DOT if cell.cards_matter else None,
        )
        letters = Text(name, letters_at_this_table(cell), theme.CAPTION, align=CENTRE)
        face = filled(FILLS[cell.moves[0]], letters, *marks)
        if self._view == _PROGRESS:
            face = shaded(self._table_drills.schedule.mastery(situation), letters, *marks)
        elif self._view == _INDICES and (plays := self._plays_at(situation)):
            face = indexed(letters._replace(words=plays[0].sign), plays[0].move, marks[0])
        elif self._view == _INDICES:
            face = faded(letters, cell.moves[0], marks[0])
        return Control(
            f"cell.{name}",
            "",
            partial(self._explain, situation, cell),
            "Enter" if has_cursor else "",
            Look.BARE,
            content=face._replace(spoken=""),
            select=partial(self._point_at, situation),
            has_cursor=has_cursor,
            is_tab_stop=has_cursor,
            spoken=f"{cell_name(situation)}: {self._cell_in_words(chart, situation)}",
        )

    def _cell_in_words(self, chart: Chart, situation: Situation) -> str:
        if (cell := chart[situation.up].get(situation.row)) is None:
            return "cannot be dealt"
        notes = [HAS_EXCEPTIONS] if cell.cards_matter else []
        if self._view == _PROGRESS:
            notes.append(MASTERY[self._table_drills.schedule.mastery(situation)][0])
        elif self._view == _INDICES:
            notes = [play.rule for play in self._plays_at(situation)]
        return MEANINGS[letters_at_this_table(cell)] + (f" ({', '.join(notes)})" if notes else "")
