"""The odds engine on one core, beside the plain recursion that the tests check it with."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import combinations_with_replacement
from statistics import median

from benchmarks.processes import ROOT
from game.analysis.questions import advise
from game.model import table_rules
from game.odds import house_edge, move_values
from game.odds.chart import chart_of
from game.odds.position import Position
from game.odds.ups import NATURAL, TWO_CARDS, every_showing


def _milliseconds(work: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def _other_game(table: str) -> str:
    """Time the coach's whole advice on every opening hand, with the chart already known."""
    rules = table_rules(table)
    edge = _milliseconds(partial(house_edge, rules))
    chart = _milliseconds(partial(chart_of, rules), runs=1)
    hands = [hand for hand in TWO_CARDS if hand != NATURAL]
    ups = [up for up in every_showing(rules) if up != NATURAL]
    positions = [Position.described(rules, hand, up) for hand in hands for up in ups]
    hints = [_milliseconds(partial(advise.__wrapped__, each)) for each in positions]
    return (
        f"{table}: hint median {median(hints):.1f} ms, worst {max(hints):.1f} ms; "
        f"edge {edge:.0f} ms; chart {chart:.0f} ms"
    )


def odds() -> Iterator[str]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    strip, house = table_rules("strip"), table_rules()
    first = _milliseconds(lambda: move_values(strip, (10, 6), 10), runs=1)
    yield f"first hint, with importing numpy and listing the hands: {first:.0f} ms"
    hands = [hand for hand in combinations_with_replacement(range(1, 11), 2) if hand != (1, 10)]
    hints = {
        (hand, up): _milliseconds(partial(move_values, strip, hand, up))
        for hand in hands
        for up in range(1, 11)
    }
    worst = max(hints, key=lambda key: hints[key])
    yield f"hint: median {median(hints.values()):.1f} ms, worst {hints[worst]:.1f} ms {worst}"
    yield f"house table's edge: {_milliseconds(lambda: house_edge(house), 9):.1f} ms"
    yield f"six-deck edge with resplits: {_milliseconds(lambda: house_edge(strip), 5):.0f} ms"
    yield from map(_other_game, ("spanish", "free-bet", "exposure"))

    sys.path.insert(0, str(ROOT))
    plain = import_module("tests.odds.plain")
    hint = _milliseconds(lambda: plain.Plain(strip).values((2, 3), 2), runs=1)
    edge = _milliseconds(lambda: plain.Plain(house).edge(), runs=1)
    yield f"plain recursion: 2,3 against 2 in {hint:,.0f} ms; house table's edge in {edge:,.0f} ms"
