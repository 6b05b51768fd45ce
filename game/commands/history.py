"""`blackjack history`: a summary, CSV or a scenario file."""

import csv
from collections.abc import Iterator
from contextlib import closing
from io import StringIO
from sqlite3 import Connection

from game.model.money import dollars, plain_dollars
from game.odds.results import Edge
from game.play.figures import figures
from game.play.past import RoundSummary, as_scenario
from game.store import history, records
from game.store.database import in_memory
from game.training.grader import grade_the_latest
from game.training.mistakes import costliest_mistakes
from game.training.questions import table_edge
from game.training.review import Review, lacking_edges

_COSTLIEST = 3


def summary(connection: Connection) -> Iterator[str]:
    if not history.count_and_net(connection, None)[0]:
        yield "No rounds have been played yet."
        return
    # The file is only read, so what the window has not graded yet is graded in a copy.
    with closing(in_memory(connection)) as copy:
        grade_the_latest(copy)
        yield from _sections(copy)


def _sections(connection: Connection) -> Iterator[str]:
    yield from _section(connection, "All time", None)
    for table, game, bankroll in history.latest_games(connection):
        yield ""
        yield from _section(
            connection, f"This game at the {table} table: {dollars(bankroll)}", game
        )


def _section(connection: Connection, title: str, game: int | None) -> Iterator[str]:
    yield title
    edges: dict[int, Edge | None] = {
        n: table_edge(rules) for n, rules in lacking_edges(connection, game).items()
    }
    review = Review.read(connection, game, edges)
    for name, figure in figures(history.tally(connection, game), review.total.net):
        yield f"  {name:<14}{figure:>12}".replace("−", "-")
    if review.total.rounds:
        yield from (f"  {line}".replace("−", "-") for line in (review.headline, *review.notes))
    for mistake in costliest_mistakes(connection, game, _COSTLIEST):
        where = RoundSummary.of(mistake.past).when
        yield f"  {mistake.what} ({where}): {mistake.instead.lower()}, by {dollars(mistake.cost)}"


def as_csv(connection: Connection) -> Iterator[str]:
    yield "time,table,bet,net,bankroll,game,cards,moves,rules"
    for past in history.oldest_first(connection):
        record, line = past.record, StringIO()
        money = map(plain_dollars, (record.bet, past.net, past.bankroll))
        play = records.write_words(record.cards), records.write_words(record.moves)
        row = (record.time, past.table, *money, past.game, *play, records.write_rules(record.rules))
        csv.writer(line, lineterminator="").writerow(row)
        yield line.getvalue()


def as_scenarios(connection: Connection) -> Iterator[str]:
    rules = None
    for past in history.oldest_first(connection):
        yield as_scenario(past, with_table=past.record.rules != rules).rstrip("\n")
        rules = past.record.rules
