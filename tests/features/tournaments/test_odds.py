"""The simulated chances, against rounds that the model plays and against what must be so."""

from math import sqrt

import pytest

from game.features.tournaments import counsel, questions
from game.features.tournaments.chances import Aim, aim_of
from game.features.tournaments.odds.bets import chances_of_all
from game.features.tournaments.odds.outcomes import Outcomes
from game.features.tournaments.venue import FORMATS
from game.model import Move, table_rules
from game.model.spots import Owner
from game.play.computers import move_for
from tests.features.tournaments.states import RULES, YOU, at, bets, dealt

OWL, FOX, LION = Owner.OWL, Owner.FOX, Owner.LION


def played_by_the_model(now, amounts, rounds, cards="", first=()):
    """Each seat's share of first places, when all play the chart after the `first` moves."""
    shares = [0.0] * len(amounts)
    for seed in range(rounds):
        table = dealt(now, amounts, cards, seed)
        moves = list(first)
        while table.round.is_open:
            table.play(moves.pop(0) if moves else move_for(table.view))
        state = table.round
        stacks = [state.bankroll if spot.seat.is_players else spot.chips for spot in state.spots]
        for seat, stack in enumerate(stacks):
            shares[seat] += (stack == max(stacks)) / stacks.count(max(stacks)) / rounds
    return shares


def agrees(chances, shares, rounds):
    return chances == pytest.approx(shares, abs=3.5 * 0.5 / sqrt(rounds))


SITUATIONS = [
    ({YOU: 1000, OWL: 950}, (40, 100)),
    ({YOU: 700, OWL: 1200, FOX: 400}, (450, 10, 400)),  # only a double for less, or a blackjack
    ({YOU: 1000, OWL: 1000, FOX: 1000}, (500, 500, 500)),  # ties, and one stake to spare
]


@pytest.mark.parametrize(("stacks", "amounts"), SITUATIONS[1:2])
def test_the_chances_are_those_of_rounds_that_the_model_plays(
    stacks, amounts, table="strip", rounds=3000
):
    rules = table_rules(table, "min-bet=10", "side-bets=no")
    cents = [[100 * each for each in some] for some in (stacks.values(), amounts)]
    shares = played_by_the_model(at(stacks, rules=rules), amounts, rounds)
    assert agrees(chances_of_all(rules, *cents, 80_000, 1), shares, rounds)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["house", "european", "harbour"])
@pytest.mark.parametrize(("stacks", "amounts"), SITUATIONS[1:])
def test_and_so_they_are_at_other_tables(stacks, amounts, table):
    test_the_chances_are_those_of_rounds_that_the_model_plays(stacks, amounts, table, 8000)


def test_one_seat_wins_while_another_loses_about_12_times_in_100():
    outcomes = Outcomes(RULES, 2, 40_000, [1])
    one, other = (outcomes.stacks(seat, 1000_00, 10_00) - 1000_00 for seat in (0, 1))
    assert ((one > 0) & (other < 0)) @ outcomes.weights == pytest.approx(0.12, abs=0.01)


@pytest.mark.parametrize(
    ("chips", "nets"), [(100, {100}), (130, {100, 130}), (230, {100, 130, 200, 230})]
)
def test_a_seat_never_stakes_more_than_it_has(chips, nets):
    stacks = Outcomes(RULES, 1, 40_000, [1]).stacks(0, 100 * chips, 100_00)
    losses = {chips - stack // 100 for stack in stacks.tolist() if stack < 100 * (chips - 99)}
    assert losses == nets


def test_a_leader_who_bets_last_keeps_the_low_and_takes_the_high():
    odds = questions.bet_odds(at({OWL: 950, YOU: 1000}).turn(bets(100)), False)
    assert (odds.high, odds.low) == (
        55_00,
        145_00,
    )  # above $1,050 - $1,000, and below $1,000 - $850
    assert aim_of(odds.best) is Aim.BOTH
    assert odds.is_mistake(odds.option(10_00)) and odds.is_mistake(odds.option(500_00))
    assert not odds.is_mistake(odds.option(odds.best.amount + 5_00))


def test_a_trailer_bets_unlike_the_leader():
    against_a_large_bet = questions.bet_odds(at({OWL: 1100, YOU: 1000}).turn(bets(500)), False)
    against_a_small_bet = questions.bet_odds(at({OWL: 1100, YOU: 1000}).turn(bets(10)), False)
    assert against_a_large_bet.best.keeps_the_low and against_a_small_bet.best.takes_the_high
    said = counsel.before_the_bet(against_a_large_bet)
    assert said.reason.startswith("if you both lose, you finish ahead. Chance to win: ")


def test_the_marks_hold_against_any_secret_bet():
    now = at({Owner.HARE: 615, Owner.BULL: 940, LION: 1235, FOX: 1150, YOU: 1180})
    odds = questions.bet_odds(now.turn(bets(500, -1, 250, 20)), False)
    assert (odds.low, odds.high) == (45_00, 310_00)


def test_the_coach_reckons_with_a_habit_and_a_secret_bet_escapes_it():
    turn = at({YOU: 1000, Owner.PARROT: 1010}).turn([])
    copied, hidden = (
        questions.bet_odds(turn, is_secret).best.chance for is_secret in (False, True)
    )
    assert hidden > copied + 0.1
    assert "follow their habits" in counsel.assumptions(questions.bet_odds(turn, False))


def test_to_survive_it_is_enough_to_beat_the_last():
    now = at({OWL: 2000, FOX: 400, YOU: 1000}, 7, FORMATS["full"])
    odds = questions.bet_odds(now.turn(bets(10, 200)), False)
    assert odds.best.chance == pytest.approx(1) and odds.option(500_00).chance < 0.9
    assert counsel.percent(odds.best.chance) == "over 99%"


def test_a_hard_18_is_doubled_if_nothing_else_can_win():
    now = at({OWL: 1300, YOU: 1000})
    table = dealt(now, (10, 200), "10S 10D 9H KS 8D")
    table.play(Move.STAND)
    odds = questions.move_odds(table.view, True)
    assert odds.best is Move.DOUBLE and odds.chart_move is Move.STAND
    assert odds.chance(Move.STAND) == odds.chance(Move.HIT) == 0
    assert "You need more on the table" in counsel.before_the_move(odds).reason
    assert counsel.after_the_move(odds, Move.DOUBLE, praises=True).lead.startswith("Well played")
    assert counsel.after_the_move(odds, Move.STAND, praises=True).lead.startswith("Doubling")


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("10S 8D 6H 7D 8S", ["stand"]),
        ("6S 10D 9H 5D 3S", ["double"]),
        ("AS 10D 6H AD 9S", ["split"]),
    ],
)
def test_a_moves_chance_is_that_of_rounds_that_the_model_plays(cards, moves):
    now, amounts = at({YOU: 1000, OWL: 1150}), (200, 100)
    odds = questions.move_odds(dealt(now, amounts, f"{cards} 5C").view, True)
    shares = played_by_the_model(now, amounts, 1200, cards, moves)
    assert agrees(odds.chance(Move(moves[0])), shares[0], 1200)


def test_insurance_is_right_when_only_a_dealers_blackjack_could_cost_the_title():
    table = dealt(at({YOU: 1100, OWL: 1000}), (200, 10), "AS 10D AH KD 9S 5C")
    odds = questions.move_odds(table.view, True)
    assert odds.chance(Move.INSURE) == odds.chance(Move.DECLINE) == pytest.approx(1)
    table = dealt(at({YOU: 950, OWL: 1000}), (200, 10), "AS 10D AH KD 9S 5C")
    odds = questions.move_odds(table.view, True)
    assert odds.best is Move.INSURE and odds.chance(Move.INSURE) == pytest.approx(1)
    assert odds.chance(Move.DECLINE) == pytest.approx(1 - 94 / 307, abs=0.015)


def test_the_low_and_the_high_are_not_marked_if_every_bet_has_both():
    """Parrot copies the bet, so the leader stays ahead whenever both win or both lose."""
    turn = at({YOU: 1150, Owner.PARROT: 1020}).turn([])
    assert not questions.bet_odds(turn, False).differ_in_aim
    turn = at({Owner.PARROT: 1020, YOU: 1150}).turn(bets(100))
    assert questions.bet_odds(turn, False).differ_in_aim


def test_a_reason_that_rests_on_a_later_bet_says_so():
    odds = questions.bet_odds(at({YOU: 1670, FOX: 2365}).turn([]), False)
    assert counsel.before_the_bet(odds).reason.startswith("if Fox bets as usual and ")


def test_a_narrow_way_to_both_the_low_and_the_high_is_found():
    odds = questions.bet_odds(at({OWL: 998, YOU: 1000}).turn(bets(102)), False)
    assert odds.best.amount == 101_00 and aim_of(odds.best) is Aim.BOTH


def test_a_range_of_simulated_chances_is_never_called_certain():
    odds = questions.bet_odds(at({YOU: 1150, Owner.PARROT: 1020}).turn([]), False)
    run = [odds.options[0]._replace(chance=0.98), odds.options[1]._replace(chance=1)]
    assert counsel.range_in_words(run)[1] == "98% to over 99%"
