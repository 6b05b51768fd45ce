"""Plays the engine's advice through the real model, to check that it wins what the engine says.

Each round's result is set against the exact edge of a full shoe, so the table shuffles every round.
"""

import argparse
from dataclasses import replace
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.model import Move, Table, table_rules
from game.model.rules import Rules
from game.odds import house_edge
from game.odds.analysis import analyse
from game.odds.position import Position

_BET = 1000


class Run(NamedTuple):
    expected: float
    measured: float
    error: float  # one standard error


@cache
def _best(position: Position) -> Move:
    return analyse(position).best


def simulate(rules: Rules, rounds: int, seed: int = 1) -> Run:
    table = Table(replace(rules, penetration=0, bankroll=10**11), seed=seed)
    results, bankroll = [], table.view.bankroll
    for _ in range(rounds):
        table.deal(_BET)
        while (view := table.view).active is not None:
            position = Position.of(view)
            table.play(_best(position._replace(hand=tuple(sorted(position.hand)))))
        results.append((view.bankroll - bankroll) / _BET)
        bankroll = view.bankroll
    return Run(-house_edge(rules), fmean(results), stdev(results) / sqrt(rounds))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int)
    parser.add_argument("table")
    parser.add_argument("changes", nargs="*", metavar="KEY=VALUE")
    arguments = parser.parse_args()
    run = simulate(table_rules(arguments.table, *arguments.changes), arguments.rounds)
    print(f"expected {run.expected:+.3%}, measured {run.measured:+.3%} ± {run.error:.3%}")
