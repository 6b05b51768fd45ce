"""What a printed chart says, whatever its size."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.analysis.edge_text import edge_text
from game.features.coach.chart_text import letters_at_this_table, row_name
from game.features.strategy.pages import pages_of, what_is_free
from game.features.strategy.parts import Marks
from game.model.rule import either
from game.model.rules import Rules
from game.odds.results import Chart, Row

_NO_INSURANCE = "Never take insurance or even money."


class Grid(NamedTuple):
    name: str
    ups: tuple[int, ...]
    lines: Sequence[tuple[str, Row]]  # each has a label, and the row whose cells it shows


class Printout(NamedTuple):
    chart: Chart
    rules: Rules
    table: str  # its title
    edge: float
    marks: Marks | None = None

    @property
    def strategy(self) -> str:
        return f"{self.marks.name} strategy" if self.marks else "Basic strategy"

    @property
    def facts(self) -> str:
        """The payout, the edge and the advice on insurance."""
        insurance = _NO_INSURANCE if self.rules.insurance else "There is no insurance."
        if self.marks and self.marks.insurance:
            insurance = self.marks.insurance
        return (
            f"Blackjack pays {self.rules.blackjack}. "
            f"House edge {edge_text(self.edge)} with best play. {insurance}"
        )

    @property
    def notes(self) -> str:
        """What a game's grids do not say by themselves. It is empty for the classic one."""
        game = self.rules.game
        if game.has_tokens:
            return f"A token hand is the new hand of a free split. {what_is_free(self.rules)}"
        if game.bonus_sets:
            sets = either(game.bonus_sets)
            return f"In a marked cell, lean to a hit when one card short of {sets}."
        return "Columns are the dealer’s total." if game.shows_both else ""

    def grids(self, *, joined: bool) -> list[list[Grid]]:
        """List each page's grids. If `joined`, totals that are played alike share a line."""
        return [
            [
                Grid(page.grid_name(rows[0].kind), page.ups, self._lines(rows, page.ups, joined))
                for rows in page.grids(self.chart)
            ]
            for page in pages_of(self.rules)
        ]

    def _lines(self, rows: list[Row], ups: tuple[int, ...], joined: bool) -> list[tuple[str, Row]]:
        def play(row: Row) -> object:
            cells = (self.chart[up].get(row) for up in ups)
            letters = [cell and (letters_at_this_table(cell), cell.cards_matter) for cell in cells]
            return letters if joined and row.kind != "pair" else row

        runs = (list(run) for _, run in groupby(rows, play))
        return [("–".join(dict.fromkeys(map(row_name, (run[0], run[-1])))), run[0]) for run in runs]
