"""The named tables' charts as `tools/make_charts.py` prints them, to be had without the engine."""

from functools import cache, lru_cache

from game.asset_paths import asset_path
from game.model.rule_keys import TABLES, for_strategy
from game.model.rules import Charlie, Rules
from game.odds.results import Cell, Chart, Row, rows_of
from game.odds.ups import ups_of
from game.text.rules import LETTERS

_MOVES = {letter: move for move, letter in LETTERS.items()}
_NO_CELL = "-"


@lru_cache(maxsize=16)
def nearest(rules: Rules) -> tuple[str, bool]:
    """The name of a table that is played much as this one, and whether it is played the same."""
    for name, other in TABLES.items():
        if for_strategy(other) == for_strategy(rules):
            return name, True
    if not rules.game.is_classic:
        return next(name for name, other in TABLES.items() if other.game == rules.game), False
    return "strip" if rules.charlie is Charlie.NO else "house", False


@cache
def read(name: str) -> Chart:
    """The chart of one of the game's own tables."""
    chart: Chart = {up: {} for up in ups_of(TABLES[name])}
    for line in asset_path(f"charts/{name}.txt").read_text("utf-8").splitlines():
        kind, total, cards, *cells = line.split()
        for up, letters in zip(chart, cells, strict=True):
            if letters != _NO_CELL:
                moves = tuple(_MOVES[letter] for letter in letters)
                chart[up][Row.read(kind, int(total), int(cards))] = Cell(moves, cards_matter=False)
    return chart


def written(chart: Chart) -> str:
    """A line for each row: the row, and against each up card its moves from best to worst."""

    def letters(cell: Cell | None) -> str:
        return "".join(LETTERS[move] for move in cell.moves) if cell else _NO_CELL

    lines = (
        [
            row.full_kind,
            str(row.total),
            str(row.cards),
            *(letters(c.get(row)) for c in chart.values()),
        ]
        for row in rows_of(chart)
    )
    return "".join(" ".join(words) + "\n" for words in lines)
