"""`blackjack chart`: the strategy chart as text or CSV."""

import argparse
from collections.abc import Iterator
from itertools import groupby

from game.cli.values import heading_of, png_name, rules_of
from game.deferred import deferred_imports
from game.features.coach.chart_text import MEANINGS, card_name, cell_letters, grid_name, row_name
from game.model.rule_keys import TABLES
from game.model.rules import Rules
from game.odds.chart import chart_of
from game.odds.results import UP_CARDS, rows_of
from game.printer import print_lines
from game.text.rules import table_title

with deferred_imports():
    from game.features.strategy.screens import printed_chart
    from game.window import opening


def add_arguments(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print it as CSV")
    formats.add_argument(
        "--image",
        type=png_name,
        metavar="FILE",
        help="save it as a one-page PNG picture, in black and white",
    )


def run(arguments: argparse.Namespace) -> int:
    """Print the chart, or save it as a picture."""
    rules = rules_of(arguments)
    if arguments.image:
        opening.require_pygame_ce()
        printed_chart.save(chart_of(rules), rules, _title(arguments.table, rules), arguments.image)
        print_lines([f"Saved {arguments.image}"])
    elif arguments.csv:
        print_lines(as_csv(rules))
    else:
        print_lines(as_text(rules, heading_of(arguments, rules)))
    return 0


def _title(table: str | None, rules: Rules) -> str:
    """What the printed page calls the table that `--table` named."""
    name = (table or "house").strip()
    return table_title(name.lower() if name.lower() in TABLES else name, rules)


def as_csv(rules: Rules) -> Iterator[str]:
    """The chart's lines as CSV. Only a Charlie table has a column for the number of cards."""
    chart = chart_of(rules)
    rows = rows_of(chart)
    fields = ("kind", "total", "cards") if rows[0].cards else ("kind", "total")
    yield ",".join([*fields, *map(card_name, UP_CARDS)])
    for row in rows:
        hand = [str(getattr(row, field)) for field in fields]
        yield ",".join([*hand, *(cell_letters(chart[up].get(row)) for up in UP_CARDS)])


def as_text(rules: Rules, heading: str) -> Iterator[str]:
    """The chart's lines for a terminal: each grid, and then what the letters mean."""

    def line(name: str, cells: Iterator[str]) -> str:
        return (f"{name:>5}  " + "".join(f"{cell:<4}" for cell in cells)).rstrip()

    chart = chart_of(rules)
    yield heading
    yield ""
    for (kind, cards), rows in groupby(rows_of(chart), lambda row: (row.kind, row.cards)):
        yield grid_name(kind, cards)
        yield line("", map(card_name, UP_CARDS))
        for row in rows:
            cells = (chart[up].get(row) for up in UP_CARDS)
            yield line(
                row_name(row),
                (
                    cell_letters(cell) + ("*" if cell and cell.cards_matter else "")
                    for cell in cells
                ),
            )
        yield ""
    used = {cell_letters(cell) for column in chart.values() for cell in column.values()}
    yield "Columns are the dealer's up card."
    yield from (
        f"{letters:<3}{meaning}" for letters, meaning in MEANINGS.items() if letters in used
    )
    yield "*  the exact cards matter: some hands with this total are better played otherwise"
