"""Checks that the review's luck averages zero, over a long seeded run from a real shoe.

What the play pays is counted over every round. Grading is too slow for that, so every decision gets
the cost it would have from a full shoe, and a sample of rounds gives the rest.
"""

import argparse
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.analysis import grader
from game.analysis.questions import Advice, advise
from game.features.counting.methods import CountNote, Method, playbook_of
from game.features.counting.plays import Plays
from game.features.counting.ramps import Ramp
from game.features.counting.systems import HI_LO
from game.features.history.review import Review
from game.features.history.sums import Sums
from game.model import Move, dealing, table_rules
from game.model.legality import legal_moves
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import alone
from game.model.view import View
from game.odds.chart import column_of
from game.odds.position import Position, unseen_after, unseen_in
from game.odds.results import ranking_for
from game.store.records import DealtRound, RoundRecord, cards_on_table

_BET = 1000
_BANKROLL = 1000 * _BET
SLIPS = {"chart": 0.0, "careless": 0.2, "counter": 0.0}  # the share of moves made at random
COUNTER = Method(HI_LO, Plays.ALL)
_RAMP = Ramp.read("10,1:20,2:40,3:80")


class Run(NamedTuple):
    """The outcome of a run, as shares of the smallest bet."""

    expected: float  # house edge plus mistakes
    paid: float
    error: float  # one standard error of the difference
    chart_cost: float  # the part of the house edge that comes from following the strategy
    mistakes: float


@cache
def _from_a_full_shoe(
    rules: Rules, hand: tuple[int, ...], up: int, moves: tuple[Move, ...]
) -> Advice:
    return advise(Position(rules, hand, up, unseen_after(rules, (*hand, up)), moves))


def _count(state: Round) -> int:
    return HI_LO.count(unseen_in(View.of(state)))


def _play(
    state: Round, slips: float, method: Method | None, source: Random
) -> tuple[Round, RoundRecord, float]:
    """Play one round. The number is what its moves would have cost from a full shoe."""
    rules, position, made, cost = state.rules, state.shoe.position, [], 0.0
    counted = CountNote(method, _count(state)) if method else None
    bet = _RAMP.bet_at(counted.before_the_deal) if counted else _BET
    state, _ = dealing.deal(state._replace(bankroll=_BANKROLL), bet)
    while state.is_open:
        hand = tuple(sorted(card.value for card in state.spot.hands[state.turn].cards))
        moves = legal_moves(state)
        advice = _from_a_full_shoe(rules, hand, state.dealer[0].value, moves)
        move = source.choice(moves) if source.random() < slips else advice.chart_move
        cost += advice.cost(move)
        if method:
            ranking = ranking_for(advice.position, column_of(rules, advice.position.up))
            move = playbook_of(method, rules).call(advice.position, ranking, _count(state)).move
        made.append(move)
        state, _ = dealing.play(state, move)
    cards, net = cards_on_table(state.shoe), state.bankroll - _BANKROLL
    record = RoundRecord(rules, position, "", _BANKROLL, alone(bet), cards, tuple(made), net)
    return state, record._replace(note=counted), cost


def _reviewed(dealt: DealtRound) -> Sums:
    sums = Sums(edge_cost=grader.edge(dealt).edge * dealt.record.bet)
    for grade in grader.grade(dealt):
        if grade.mistake:
            sums.mistake_cost += grade.best_value - grade.value
        else:
            sums.chart_cost += grade.best_value - grade.value
    return sums


def check(
    rules: Rules, slips: float, rounds: int, sample: int, method: Method | None = None
) -> Run:
    source, review = Random(1), Review.of([], {})
    shoe = Shoe.fresh(rules, source)
    state = Round(rules, shoe, _BANKROLL)
    paid = costs = squares = chart_cost = mistakes = 0.0
    rests = []
    for number in range(rounds):
        if state.shoe.needs_shuffle(rules):
            state = state._replace(shoe=(shoe := Shoe.fresh(rules, source)))
        state, record, cost = _play(state, slips, method, source)
        net = (record.net or 0) / _BET
        paid, costs, squares = paid + net, costs + cost, squares + (net + cost) ** 2
        if number % (rounds // sample) == 0:
            sums = _reviewed(DealtRound(number, record, shoe))
            rests.append(review.expected(sums) / _BET + cost)
            chart_cost += sums.chart_cost / _BET
            mistakes += sums.mistake_cost / _BET
    error = sqrt(squares / rounds**2 + stdev(rests) ** 2 / len(rests))
    costs_found = chart_cost / len(rests), mistakes / len(rests)
    return Run(fmean(rests) - costs / rounds, paid / rounds, error, *costs_found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table")
    parser.add_argument("player", choices=SLIPS)
    parser.add_argument("--rounds", type=int, default=10_000_000)
    parser.add_argument("--sample", type=int, default=20_000, help="rounds that are graded")
    options = parser.parse_args()
    method = COUNTER if options.player == "counter" else None
    rules, slips = table_rules(options.table), SLIPS[options.player]
    run = check(rules, slips, options.rounds, options.sample, method)
    print(
        f"house edge and mistakes {run.expected:+.3%}, paid {run.paid:+.3%}, "
        f"luck {run.paid - run.expected:+.3%} ± {run.error:.3%}; "
        f"the strategy cost {run.chart_cost:.3%}, and mistakes {run.mistakes:.3%}"
    )
