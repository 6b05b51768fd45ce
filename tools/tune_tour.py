"""Plays every match of the Tour many times with three kinds of player, and counts their stars."""

import argparse
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from game.analysis import questions
from game.analysis.decisions import is_a_choice
from game.features.tour.match import Match
from game.features.tour.matches import MATCHES
from game.model import Move
from game.model.spots import Owner
from game.model.table import DealersTable
from game.model.view import View
from game.odds.position import Position
from game.play.computers import chart_for, move_for
from game.play.rivals import moves

Player = Callable[[View, Random], Move]
_SLIPS = 0.25  # of a learner's moves


def _by_the_chart(view: View, _: Random) -> Move:
    return moves.by_the_book(view, questions.chart)


def _like_the_dealer(view: View, _: Random) -> Move:
    return moves.like_the_dealer(view, partial(chart_for, None))


def _learning(view: View, source: Random) -> Move:
    """Knows the chart, but now and then plays like the dealer."""
    return (_like_the_dealer if source.random() < _SLIPS else _by_the_chart)(view, source)


PLAYERS: dict[str, Player] = {
    "chart": _by_the_chart,
    "learner": _learning,
    "mimic": _like_the_dealer,
}


def attempt(match: Match, player: Player, seed: int) -> Counter[str]:
    """One try: whether it earned each star, whether it had the most chips, and its decisions."""
    table, source = DealersTable(match.rules, seed, ()), Random(seed)
    right = decisions = 0
    for played in range(match.rounds):
        table.deal(match.spots(table.view.spots), match.shoe(played, source))
        table.play_computers(move_for)
        while (view := table.view).is_open:
            move, position = player(view, source), Position.of(view)
            if is_a_choice(position):
                decisions += 1
                is_charted = move is _by_the_chart(view, source)
                right += int(is_charted or not questions.advise(position).is_mistake(move))
            table.play(move)
            table.play_computers(move_for)
    standings = match.standings(table.view.bankroll, table.view.spots)
    rank = next(each.rank for each in standings if each.owner is Owner.PLAYER)
    stars = match.stars_for(right, decisions, rank)
    return Counter(second=stars >= 2, third=stars == 3, top=rank == 1, decisions=decisions)


def row(tries: int, match: Match) -> str:
    cells = [f"{match.number} {match.name}", f"{match.goal}%"]
    for name, player in PLAYERS.items():
        total: Counter[str] = Counter()
        for seed in range(tries):
            total.update(attempt(match, player, seed))
        if name == "chart":
            cells.append(f"{total['decisions'] / tries:.0f}")
        shown = ("second", "third", "top") if name == "mimic" else ("second", "third")
        cells.append(" / ".join(f"{100 * total[each] / tries:.0f}" for each in shown))
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tries", nargs="?", type=int, default=400, help="default: 400")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(row, parser.parse_args().tries), MATCHES):
            print(line, flush=True)
