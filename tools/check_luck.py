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

from game.model import Move, dealing, table_rules
from game.model.legality import legal_moves
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import alone
from game.odds.position import Position, unseen_after
from game.store.ledger import Sums
from game.store.records import DealtRound, RoundRecord, cards_on_table
from game.training import grader
from game.training.questions import Advice, advise
from game.training.review import Review

_BET = 1000
_BANKROLL = 100 * _BET
SLIPS = {"chart": 0.0, "careless": 0.2}  # the share of moves that are made at random


class Run(NamedTuple):
    """The outcome of a run, as shares of the bet."""

    expected: float  # house edge plus mistakes
    paid: float
    error: float  # one standard error of the difference
    chart_cost: float  # the part of the house edge that comes from following the chart


@cache
def _from_a_full_shoe(
    rules: Rules, hand: tuple[int, ...], up: int, moves: tuple[Move, ...]
) -> Advice:
    return advise(Position(rules, hand, up, unseen_after(rules, (*hand, up)), moves))


def _play(state: Round, slips: float, source: Random) -> tuple[Round, RoundRecord, float]:
    """Play one round. The number is what its moves would have cost from a full shoe."""
    rules, position, made, cost = state.rules, state.shoe.position, [], 0.0
    state, _ = dealing.deal(state._replace(bankroll=_BANKROLL), _BET)
    while state.is_open:
        hand = tuple(sorted(card.value for card in state.spot.hands[state.turn].cards))
        moves = legal_moves(state)
        advice = _from_a_full_shoe(rules, hand, state.dealer[0].value, moves)
        move = source.choice(moves) if source.random() < slips else advice.chart_move
        cost += advice.cost(move)
        made.append(move)
        state, _ = dealing.play(state, move)
    cards, net = cards_on_table(state.shoe), state.bankroll - _BANKROLL
    return (
        state,
        RoundRecord(rules, position, "", _BANKROLL, alone(_BET), cards, tuple(made), net),
        cost,
    )


def _reviewed(dealt: DealtRound) -> Sums:
    sums = Sums(edge_cost=grader.edge(dealt).edge * _BET)
    for grade in grader.grade(dealt):
        if grade.mistake:
            sums.mistake_cost += grade.best_value - grade.value
        else:
            sums.chart_cost += grade.best_value - grade.value
    return sums


def check(rules: Rules, slips: float, rounds: int, sample: int, seed: int = 1) -> Run:
    source, review = Random(seed), Review.of([], {})
    shoe = Shoe.fresh(rules.decks, source)
    state = Round(rules, shoe, _BANKROLL)
    paid = costs = squares = chart_cost = 0.0
    rests = []
    for number in range(rounds):
        if state.shoe.needs_shuffle(rules):
            state = state._replace(shoe=(shoe := Shoe.fresh(rules.decks, source)))
        state, record, cost = _play(state, slips, source)
        net = (record.net or 0) / _BET
        paid, costs, squares = paid + net, costs + cost, squares + (net + cost) ** 2
        if number % (rounds // sample) == 0:
            sums = _reviewed(DealtRound(number, record, shoe))
            rests.append(review.expected(sums) / _BET + cost)
            chart_cost += sums.chart_cost / _BET
    error = sqrt(squares / rounds**2 + stdev(rests) ** 2 / len(rests))
    return Run(fmean(rests) - costs / rounds, paid / rounds, error, chart_cost / len(rests))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table")
    parser.add_argument("player", choices=SLIPS)
    parser.add_argument("--rounds", type=int, default=10_000_000)
    parser.add_argument("--sample", type=int, default=20_000, help="rounds that are graded")
    options = parser.parse_args()
    run = check(table_rules(options.table), SLIPS[options.player], options.rounds, options.sample)
    print(
        f"house edge and mistakes {run.expected:+.3%}, paid {run.paid:+.3%}, "
        f"luck {run.paid - run.expected:+.3%} ± {run.error:.3%}; chart cost {run.chart_cost:.3%}"
    )
