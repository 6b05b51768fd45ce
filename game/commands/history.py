"""`blackjack history`: a summary, CSV or a scenario file."""

import csv
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from io import StringIO
from pathlib import Path

from game.commands import print_lines
from game.commands.printer import Printer
from game.model.errors import FileTrouble
from game.model.money import dollars, plain_dollars
from game.model.rule_keys import TABLES
from game.model.spots import players
from game.play.figures import figures
from game.play.own_tables import key_of
from game.play.past import as_scenario, local_time, own_cards
from game.store import records
from game.store.folder import FILE_NAME
from game.store.ledger import Sums
from game.store.records import PastRound
from game.store.store import Store
from game.training.grader import grade_the_latest
from game.training.mistakes import in_their_situations
from game.training.questions import table_edge
from game.training.review import Review

Report = Callable[[Store, str | None], Iterator[str]]  # given one table's key, or None for all
_COSTLIEST = 3


def print_report(folder: Path, report: Report, table: str | None = None) -> None:
    """Read the file as it is now, beside any open game. Raises FileTrouble."""

    def check() -> None:
        if store.cause:
            advice = "; start the game to repair it" if store.cause.endswith("damaged") else ""
            raise FileTrouble(f"cannot read {folder / FILE_NAME}: {store.cause}{advice}")

    if folder.is_file():
        raise FileTrouble(f"{folder} is not a folder")
    with closing(Store(folder, read_only=True)) as store:
        check()
        key = None if table is None else key_of(store, table)
        print_lines(line for line in report(store, key) if not store.cause)
        check()
        if store.bad_rounds_notice:
            Printer(sys.stderr).print(f"blackjack: {store.bad_rounds_notice}")


def summary(store: Store, table_key: str | None) -> Iterator[str]:
    grade_the_latest(store.grades)  # in memory, since the file is only read
    by_game, all_time = store.ledger.by_game(), Sums()
    for sums in by_game.values():
        all_time.add(sums)
    if not all_time.rounds and not store.history.tally(None).rounds:
        yield "No rounds have been played yet."
        return
    if table_key is None:
        yield from _section(store, "All time", None, all_time)
    own = {table.key: table.name for table in store.own_tables.listed()}
    games = store.history.current_games([table_key] if table_key else [*TABLES, *own])
    if not games and table_key:
        yield "No rounds have been played at that table yet."
    for key, game, bankroll in games:
        if table_key is None:
            yield ""
        title = f"This game at the {own.get(key, key)} table: {dollars(bankroll)}"
        yield from _section(store, title, game, by_game.get(game, Sums()))


def _section(store: Store, title: str, game: int | None, sums: Sums) -> Iterator[str]:
    yield title
    review = Review.of([sums], {rules: table_edge(rules).value for rules in sums.bets_without_edge})
    lines = [
        f"{name:<14}{value:>12}" for _, name, value in figures(store.history.tally(game), sums)
    ]
    if sums.rounds:
        lines += [review.headline, *review.notes]
    yield from (f"  {line}".replace("−", "-") for line in lines)
    for mistake in in_their_situations(store.history, sums.costliest)[:_COSTLIEST]:
        when = local_time(mistake.past)
        yield f"  {mistake.what} ({when}): {mistake.instead.lower()}, by {dollars(mistake.cost)}"


def _rounds(store: Store, table_key: str | None) -> Iterator[PastRound]:
    return (past for past in store.history.oldest_first() if table_key in (None, past.table))


def as_csv(store: Store, table_key: str | None) -> Iterator[str]:
    yield "time,table,bet,net,bankroll,game,cards,moves,rules,spots,side_bets,side_net,others"
    for past in _rounds(store, table_key):
        line = StringIO()
        csv.writer(line, lineterminator="").writerow(_csv_cells(store, past))
        yield line.getvalue()


def _csv_cells(store: Store, past: PastRound) -> tuple[object, ...]:
    record = past.record
    own_spots = len(players(record.spots))
    return (
        record.time,
        _as_text(store.own_tables.name_of(past.table)),
        plain_dollars(record.bet),
        plain_dollars(past.net),
        plain_dollars(past.bankroll),
        past.game,
        records.write_words(own_cards(record)),
        records.write_words(record.moves),
        records.write_rules(record.rules),
        own_spots,
        plain_dollars(sum(stake for _, stake in record.side_bets)),
        plain_dollars(record.side_net),
        len(record.spots) - own_spots,
    )


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula or a number."""
    return name if name[0].isalpha() else f"'{name}"


def as_scenarios(store: Store, table_key: str | None) -> Iterator[str]:
    rules = None
    for past in _rounds(store, table_key):
        yield as_scenario(past, with_table=past.record.rules != rules).rstrip("\n")
        rules = past.record.rules
