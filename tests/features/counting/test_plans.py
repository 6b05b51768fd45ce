import csv
from itertools import accumulate, combinations_with_replacement
from math import exp
from pathlib import Path
from random import Random

import pytest

from game.features.counting.outlook import Outlook
from game.features.counting.plan_text import figures, headline
from game.features.counting.proposals import Terms, next_bet, propose
from game.features.counting.ramps import Ramp
from game.features.counting.tallies import AtCount
from game.features.counting.trips import Trip
from game.model import InvalidInput, table_rules

STRIP = table_rules("strip")
with (Path(__file__).parent / "data" / "run_6d_s17_75.csv").open(newline="") as file:
    BILLION = {
        int(count): AtCount(int(rounds), round(10 * float(total)), round(100 * float(squares)))
        for count, rounds, total, squares in list(csv.reader(file))[1:]
    }


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("10,1:20,3:80", "10,1:20,3:80"),
        (" $10, +3: $80, 1:20.00, ", "10,1:20,3:80"),
        ("0,−1:7.50;2:1,000,3:1,500", "0,-1:7.5,2:1000,3:1500"),
        ("25", "25"),
    ],
)
def test_a_ramp_is_read_as_people_write_it(text, clean):
    assert Ramp.read(text).written() == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must start with the bet"),
        ("1:20", "must start with the bet"),
        ("10,20", "'20' is not a step"),
        ("10,1.5:20", "is not a step"),
        ("10,1:20,1:30", "two bets for a count of 1"),
        ("10,1:", "not an amount"),
        ("10,1:-5", "not an amount"),
        ("nan", "not an amount"),
        ("10,99:20", "from -59 to 59"),
        ("10,1:2000000000", "at most"),
        ("10" + ",1:5" * 1000, "at most 2,000 characters"),
    ],
)
def test_a_bad_ramp_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        Ramp.read(text)


def test_a_step_holds_from_its_count_up():
    ramp = Ramp.read("0,1:20,3:80")
    assert [ramp.bet_at(count) // 100 for count in (-9, 0, 1, 2, 3, 9)] == [0, 0, 20, 20, 80, 80]
    assert ramp.refusal(STRIP) is None
    assert "minimum" in Ramp.read("4,1:20").refusal(STRIP)
    assert "maximum" in Ramp.read("5,1:1001").refusal(STRIP)
    assert "every bet is 0" in Ramp.read("0,1:0").refusal(STRIP)


def test_the_figures_of_a_game_that_can_be_worked_out_on_paper():
    """Three rounds in four are watched. In the fourth, $10 wins 55% of the time."""
    tallies = {0: AtCount(300, -1000, 30_000), 1: AtCount(100, 100, 10_000)}
    outlook = Outlook.of(tallies, Ramp.read("0,1:10"), 100_00)
    variance = 1000**2 / 4 - 25**2
    assert outlook[:4] == pytest.approx((400, 25, variance, 250))
    assert outlook.n0 == pytest.approx(variance / 25**2)
    assert outlook.win_error == pytest.approx(variance**0.5 / 20)
    assert outlook.risk_of_ruin == pytest.approx(exp(-2 * 25 * 100_00 / variance))
    assert outlook.risk_of_ruin == pytest.approx((45 / 55) ** 10, abs=0.002)  # the gambler's ruin
    assert Outlook.of(tallies, Ramp.read("10"), 100_00).risk_of_ruin == 1


@pytest.mark.parametrize("win", [0.03, -0.03])
def test_the_fan_agrees_with_random_walks_that_stop_when_broke(win):
    source, outlook, ends = Random(1), Outlook(1, win, 1, 1, 25), []
    for _ in range(1500):
        walk = list(accumulate((source.gauss(win, 1) for _ in range(400)), initial=25))
        ends.append(walk[-1] if min(walk) > 0 else 0)
    ends.sort()
    for share in (0.05, 0.25, 0.5, 0.95):
        assert outlook.bankroll_beaten(share, 400) == pytest.approx(
            ends[-int(1500 * share)], abs=2.5
        )


def test_a_hopeless_plans_fan_falls_to_nothing():
    outlook = Outlook(1, -50, 10, 1, 10**9)
    assert outlook.bankroll_beaten(0.05, 10**9) == 0
    assert outlook.bankroll_beaten(0.5, 100) == pytest.approx(10**9, rel=1e-4)


@pytest.mark.parametrize(("bankroll", "spread", "risk"), [(10_000, 12, 0.05), (4000, 8, 0.2)])
def test_no_ramp_found_by_brute_force_is_much_better_than_the_proposal(bankroll, spread, risk):
    ramp = propose(BILLION.items(), STRIP, bankroll * 100, Terms(spread, risk))
    outlook = Outlook.of(BILLION, ramp, bankroll * 100)
    assert outlook.risk_of_ruin <= risk and ramp.refusal(STRIP) is None
    assert ramp.bets == sorted(ramp.bets) and ramp.bets[-1] <= spread * ramp.base
    assert all(bet % 5_00 == 0 for bet in ramp.bets)
    best = 0
    for unit in (5_00, 10_00):
        for bets in combinations_with_replacement(range(unit, spread * unit + 1, unit), 5):
            other = Outlook.of(BILLION, Ramp.through(enumerate((unit, *bets))), bankroll * 100)
            best = max(best, other.win) if other.risk_of_ruin <= risk else best
    assert outlook.win > 0.95 * best > 0


def test_a_proposal_keeps_to_the_tables_limits_and_a_hopeless_one_to_its_minimum():
    rich = propose(BILLION.items(), STRIP, 10_000_000_00, Terms(12, 0.05))
    assert rich.bets[-1] == STRIP.max_bet
    assert propose(BILLION.items(), STRIP, 10_000_00, Terms(1, 0.05)) == Ramp(5_00)


def test_the_buttons_step_through_bets_that_chips_can_make():
    bets = [0]
    while bets[-1] < STRIP.max_bet:
        bets.append(next_bet(bets[-1], STRIP, 1))
    assert [bet // 100 for bet in bets[:3] + bets[19:23] + bets[-2:]] == [
        *(0, 5, 10, 95, 100, 125, 150, 900, 1000)
    ]
    assert [next_bet(bet, STRIP, -1) for bet in bets[1:]] == bets[:-1]


def test_the_safest_ramp_is_the_same_for_any_bankroll_that_is_too_small():
    ramps = {
        propose(BILLION.items(), STRIP, dollars * 100, Terms(12, 0.05)) for dollars in (1, 20, 500)
    }
    (ramp,) = ramps
    assert "but goes broke" in headline(Outlook.of(BILLION, ramp, 500_00), Trip())


def test_a_win_that_is_within_its_error_has_no_n0_or_risk_in_words():
    outlook = Outlook(10_000, -1.9, 100**2, 100, 500_00)
    assert "too close to even" in headline(outlook, Trip())
    assert [figure.value for figure in figures(outlook, Trip())[-4:]] == ["Unsure"] * 4


def test_score_and_the_bankroll_needed_of_the_game_on_paper():
    outlook = Outlook(10**6, 25, 1000**2 / 4, 250, 100_00)
    assert outlook.score == pytest.approx(2500)  # N0 is 400
    assert outlook.bankroll_for(exp(-2)) == pytest.approx(100_00)
    losing = outlook._replace(win=-25)
    assert losing.score is losing.bankroll_for(0.05) is None
    values = {each.id: each.value for each in figures(outlook, Trip(seats=2, risk=0.01))}
    assert (values["score"], values["needed"]) == ("2,500.0", "$300")  # $230.26, rounded up
    assert values["hour"].startswith("+$34.75")  # 139 rounds


@pytest.mark.parametrize("win", [0.03, -0.03])
def test_ruin_on_a_trip_agrees_with_random_walks(win):
    source, outlook = Random(1), Outlook(1, win, 1, 1, 20)
    walks = (
        accumulate((source.gauss(win, 1) for _ in range(420)), initial=20) for _ in range(2000)
    )
    broke = sum(min(walk) <= 0 for walk in walks) / 2000
    assert outlook.ruin_within(Trip(seats=5, hours=6).rounds) == pytest.approx(broke, abs=0.035)
    assert outlook.ruin_within(10**9) == pytest.approx(outlook.risk_of_ruin)


def test_a_proposal_that_may_sit_out_beats_the_ramps_that_counters_use():
    def outlook(ramp):
        return Outlook.of(BILLION, ramp, 10_000_00)

    ramp = propose(BILLION.items(), STRIP, 10_000_00, Terms(may_sit_out=True))
    made = ramp.bets[1:]
    assert ramp.base == 0 and ramp.steps[0].count_from >= 1 and made == sorted(made)
    assert made[-1] <= 12 * made[0] and ramp.refusal(STRIP) is None
    assert outlook(ramp).risk_of_ruin <= 0.05
    for text in ("0,-1:10,2:30,3:50,4:70,5:95,6:120", "0,0:10,1:40,2:80,3:120"):
        theirs = outlook(Ramp.read(text))
        terms = Terms(risk=max(theirs.risk_of_ruin, 0.05), may_sit_out=True)
        assert outlook(propose(BILLION.items(), STRIP, 10_000_00, terms)).win > theirs.win
    assert 0 not in propose(BILLION.items(), STRIP, 10_000_00, Terms()).bets


def test_a_ramp_with_another_bet_at_one_count_is_otherwise_the_same():
    assert Ramp.read("0,1:20,3:80").with_bet_at(1, 5_00).written() == "0,1:5,2:20,3:80"
