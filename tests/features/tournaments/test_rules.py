"""The button, eliminations, play-offs and the final order."""

import pytest

from game.features.tournaments import news
from game.features.tournaments.tournament import Bet, Decides
from game.features.tournaments.venue import FORMATS, find_venue
from game.model.spots import Owner
from tests.features.tournaments.states import YOU, at, bets, dealt, ending, owners

BULL, HARE, FOX, LION = Owner.BULL, Owner.HARE, Owner.FOX, Owner.LION
FIVE = dict.fromkeys((YOU, BULL, HARE, FOX, LION), 1000)
FULL = FORMATS["full"]


def order(now):
    return [(each.rank, each.seat.owner) for each in now.standings]


def test_every_table_has_the_usual_chips_and_limits_and_no_side_bets():
    rules = find_venue("tournament-full-penthouse").rules
    assert (rules.bankroll, rules.min_bet, rules.max_bet) == (1000_00, 10_00, 500_00)
    assert rules.resplit_aces and not rules.side_bets
    assert not any(map(find_venue, ("quick-strip", "tournament-long-strip", "tournament-quick-x")))


def test_the_button_moves_one_seat_and_passes_over_one_that_is_out():
    now = ending(at(FIVE, 0), 1000, 9, 1000, 1000, 1000)
    assert owners(now.playing) == [HARE, FOX, LION, YOU]
    assert owners(ending(now, 10, 10, 10, 10).playing) == [FOX, LION, YOU, HARE]


def test_a_full_tournament_drops_the_lowest_after_rounds_8_12_and_16():
    now, sizes, deciding = at(FIVE, 0, FULL), [], []
    while not now.is_over:
        sizes.append(len(now.playing))
        deciding += [] if now.decides is Decides.NOTHING else [now.rounds + 1]
        now = ending(now, *(100 * (1 + each.seat.place) for each in now.playing))
    assert sizes == [5] * 8 + [4] * 4 + [3] * 4 + [2] * 4
    assert deciding == [8, 12, 16, 20]
    assert order(now) == [(1, LION), (2, FOX), (3, HARE), (4, BULL), (5, YOU)]


def test_of_the_last_two_neither_is_eliminated():
    now = ending(at({YOU: 1000, BULL: 1000}, 7, FULL), 500, 1500)
    assert not now.is_over and now.next_decision == 20 and not now.in_danger


def test_a_seat_that_goes_broke_in_an_elimination_round_is_the_one_out():
    now = ending(at(FIVE, 7, FULL), 900, 5, 1100, 1200, 1300)
    assert owners(now.playing) == [HARE, FOX, LION, YOU]


def test_who_lasts_longer_ranks_higher_whatever_the_chips():
    now = ending(at({YOU: 1000, BULL: 1000, FOX: 1000}, 7, FULL), 900, 1000, 1100)
    now = ending(now, 0, 1100)
    assert now.is_over and order(now) == [(1, FOX), (2, BULL), (3, YOU)]


def test_a_tie_for_last_is_played_off_by_the_tied_seats_alone():
    before = at(FIVE, 7, FULL)
    now = ending(before, 800, 1200, 800, 800, 900)
    assert owners(now.playing) == [HARE, FOX, YOU] and now.decides is Decides.LOSER
    assert news.what_was_decided(before, now) == "A tie, so a play-off"
    now = ending(now, 700, 810, 700)
    assert set(owners(now.playing)) == {HARE, YOU}
    after = ending(now, *(1100 if owner is YOU else 1050 for owner in owners(now.playing)))
    assert news.what_was_decided(now, after) == "Hare is out"
    assert (after.rounds, len(after.playing), after.next_decision) == (8, 4, 12)


def test_the_winner_of_a_final_play_off_is_first_even_with_fewer_chips_than_the_third():
    now = ending(at({YOU: 1000, BULL: 1000, FOX: 1000}), 1200, 1190, 1200)
    assert not now.is_over and owners(now.playing) == [FOX, YOU]
    now = ending(now, 700, 710)
    assert order(now) == [(1, YOU), (2, FOX), (3, BULL)]
    assert news.verdict(now) == "You are the champion"


def test_a_tie_that_does_not_matter_is_not_played_off():
    now = ending(at({YOU: 1000, BULL: 1000, FOX: 1000}), 900, 900, 1200)
    assert now.is_over and order(now) == [(1, FOX), (2, YOU), (2, BULL)]


def test_seats_that_cannot_afford_a_play_off_share_the_title():
    now = ending(at({YOU: 500, BULL: 500}, 3), 0, 0)
    assert now.is_over and news.verdict(now) == "The title is shared"


def test_each_seat_has_one_secret_bet_and_others_never_see_it():
    now = at({BULL: 1000, YOU: 1000}, 0)
    assert now.turn(bets(-300)) == now.turn(bets(-10))
    table = dealt(now, (-300, 10), "10S 10D 10H 9S 9D 8H")
    table.play("stand")
    table.play("stand")
    now = now.after(table.round)
    assert now.bet_refusal([], Bet(10_00, is_secret=True)) is None
    assert now.bet_refusal(bets(10), Bet(10_00, is_secret=True)) == "You have used your secret bet"


def test_a_bet_keeps_to_the_limits_and_the_stack():
    now = at({BULL: 300, YOU: 1000}, 0)
    assert now.bet_refusal([], Bet(9_99)) == "The minimum bet is $10"
    assert now.bet_refusal([], Bet(300_01)) == "You have only $300.00"
    assert now.bet_refusal(bets(10), Bet(500_01)) == "The maximum bet is $500"


def test_the_standings_name_the_gap_and_who_would_go_out():
    now = at({YOU: 1180, BULL: 615, LION: 1235}, 5, FULL)
    assert news.standings_in_words(now) == (
        "Standings: Lion $1,235, leader; You $1,180, $55 behind; Bull $615, $620 behind, in danger"
    )
    assert not at({YOU: 1180, BULL: 615, LION: 1235}, 5).in_danger


@pytest.mark.parametrize(("chips", "tied"), [(10_00, 2), (9_00, 0)])
def test_a_play_off_goes_on_while_the_player_can_make_the_least_bet(chips, tied):
    now = ending(at({YOU: 1000, Owner.OWL: 1000}), 1100, 1100)
    assert len(now.with_the_players_chips(chips).play_off) == tied
