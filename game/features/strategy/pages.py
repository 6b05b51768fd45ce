"""A chart cut into pages, each of which has hard totals, soft totals and pairs in ten columns."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from game.features.coach.chart_text import ROW_KIND_NAMES
from game.model.rules import Rules
from game.model.variant_words import free_double_totals
from game.odds.results import (
    DOUBLED,
    TOKEN,
    Cell,
    Chart,
    Row,
    Situation,
    most_cards_charted,
    rows_of,
)
from game.odds.ups import is_a_total, total_shown, ups_of

_LOWEST_STIFF = 12  # the least total that one card can bust


class Page(NamedTuple):
    name: str  # empty if it is the only one
    ups: tuple[int, ...]
    cards: int = 0
    part: str = ""

    def has(self, situation: Situation) -> bool:
        row = situation.row
        return (row.cards, row.part) == (self.cards, self.part) and situation.up in self.ups

    def grids(self, chart: Chart) -> list[list[Row]]:
        """The rows of each of its grids."""
        rows = (row for row in rows_of(chart) if self.has(Situation(row, self.ups[0])))
        return [list(grid) for _, grid in groupby(rows, lambda row: row.kind)]

    def cells(self, chart: Chart) -> list[Cell | None]:
        """All its cells, with None for a hand that cannot be dealt."""
        return [chart[up].get(row) for grid in self.grids(chart) for row in grid for up in self.ups]

    def grid_name(self, kind: str) -> str:
        """Name one of its grids, as in "Soft totals, 4 cards"."""
        return ROW_KIND_NAMES[kind] + (f", {self.name.lower()}" if self.name else "")


def pages_of(rules: Rules) -> list[Page]:
    """List the pages of the chart for these rules."""
    return list(_pages(rules)) or [Page("", ups_of(rules))]


def _pages(rules: Rules) -> Iterator[Page]:
    ups, most = ups_of(rules), most_cards_charted(rules)
    for cards in range(2, most + 1):
        is_open_ended = cards == most and not rules.has_charlie
        yield Page(f"{cards}{'+' if is_open_ended else ''} cards", ups, cards)
    if rules.has_rescue:
        yield Page("Doubled", ups, part=DOUBLED)
    if rules.has_free_splits:
        yield from (Page("Paid hands", ups), Page("Token hands", ups, part=TOKEN))
    if is_a_total(ups[0]):
        yield from (Page(name, tuple(some)) for name, some in groupby(ups, _dealers_range))


def _dealers_range(up: int) -> str:
    total = total_shown(up)
    if total.soft:
        return "Against soft"
    return "Against 4–11" if total.points < _LOWEST_STIFF else "Against hard 12–20"


def what_is_free(rules: Rules) -> str:
    """Say which of a chart's doubles a token pays for."""
    totals = free_double_totals(rules)
    return f"Doubles on hard {totals} are free. Others cost money." if totals else ""
