"""`blackjack history`: a summary, CSV or a scenario file."""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.analysis.grader import grade_the_latest
from game.analysis.questions import table_edge
from game.cli.values import file_name
from game.features.coach.mistakes import in_their_situations
from game.features.history import exports
from game.features.history.figures import figures
from game.features.history.ledger import Ledger
from game.features.history.past import local_time
from game.features.history.records import has_games_in_modes
from game.features.history.review import WITHOUT_CONTESTS, Review
from game.features.history.sums import Sums
from game.model.errors import FileTrouble
from game.model.money import Cents, dollars
from game.model.rule_keys import TABLES
from game.output import FileKind, open_output
from game.parts import Features
from game.play.own_tables import key_of
from game.printer import Printer, print_lines
from game.store.folder import FILE_NAME, data_folder
from game.store.records import PastRound
from game.store.store import Store

_COSTLIEST = 3
_SUMMARY_START = re.compile(
    rb"No rounds have been played|(All time|This game at )[^\n]*\n  Rounds "
)


class Report(NamedTuple):
    # It is given one table's key, or None for all.
    lines: Callable[[Features, Store, str | None], Iterator[str]]
    kind: FileKind


class _CurrentGame(NamedTuple):
    id: int
    table: str
    bankroll: Cents  # before any open round


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that choose the report, and where it goes."""
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="every round, oldest first, as CSV")
    formats.add_argument("--scenarios", action="store_true", help="the same as a scenario file")
    parser.add_argument(
        "-o",
        "--output",
        type=file_name,
        metavar="FILE",
        help="write it to this file; Excel opens such a CSV file in any alphabet",
    )


def run(arguments: argparse.Namespace, features: Features) -> int:
    """Print or save the report that was asked for."""
    report = SUMMARY
    if arguments.csv or arguments.scenarios:
        report = CSV if arguments.csv else SCENARIOS
    folder = data_folder(vars(arguments)["data-dir"])
    write_report(features, folder, report, arguments.table, arguments.output)
    return 0


def write_report(
    features: Features, folder: Path, report: Report, table: str | None, output: Path | None
) -> None:
    """Read the saves as they are now, beside any open game. Raises FileTrouble."""
    stderr = Printer(sys.stderr)

    def check() -> None:
        if store.cause:
            advice = "; start the game to repair it" if store.cause.endswith("damaged") else ""
            raise FileTrouble(f"cannot read {folder / FILE_NAME}: {store.cause}{advice}")

    if folder.is_file():
        raise FileTrouble(f"{folder} is not a folder")
    with closing(Store(folder, read_only=True, read_note=features.read_note)) as store:
        check()
        key = None if table is None else key_of(store, table)
        lines = (line for line in report.lines(features, store, key) if not store.cause)
        if output is None or output == Path("-") or Printer(sys.stdout).prints_to(output):
            Printer(sys.stdout).use_utf8()  # a table's name may be in any alphabet
            print_lines(lines)
            check()
        else:
            with open_output(output, report.kind) as stream:
                stream.writelines(f"{line}\n" for line in lines)
                check()
            stderr.print(f"Saved {output}")
        if store.bad_rounds_notice:
            stderr.print(f"blackjack: {store.bad_rounds_notice}")


def _summary(store: Store, table_key: str | None) -> Iterator[str]:
    grade_the_latest(store.grades)  # in memory, since the file is only read
    by_game = Ledger(store).by_game()
    all_time, has_contests = Sums.of(by_game.values()), has_games_in_modes(store)
    if not (all_time.rounds or store.history.tally(None).rounds or has_contests):
        yield "No rounds have been played yet."
        return
    if table_key is None:
        yield from _section(store, "All time", None, all_time)
        if has_contests:
            yield f"  {WITHOUT_CONTESTS}"
    own = [table.key for table in store.own_tables.listed()]
    games = _current_games(store, [table_key] if table_key else [*TABLES, *own])
    if not games and table_key:
        yield "No rounds have been played at that table yet."
    for game in games:
        if table_key is None:
            yield ""
        name = store.own_tables.name_of(game.table)
        where = f"the {name} table" if name == game.table else name
        title = f"This game at {where}: {dollars(game.bankroll)}"
        yield from _section(store, title, game.id, by_game.get(game.id, Sums()))


def _current_games(store: Store, tables: list[str]) -> list[_CurrentGame]:
    """The game of each table that has been played, oldest first."""
    found = []
    for table in tables:
        loaded = store.history.current_game(table)
        if loaded.game:
            found.append(_CurrentGame(loaded.game_id, table, loaded.game.settled_bankroll))
    return sorted(found)


def _section(store: Store, title: str, game: int | None, sums: Sums) -> Iterator[str]:
    yield title
    review = Review.of([sums], {rules: table_edge(rules).value for rules in sums.bets_without_edge})
    listed = figures(store.history.tally(game), sums)
    lines = [f"{figure.name:<14}{figure.value:>12}" for figure in listed]
    if sums.rounds:
        lines += [review.headline, *review.notes]
    yield from (f"  {line}".replace("−", "-") for line in lines)
    for mistake in in_their_situations(store.history, sums.costliest)[:_COSTLIEST]:
        when = local_time(mistake.past)
        yield f"  {mistake.what} ({when}): {mistake.instead.lower()}, by {dollars(mistake.cost)}"


def _rounds(store: Store, table_key: str | None) -> Iterator[PastRound]:
    return (past for past in store.history.oldest_first() if table_key in (None, past.table))


def _is_a_summary(path: Path) -> bool:
    with path.open("rb") as stream:
        return _SUMMARY_START.match(stream.read(200)) is not None


SUMMARY = Report(
    lambda _, store, key: _summary(store, key), FileKind("an earlier summary", _is_a_summary)
)
CSV = Report(
    lambda features, store, key: exports.csv_lines(features, store, _rounds(store, key)),
    exports.CSV,
)
SCENARIOS = Report(
    lambda _, store, key: exports.scenario_lines(_rounds(store, key)), exports.SCENARIOS
)
