"""`blackjack chart`: the strategy chart as text or CSV."""

import argparse
from collections.abc import Iterator

from game.analysis.questions import table_edge
from game.cli.values import folder_of_own_table, heading_of, png_name, rules_of
from game.deferred import deferred_imports
from game.features.coach.chart_text import (
    MEANINGS,
    ROW_KIND_NAMES,
    card_name,
    cell_letters,
    row_name,
)
from game.features.strategy.pages import pages_of
from game.features.strategy.printout import Printout
from game.model import InvalidInput
from game.model.rule_keys import CUSTOM
from game.model.rules import Rules
from game.odds.chart import chart_of
from game.odds.results import rows_of
from game.odds.ups import is_a_total, total_shown
from game.printer import print_lines
from game.text.rules import table_title

with deferred_imports():
    from game.features.strategy.screens import pocket_card, printed_chart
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
    parser.add_argument(
        "--pocket", action="store_true", help="with --image: a folding card, at true size"
    )


def run(arguments: argparse.Namespace) -> int:
    """Print the chart, or save it as a picture."""
    if arguments.pocket and not arguments.image:
        raise InvalidInput("--pocket is a layout for a picture, so it needs --image FILE")
    rules = rules_of(arguments)
    if arguments.image:
        opening.require_pygame_ce()
        title, edge = _title(arguments, rules), table_edge(rules).value
        layout = pocket_card if arguments.pocket else printed_chart
        layout.save(Printout(chart_of(rules), rules, title, edge), arguments.image)
        print_lines([f"Saved {arguments.image}"])
    elif arguments.csv:
        print_lines(as_csv(rules))
    else:
        print_lines(as_text(rules, heading_of(arguments, rules)))
    return 0


def _title(arguments: argparse.Namespace, rules: Rules) -> str:
    """What the printed page calls the table that `--table` named."""
    name = (arguments.table or "house").strip()
    is_own = folder_of_own_table(arguments) and name != CUSTOM
    return name if is_own else table_title(name.lower(), rules)


def as_csv(rules: Rules) -> Iterator[str]:
    """The chart's lines as CSV. It has `cards` and `part` only where the chart goes by them."""
    chart = chart_of(rules)
    rows = rows_of(chart)
    fields = ["kind", "total", *(f for f in ("cards", "part") if any(getattr(r, f) for r in rows))]
    yield ",".join([*fields, *map(_column_name, chart)])
    for row in rows:
        hand = [str(getattr(row, field)) for field in fields]
        yield ",".join([*hand, *(cell_letters(column.get(row)) for column in chart.values())])


def _column_name(up: int) -> str:
    if not is_a_total(up):
        return card_name(up)
    return f"{'soft' if total_shown(up).soft else 'hard'} {card_name(up)}"


def as_text(rules: Rules, heading: str) -> Iterator[str]:
    """The chart's lines for a terminal: each grid, and then what the letters mean."""

    def line(name: str, cells: Iterator[str]) -> str:
        return (f"{name:>5}  " + "".join(f"{cell:<4}" for cell in cells)).rstrip()

    chart = chart_of(rules)
    yield heading
    yield ""
    grids = [(page, rows) for page in pages_of(rules) for rows in page.grids(chart)]
    if rules.has_charlie:  # a kind's grids are then compared from one card to the next
        grids.sort(key=lambda grid: list(ROW_KIND_NAMES).index(grid[1][0].kind))
    for page, rows in grids:
        yield page.grid_name(rows[0].kind)
        yield line("", map(card_name, page.ups))
        for row in rows:
            cells = (chart[up].get(row) for up in page.ups)
            yield line(
                row_name(row),
                (
                    cell_letters(cell) + ("*" if cell and cell.cards_matter else "")
                    for cell in cells
                ),
            )
        yield ""
    used = {cell_letters(cell) for column in chart.values() for cell in column.values()}
    yield f"Columns are the dealer's {'total' if rules.game.shows_both else 'up card'}."
    yield from (
        f"{letters:<3}{meaning}" for letters, meaning in MEANINGS.items() if letters in used
    )
    yield "*  the exact cards matter: some hands with this total are better played otherwise"
