"""The sums that a review is made from. `game` is one game's id, or None for all time."""

from collections.abc import Iterable, Mapping
from operator import add
from sqlite3 import Connection
from typing import NamedTuple

from game.model.money import Cents
from game.model.rules import Rules
from game.store import records
from game.store.history import finished_in, in_stretches


class Sums(NamedTuple):
    """Over some rounds. Costs are in cents."""

    rounds: int = 0
    net: Cents = 0
    edge_cost: float = 0
    mistake_cost: float = 0
    chart_cost: float = 0
    decisions: int = 0
    best_moves: int = 0
    variance: float = 0
    ungraded: int = 0
    without_edge: int = 0

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*map(add, self, other))


def rule_sets(connection: Connection) -> dict[int, Rules]:
    rows = connection.execute("SELECT id, rules FROM rule_sets")
    return {number: records.read_rules(text) for number, text in rows}


def rule_sets_lacking_edges(connection: Connection, game: int | None) -> set[int]:
    lacking = f"SELECT 1 FROM rounds WHERE edge IS NULL AND rule_set = s.id AND {finished_in(game)}"
    query = f"SELECT id FROM rule_sets AS s WHERE EXISTS ({lacking})"
    return {number for (number,) in connection.execute(query)}


def stretches(
    connection: Connection,
    game: int | None,
    edges: Mapping[int, float],
    variances: Mapping[int, float],
) -> list[Sums]:
    """By rule set, `edges` stand in for a round's own, and `variances` are per unit bet."""

    def by_rule_set(values: Mapping[int, float]) -> str:
        cases = "".join(f" WHEN {number:d} THEN {value:.17g}" for number, value in values.items())
        return f"CASE rule_set{cases} ELSE 0 END" if values else "0"

    sums = f"""count(*), sum(net), total(bet * coalesce(edge, {by_rule_set(edges)})),
        total(mistake_cost), total(chart_cost), coalesce(sum(decisions), 0),
        coalesce(sum(best_moves), 0), total(1.0 * bet * bet * {by_rule_set(variances)}),
        count(*) - count(decisions), count(*) - count(edge)"""
    found = [Sums(*row) for row in in_stretches(connection, game, sums)]
    records.whole(*(each.net for each in found))
    return found


MistakeRow = tuple[int, int, str, float, float]  # round, move number, best move, and both values


def costliest_mistakes(connection: Connection, game: int | None, most: int) -> list[MistakeRow]:
    return _mistakes(connection, finished_in(game), "best_value - value", most)


def latest_mistakes(connection: Connection, under: Iterable[int], most: int) -> list[MistakeRow]:
    """Under these rule sets, and insurance aside."""
    rule_sets = ", ".join(f"{number:d}" for number in under)
    condition = f"rule_set IN ({rule_sets}) AND move NOT IN ('insure', 'decline')"
    return _mistakes(connection, condition, "round", most)


def _mistakes(connection: Connection, condition: str, order: str, most: int) -> list[MistakeRow]:
    query = f"""SELECT round, number, best_move, value, best_value
        FROM decisions CROSS JOIN rounds ON rounds.id = round
        WHERE mistake AND {condition} ORDER BY {order} DESC LIMIT {most:d}"""
    return connection.execute(query).fetchall()
