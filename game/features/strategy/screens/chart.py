"""The strategy chart for the table's rules."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from itertools import groupby

from game.analysis import questions
from game.analysis.analyst import NoAnswer
from game.analysis.edge_text import edge_in_short, edge_text
from game.features.coach.chart_text import (
    MEANINGS,
    ROW_KIND_NAMES,
    against_up_cards,
    card_name,
    cell_name,
    letters_at_this_table,
    row_in_words,
    row_name,
    value_in_words,
)
from game.features.drills.table_drills import TableDrills
from game.features.strategy.pages import Page, pages_of, what_is_free
from game.features.strategy.parts import ChartMarks, Mark, Marks
from game.features.strategy.printout import Printout
from game.features.strategy.screens import chart_faces
from game.features.strategy.screens.chart_cell import ChartCell
from game.features.strategy.screens.chart_legend import index_legend, legend
from game.features.strategy.screens.choose_print import ChoosePrint
from game.features.strategy.settings import ChartSettings
from game.model import Move
from game.odds.position import Position
from game.odds.results import DOUBLED, TOKEN, Cell, Chart, Edge, Row, Situation, row_of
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
_MOST_NAMED_IN_FULL = 3  # tabs
_LONGEST_SIGN = 3  # characters that a cell has room for, with three grids abreast
_NAMES = 50  # the width of the rows' names
_HOW_TO_READ = (
    "Rows are your hand, and columns the dealer’s card. A soft hand has an ace that counts 11."
)
_PAIRS_FIRST = (
    "Rows are your hand, and columns the dealer’s card. Look under Pairs first if you have one."
)
_ONCE_DOUBLED = "Rows are your total once the double’s card has come. A rescue loses one bet."
_HOW_TO_ASK = "Click any cell, or use the arrow keys and Enter, to see why."


class _View(StrEnum):
    """What the cells are coloured by."""

    MOVES = "moves"
    PROGRESS = "progress"
    INDICES = "indices"


_VIEWS = {_View.MOVES: "Colour by move", _View.PROGRESS: "By my progress"}
_SHORT_VIEWS = {_View.MOVES: "Moves", _View.PROGRESS: "Progress"}
_COUNTERS_VIEWS = {**_SHORT_VIEWS, _View.INDICES: "Indices"}


def _first_cell(page: Page) -> Situation:
    """Where the cursor starts, with no hand in play."""
    return Situation(Row("hard", 16, page.cards, page.part), 10 if 10 in page.ups else page.ups[0])


class StrategyChart(Sheet):
    """The chart's grids. Each cell opens its explanation, and the hand in play is ringed."""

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
        self._pages = pages = pages_of(view.rules)
        held = position and Situation(row_of(position) or Row("", 0), position.up)
        self._page = next((page for page in pages if held and page.has(held)), pages[0])
        self._cursor = self._current or _first_cell(self._page)
        self._second_kind = "pair" if self._cursor.row.kind == "pair" else "soft"
        self._marks = self._find_marks()
        self._shows_indices = self._marks is not None

    def advance(self, seconds: float) -> bool:
        before = self._marks
        if isinstance(before, NoAnswer):
            self._marks = self._find_marks()
        return self._marks is not before

    def uncovered(self) -> None:
        """The plays may have been changed in their list."""
        before, self._marks = self._marks, self._find_marks()
        if self._marks != before:
            self._shows_indices &= self._marks is not None
            self._grids = Memo()
            self._lines.clear()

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
        if isinstance(self._marks, NoAnswer) and self._shows_indices:
            chart = self._marks
        is_crowded = not self._rules.game.is_classic  # by its tabs
        labels = _SHORT_VIEWS if is_crowded else _VIEWS if self._marks is None else _COUNTERS_VIEWS
        shades = choices(Subject("colour", "Chart"), labels, self._view, self._show)
        if isinstance(chart, NoAnswer):
            body: Element = Text("waiting", chart.value, colour=theme.TEXT_SOFT, align=CENTRE)
        else:
            look = self._page, self._cursor, self._shading, self._second_kind
            body = self._grids.of(look, lambda: self._chart(chart))
        ask = Text(
            "ask", self._news or _HOW_TO_ASK, theme.CAPTION, theme.GOLD, live=bool(self._news)
        )
        meaning = edge_in_short(edge.value) if edge else ""
        lines = row(
            two_lines(ask, note("how", self._how_to_read())),
            two_lines(
                Text("table", about, theme.LABEL, align=RIGHT),
                note("table.edge", meaning, align=RIGHT),
                width=430,
            ),
            height=56,
        )
        refusal = next((each.value for each in (chart, edge) if isinstance(each, NoAnswer)), None)
        save = Control("save", "Print", partial(self._print, chart, edge), "P", refusal=refusal)
        return self.sheet(
            paper(body._replace(height=FILL), rule(), lines, padding=(16, 14, 24, 6)),
            self._tabs() if len(self._pages) > 1 else None,
            shades._replace(width=220 if is_crowded else 330, height=46),
            save._replace(width=112, height=46, tip="A page, or a card for your pocket"),
        )

    def _tabs(self) -> Group:
        by_id = {page.part or page.cards or page.ups[0]: page for page in self._pages}
        names = {each: page.name for each, page in by_id.items()}
        if len(names) > _MOST_NAMED_IN_FULL:
            names |= {each: names[each].removesuffix(" cards") for each in list(names)[1:]}
        (chosen,) = (each for each, page in by_id.items() if page == self._page)
        subject = Subject("cards", "Cards" if self._pages[0].cards else "Part")
        width = 300 if self._rules.has_charlie else 510
        tabs = choices(subject, names, chosen, lambda each: self._choose(by_id[each]), width=width)
        return tabs._replace(height=46)

    def _how_to_read(self) -> str:
        words = _PAIRS_FIRST if self._rules.offers(Move.SPLIT) else _HOW_TO_READ
        if self._rules.game.shows_both:
            words = words.replace("dealer’s card", "dealer’s total")
        if self._rules.game.has_tokens:
            whose = (
                "A free split’s new hand" if self._page.part == TOKEN else "Hands with your money"
            )
            return f"{whose}. {what_is_free(self._rules)}"
        return _ONCE_DOUBLED if self._page.part == DOUBLED else words

    @property
    def _view(self) -> _View:
        if self._shows_indices:
            return _View.INDICES
        by_mastery = self.lobby.settings_of(ChartSettings).chart_by_mastery
        return _View.PROGRESS if by_mastery else _View.MOVES

    def _show(self, view: _View) -> None:
        self._shows_indices = view is _View.INDICES
        if not self._shows_indices:
            self.lobby.change_settings(ChartSettings, chart_by_mastery=view is _View.PROGRESS)

    def _choose(self, page: Page) -> None:
        self._page, self._cursor = page, _first_cell(page)

    def _point_at(self, situation: Situation) -> None:
        self._cursor = situation
        if situation.row.kind != "hard":
            self._second_kind = situation.row.kind

    def _explain(self, situation: Situation, cell: Cell) -> None:
        self._point_at(situation)
        self.shell.open(
            ChartCell(self.shell, self._table_drills, situation, cell, self._plays_at(situation))
        )

    def _print(self, chart: Chart | NoAnswer, edge: Edge | NoAnswer) -> None:
        assert chart and edge
        printout = Printout(chart, self._rules, self.lobby.title, edge.value, self._marks or None)
        self.shell.open(ChoosePrint(self.shell, printout, self._tell))

    def _tell(self, news: str) -> None:
        self._news = news

    def summary(self) -> str:
        """With a hand in play, its cell is what a listener came for."""
        chart, current = self.shell.analyst.ask(questions.chart, self._rules), self._current
        if not (chart and current and current.row in chart[current.up]):
            return ""
        hand = f"{row_in_words(current.row)} against {value_in_words(current.up)}"
        return f"Your hand, {hand}: {self._cell_in_words(chart, current)}."

    def _chart(self, chart: Chart) -> Group:
        grids, tabs = self._page.grids(chart), None
        if self._has_long_signs and len(grids) > 2:
            names = {rows[0].kind: ROW_KIND_NAMES[rows[0].kind] for rows in grids[1:]}
            tabs = choices(Subject("kind", "Show"), names, self._second_kind, self._show_kind)
            grids = [rows for rows in grids if rows[0].kind in ("hard", self._second_kind)]
        hard, *others = (self._grid(chart, rows, tabs) for rows in grids)
        if self._view is _View.INDICES and self._marks:
            key = index_legend(self._marks, self._rules, self.shell.opener(self._marks.full_list))
        else:
            by_mastery, has_hand = self._view is _View.PROGRESS, self._current is not None
            key = legend(self._page.cells(chart), by_mastery=by_mastery, has_hand=has_hand)
        width = (_CHART_WIDTH - _GAP * len(others)) / (1 + len(others))  # all grids are as wide
        right = column(row(*others, gap=_GAP, height=384), stack(key, padding=(_NAMES, 0, 0, 0)))
        return row(hard._replace(width=width), right, gap=_GAP)

    @property
    def _has_long_signs(self) -> bool:
        """Whether the cells need more room, so that the soft totals and the pairs take turns."""
        cells = self._marks.cells if self._marks and self._shows_indices else {}
        return any(len(plays[0].sign) > _LONGEST_SIGN for plays in cells.values())

    def _show_kind(self, kind: str) -> None:
        self._second_kind = kind
        if self._cursor.row.kind != "hard":
            self._cursor = _first_cell(self._page)

    def _grid(self, chart: Chart, rows: list[Row], tabs: Group | None) -> Group:
        kind = rows[0].kind
        title: Element = heading(kind, ROW_KIND_NAMES[kind])
        if tabs and kind != "hard":
            title = tabs._replace(width=320, height=32)
        ups = (
            Text(f"{kind}.up.{up}", card_name(up), theme.CAPTION, align=CENTRE)
            for up in self._page.ups
        )
        names = listing(
            f"{kind}.rows", ROW_KIND_NAMES[kind], (self._name(chart, r) for r in rows), gap=2
        )
        lines = (self._line(chart, each) for each in rows)
        return column(
            row(space(_NAMES), title, height=30),
            space(2),
            row(space(_NAMES - 2), *ups, gap=2, height=28, spoken=""),
            row(names._replace(width=_NAMES), column(*lines, gap=2), align=LEFT),
        )

    def _line(self, chart: Chart, chart_row: Row) -> Group:
        """Each row is kept, so that moving the cursor lays out only two of them again."""

        def describe() -> Group:
            cells = (self._cell(chart, Situation(chart_row, up)) for up in self._page.ups)
            return row(*cells, gap=2, height=chart_faces.CELL, is_dark=True)

        cursor = self._cursor.up if self._cursor.row == chart_row else None
        return self._lines[chart_row].of((cursor, self._shading, self._page), describe)

    @property
    def _shading(self) -> tuple[_View, int]:
        return self._view, self._table_drills.schedule.hands_drilled

    def _name(self, chart: Chart, chart_row: Row) -> Group:
        """A screen reader is given the whole row here, in runs."""
        name = f"{chart_row.kind}.{chart_row.total}"
        label = Text(f"{name}.name", row_name(chart_row), theme.CAPTION, align=RIGHT)
        situations = [Situation(chart_row, up) for up in self._page.ups]
        runs = []
        for words, run in groupby(situations, lambda each: self._cell_in_words(chart, each)):
            runs.append(f"{against_up_cards([each.up for each in run])}, {words}")
        spoken = f"{row_in_words(chart_row)}: {'; '.join(runs)}"
        return stack(label, padding=(0, 0, 6, 0), height=chart_faces.CELL, id=name, spoken=spoken)

    def _cell(self, chart: Chart, situation: Situation) -> Element:
        chart_row, up = situation.row, situation.up
        cell = chart[up].get(chart_row)
        if cell is None:
            return stack()
        name, has_cursor = f"{chart_row.kind}.{chart_row.total}.{up}", situation == self._cursor
        outline = chart_faces.CURSOR if has_cursor else None
        if situation == self._current:
            outline = chart_faces.RING
        dot = chart_faces.DOT if cell.cards_matter else None
        letters = Text(name, letters_at_this_table(cell), theme.CAPTION, align=CENTRE)
        plays = self._plays_at(situation)
        if self._view is _View.MOVES:
            face = chart_faces.filled(chart_faces.FILLS[cell.moves[0]], letters, outline, dot)
        elif self._view is _View.PROGRESS:
            mastery = self._table_drills.schedule.mastery(situation)
            face = chart_faces.shaded(mastery, letters, outline, dot)
        elif plays:
            face = chart_faces.indexed(
                letters._replace(words=plays[0].sign), plays[0].move, outline
            )
        else:
            face = chart_faces.faded(letters, cell.moves[0], outline)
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
        cell = chart[situation.up].get(situation.row)
        if cell is None:
            return "cannot be dealt"
        notes = [chart_faces.HAS_EXCEPTIONS] if cell.cards_matter else []
        if self._view is _View.PROGRESS:
            notes.append(chart_faces.MASTERY_WORDS[self._table_drills.schedule.mastery(situation)])
        elif self._view is _View.INDICES:
            notes = [play.rule for play in self._plays_at(situation)]
        return MEANINGS[letters_at_this_table(cell)] + (f" ({', '.join(notes)})" if notes else "")
