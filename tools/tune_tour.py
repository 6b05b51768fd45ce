"""Plays each stop of the Tour with simulated players, to see what its stars ask for.

docs/contributors/methods.md has the figures that this prints.
"""

import argparse
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from game.analysis.worker import start_workers
from game.features.catalogue import FEATURES
from game.features.tour.results import StopResult, StopResults
from game.features.tour.stop import StopPlay
from game.features.tour.stops import STOPS
from game.features.tournaments.tournament import Bet
from game.model import Move
from game.model.view import View
from game.play.computers import chart_for
from game.play.lobby import Lobby
from game.play.rivals import bets, moves
from game.play.rivals.turn import BettingTurn, step_above
from game.play.session import Session
from tune_tournaments import WAYS, AtOnce


class Player(NamedTuple):
    bet: Callable[[BettingTurn], Bet]
    move: Callable[[View, moves.ChartFinder], Move]


def _by_the_lesson(turn: BettingTurn) -> Bet:
    """Bet small, and then keep the low or take the high, with no figures from the coach."""
    if turn.rounds_left:
        return Bet(turn.rules.min_bet)
    high = step_above(turn.high_above)
    has_both = turn.within_limits(high) < turn.low_below and high <= turn.most_for(turn.me)
    return Bet(turn.within_limits(high if has_both else bets.soundly(turn)))


PLAYERS = {
    "coach": Player(WAYS["coach"], moves.by_the_book),
    "lesson": Player(_by_the_lesson, moves.by_the_book),
    "minimum": Player(WAYS["minimum"], moves.by_the_book),
    "maximum": Player(WAYS["maximum"], moves.by_the_book),
    "dealer": Player(WAYS["coach"], moves.like_the_dealer),
}


def play(session: Session, key: str, player: Player) -> StopResult:
    """Play a stop from its start to its result."""
    session.sit_at(key, afresh=True)
    return play_on(session, player)


def play_on(session: Session, player: Player) -> StopResult:
    """Play the stop that is under way to its result."""
    mode, results = session.mode, session.service(StopResults)
    assert isinstance(mode, StopPlay)
    while not mode.is_over:
        mode.work()
        if mode.betting.awaits_a_person:
            mode.betting.place(player.bet(mode.betting.turn))
            continue
        if session.view.is_open:
            events = session.play(player.move(session.view, partial(chart_for, session.analyst)))
        else:
            events = session.deal()
        for event in events:
            session.shown(event)
    results.step()
    return results.all[-1]


def _one_try(key: str, player: str, seed: int) -> StopResult:
    lobby = Lobby(FEATURES, seed=seed)
    with closing(lobby.store):
        return play(Session(lobby, AtOnce()), key, PLAYERS[player])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=100)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("stops", type=int, nargs="*", default=range(1, len(STOPS) + 1))
    arguments = parser.parse_args()
    print("The share of tries with two stars or more, and with a win.")
    with start_workers(None) as pool:
        for stop in (STOPS[number - 1] for number in arguments.stops):
            line = f"{stop.title:<28}"
            for player in arguments.players:
                tries = list(pool.map(partial(_one_try, stop.key, player), range(arguments.tries)))
                good, won = (
                    sum(each.stars > 1 for each in tries),
                    sum(each.is_won for each in tries),
                )
                line += f"  {player} {good / len(tries):4.0%} {won / len(tries):4.0%}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
