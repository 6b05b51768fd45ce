"""Plays quick tournaments through the model, to see how much skill shows in them.

docs/contributors/methods.md has the figures that this prints.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from random import Random
from typing import Any

from game.analysis.analyst import Analyst
from game.analysis.worker import start_workers
from game.features.tournaments import questions
from game.features.tournaments.habits import wants_secrecy
from game.features.tournaments.rivals import ByTheStacks, participant_in, rivals_bet
from game.features.tournaments.tournament import Bet, Tournament
from game.features.tournaments.venue import TournamentVenue, venue_for
from game.model.spots import Owner, Seat
from game.model.table import DealersTable
from game.play.participants import Computer
from game.play.rivals.bets import soundly
from game.play.rivals.cast import REGULARS
from game.play.rivals.turn import BettingTurn

FIELDS = {"weakest": list(REGULARS)[:4], "strongest": list(REGULARS)[4:]}


class AtOnce(Analyst):
    """Works each answer out on the spot."""

    def ask(self, function: Callable[..., Any], *arguments: Hashable, urgent: bool = False) -> Any:
        return function(*arguments)


def as_coached(turn: BettingTurn) -> Bet:
    if turn.rounds_left:
        return Bet(turn.within_limits(soundly(turn)))
    is_secret = wants_secrecy(turn)
    return Bet(questions.bet_odds(turn, is_secret).best.amount, is_secret)


# The first also moves as the coach says. The others move by the chart.
WAYS: dict[str, Callable[[BettingTurn], Bet]] = {
    "coach": as_coached,
    "minimum": lambda turn: Bet(turn.rules.min_bet),
    "maximum": lambda turn: Bet(turn.most_for(turn.me)),
}


def play(venue: TournamentVenue, owners: list[Owner], way: str, seed: int) -> Tournament:
    """Play one tournament to its end, with the seats and the first button drawn at random."""
    analyst, table = AtOnce(), DealersTable(venue.rules, seed, ())
    seats = [Seat(*each) for each in enumerate(Random(seed).sample(owners, len(owners)))]
    tournament = Tournament.begin(venue.rules, venue.format, seats)
    while not tournament.is_over:
        bets: list[Bet] = []
        for bettor in tournament.playing:
            turn = tournament.turn(bets)
            bet = WAYS[way](turn) if bettor.seat.is_players else rivals_bet(turn, analyst)
            assert bet is not None
            bets.append(bet)
        table.deal(tournament.spots(bets))
        while table.round.is_open:
            seat = table.round.spot.seat
            who = participant_in(tournament, seat, analyst)
            if seat.is_players:
                is_coached = way == "coach" and not tournament.rounds_left
                who = ByTheStacks(analyst, tournament.must_win) if is_coached else Computer()
            move = who.move(table.view.without_secrets())
            assert move is not None
            table.play(move)
        tournament = tournament.after(table.round)
    return tournament


def _winners(table: str, field: str, way: str, seed: int) -> tuple[list[Owner], list[Owner]]:
    """Who took part in one tournament, and who won. With no field, any five rivals do."""
    owners = [Owner.PLAYER, *FIELDS[field]] if field else Random(-seed).sample(list(REGULARS), 5)
    standings = play(venue_for("quick", table), owners, way, seed).standings
    return owners, [each.seat.owner for each in standings if each.rank == 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=2000, help="for each line")
    parser.add_argument("--table", default="strip")
    arguments = parser.parse_args()
    seeds = range(1, arguments.tournaments + 1)
    with start_workers(None) as pool:
        for field, way in [*((field, way) for field in FIELDS for way in WAYS), ("", "")]:
            entered, won = Counter[Owner](), dict.fromkeys(Owner, 0.0)
            one = partial(_winners, arguments.table, field, way)
            for owners, winners in pool.map(one, seeds, chunksize=25):
                entered.update(owners)
                for owner in winners:
                    won[owner] += 1 / len(winners)
            shares = (f"{o.name.lower()} {won[o] / entered[o]:.1%}" for o in Owner if entered[o])
            title = f"{way} against the {field}" if field else "rivals alone"
            print(f"{title}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()
