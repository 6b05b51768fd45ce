"""The strategy chart for the table's rules."""

from itertools import count

from game.model import Move
from game.model.rules import Charlie
from game.odds.position import Position
from game.odds.results import UP_CARDS, Cell, Chart, Row, row_of, rows_of
from game.play.lobby import Lobby, table_title
from game.training import questions
from game.training.chart_text import KINDS, MEANINGS, card_name, code, row_name
from game.training.edge_text import edge_text
from game.training.schedule import Mastery, Schedule, Situation
from game.window.ui import theme
from game.window.ui.canvas import LEFT, RIGHT, Canvas
from game.window.ui.choices import choices
from game.window.ui.controls import Control
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell

_NAMES_WIDTH = 50
_CELL_HEIGHT = 28
_CARD_COUNTS = {f"{count} cards": count for count in (2, 3, 4)}
_FILLS = dict(
    zip((Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER), theme.CHART, strict=True)
)


_HOW_TO_READ = (
    "Rows are your hand, and columns the dealer’s card. A soft hand has an ace that counts 11."
)
_SHADES = {"Colour by move": False, "By how well known": True}
_MASTERY_NAMES = ("not drilled yet", "missed last time", "getting there", "known")


class Strategy(Dialog):
    shortcut = "F4"

    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        view = lobby.game.view
        super().__init__(shell, "Strategy", 1256, 784)
        self._rules = view.rules
        self._schedule = Schedule(lobby.database, view.rules)
        self._name = table_title(lobby.game.name, view.rules)
        position = None if view.active is None else Position.of(view)
        self._current = (row_of(position), position.up) if position and row_of(position) else None
        held = len(position.hand) if position else 2
        self._cards = 0 if view.rules.charlie is Charlie.NO else held

    @property
    def _by_mastery(self) -> bool:
        return self.shell.settings.chart_by_mastery

    def controls(self) -> list[Control]:
        tabs = Box(self.body.left, self.frame.top + 26, 360, 44)
        by_cards = choices("Cards", tabs, _CARD_COUNTS, self._cards, self._choose)
        shades = choices(
            "Colour",
            self.footer._replace(width=400).grown(-4),
            _SHADES,
            self._by_mastery,
            self._shade,
        )
        return [*(by_cards if self._cards else ()), *shades, self.close_button()]

    def _shade(self, by_mastery: bool) -> None:
        self.shell.change(chart_by_mastery=by_mastery)

    def _choose(self, cards: int) -> None:
        self._cards = cards

    def draw_body(self, canvas: Canvas) -> None:
        analyst, body = self.shell.analyst, self.body
        edge = analyst.ask(questions.table_edge, self._rules)
        chart = analyst.ask(questions.chart, self._rules)
        about = self._name + (f"  ·  house edge {edge_text(edge.value)}" if edge else "")
        canvas.text(about, (body.right, self.frame.top + 48), theme.LABEL, theme.TEXT_SOFT, RIGHT)
        note = Box(self.footer.right - 440, self.footer.top + 2, 440, 0)
        canvas.paragraph(_HOW_TO_READ, note, theme.NOTE, theme.TEXT_SOFT, RIGHT)
        if chart is None:
            canvas.text(self.shell.working, body.centre, colour=theme.TEXT_SOFT)
            return
        rows = [row for row in rows_of(chart) if row.cards == self._cards]
        kinds = [kind for kind in KINDS if any(row.kind == kind for row in rows)]
        columns = body.columns(max(len(kinds), 2), 24)
        for kind, column in zip(kinds, columns, strict=False):
            self._draw_grid(canvas, chart, [row for row in rows if row.kind == kind], column)
        left = columns[1].left + _NAMES_WIDTH
        self._draw_legend(canvas, chart, Box(left, body.top + 362, body.right - left, 0))

    def _draw_grid(self, canvas: Canvas, chart: Chart, rows: list[Row], area: Box) -> None:
        left = area.left + _NAMES_WIDTH
        title = KINDS[rows[0].kind]
        canvas.text(title, (left, area.top + 8), theme.LABEL, theme.GOLD, LEFT)
        cells = Box(left, area.top + 54, area.right - left, _CELL_HEIGHT - 2).columns(10, 2)
        for up, box in zip(UP_CARDS, cells, strict=True):
            canvas.text(card_name(up), (box.x, box.top - 15), theme.CAPTION)
        current = None
        for line, row in enumerate(rows):
            down = line * _CELL_HEIGHT
            canvas.text(row_name(row), (left - 6, cells[0].y + down), theme.CAPTION, align=RIGHT)
            for up, box in zip(UP_CARDS, cells, strict=True):
                if row in chart[up]:
                    self._draw_cell(canvas, box.moved(0, down), chart[up][row], Situation(row, up))
                if (row, up) == self._current:
                    current = box.moved(0, down)
        if current:
            _draw_ring(canvas, current)

    def _draw_cell(self, canvas: Canvas, box: Box, cell: Cell, situation: Situation) -> None:
        if self._by_mastery:
            _draw_mastery(canvas, box, self._schedule.mastery(situation))
        else:
            canvas.fill(box, _FILLS[cell.moves[0]])
        canvas.text(_letters(cell), box.centre, theme.CAPTION)
        if cell.cards_matter:
            _draw_dot(canvas, box)

    def _draw_legend(self, canvas: Canvas, chart: Chart, area: Box) -> None:
        places = (area.moved(index // 6 * area.width / 2, index % 6 * 33) for index in count())

        def entry(meaning: str, fill: theme.Colour = theme.ROW) -> Box:
            box = next(places)._replace(width=34, height=_CELL_HEIGHT - 2)
            canvas.fill(box, fill)
            canvas.text(meaning.capitalize(), (box.right + 12, box.y), theme.NOTE, align=LEFT)
            return box

        if self._by_mastery:
            for mastery, name in zip(Mastery, _MASTERY_NAMES, strict=True):
                _draw_mastery(canvas, entry(name), mastery)
        else:
            cells = {_letters(c): c for column in chart.values() for c in column.values()}
            for letters in filter(cells.__contains__, MEANINGS):
                box = entry(MEANINGS[letters], _FILLS[cells[letters].moves[0]])
                canvas.text(letters, box.centre, theme.CAPTION)
        _draw_dot(canvas, entry("the exact cards matter"))
        if self._current:
            _draw_ring(canvas, entry("your hand"))


def _letters(cell: Cell) -> str:
    """This table's rules are known, so a split needs no condition."""
    return code(cell._replace(needs_double_after_split=False))


def _draw_mastery(canvas: Canvas, box: Box, mastery: Mastery) -> None:
    """A bar that grows with it, so that colour is not the only sign."""
    canvas.fill(box, theme.MASTERY[mastery])
    if mastery:
        canvas.fill(
            Box(box.left, box.bottom - 3, box.width * mastery / Mastery.KNOWN, 3), theme.TEXT
        )


def _draw_dot(canvas: Canvas, box: Box) -> None:
    canvas.panel(Box(box.right - 10, box.top + 1, 9, 9), theme.WIN, radius=4.5)


def _draw_ring(canvas: Canvas, box: Box) -> None:
    canvas.panel(box.grown(3), None, theme.TEXT, radius=5, line=3.5)
