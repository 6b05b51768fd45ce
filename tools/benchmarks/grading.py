"""The background work for each round, and the error of the edge that it estimates."""

import os
import time
from collections.abc import Iterator
from statistics import fmean, stdev

from game.analysis import grader
from game.analysis.questions import advise, shoe_edge
from game.model import table_rules
from game.model.rules import Rules
from game.odds.position import Position, unseen_after
from game.play.game import Game
from game.store.records import DealtRound, Place
from game.store.store import Store

_ROUNDS = 1000
_COMPARED_EVERY = 10


def _played(rules: Rules) -> tuple[DealtRound, ...]:
    """Rounds played by the chart, with no answer left in the coach's cache."""
    store = Store()
    game = Game(store, Place("custom"), rules, seed=1)
    for _ in range(_ROUNDS):
        game.deal(rules.min_bet)
        while (view := game.view).active is not None:
            game.play(advise(Position.of(view)).chart_move)
    advise.cache_clear()
    return store.grades.ungraded_rounds(_ROUNDS)


def grading() -> Iterator[str]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for table in ("strip", "downtown", "european", "house penetration=60"):
        rules = table_rules(*table.split(), "bankroll=100000")
        rounds = _played(rules)
        started = time.process_time()
        edges = [(grader.edge(each).edge, grader.grade(each))[0] for each in rounds]
        milliseconds = 1000 * (time.process_time() - started) / len(rounds)
        errors = []
        for each, estimate in list(zip(rounds, edges, strict=True))[::_COMPARED_EVERY]:
            gone = each.shoe.cards[: each.record.position] if each.shoe else ()
            exact = shoe_edge(rules, unseen_after(rules, (card.value for card in gone)))
            errors.append(estimate - exact.value)
        yield (
            f"{table}: {milliseconds:.0f} ms a round; the edge's error: mean {fmean(errors):+.3%}, "
            f"deviation {stdev(errors):.3%}, worst {max(map(abs, errors)):.3%}"
        )
