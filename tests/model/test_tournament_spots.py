"""What a spot can do in a tournament: follow a button, hide its bet, and double for less."""

import pytest

from game.model import IllegalMove, Move, Table, parse_cards, table_rules
from game.model import events as ev
from game.model.spots import Owner, Seat, Spot
from game.odds.analysis import analyse
from game.odds.position import Position
from game.text.narration import narrate

YOU, FOX, BULL = Seat(2), Seat(4, Owner.FOX), Seat(0, Owner.BULL)


def deal(cards, *spots, table="strip", bankroll=1000):
    table = Table(table_rules(table, f"bankroll={bankroll}"), seed=1, cards=parse_cards(cards))
    return table, table.deal(spots)


def test_the_deal_and_the_play_start_at_the_first_spot_whatever_its_place():
    spots = Spot(FOX, 10_00, chips=100_00), Spot(BULL, 10_00, chips=100_00), Spot(YOU, 10_00)
    table, _ = deal("2S 3S 4S 9H 10S 10D 10C 9D", *spots)
    assert [spot.hands[0].total.points for spot in table.view.spots] == [12, 13, 14]
    assert table.view.spot.seat == FOX


@pytest.mark.parametrize(("last", "left"), [("10S", 260_00), ("2S", 0)])
def test_a_double_for_less_stakes_all_that_is_left(last, left):
    table, _ = deal(f"6S 9H 5S 9D {last}", Spot(YOU, 100_00, doubles_for_less=True), bankroll=130)
    assert table.play(Move.DOUBLE)[0] == ev.Doubled(0, 30_00, YOU)
    assert table.view.bankroll == left


def test_a_split_still_needs_a_whole_stake_and_a_double_needs_something():
    table, _ = deal("5S 9H 5D 9D", Spot(YOU, 100_00, doubles_for_less=True), bankroll=130)
    assert Move.SPLIT not in table.view.moves
    table, _ = deal("5S 9H 5D 9D", Spot(YOU, 100_00, doubles_for_less=True), bankroll=100)
    with pytest.raises(IllegalMove, match="Doubling takes another"):
        table.play(Move.DOUBLE)


def test_the_coach_values_a_double_for_less_by_what_is_staked():
    def double(bankroll):
        table, _ = deal("6S 6H 5S 9D", Spot(YOU, 100_00, doubles_for_less=True), bankroll=bankroll)
        return analyse(Position.of(table.view)).values[Move.DOUBLE]

    assert double(150) == pytest.approx(double(200) * 1.5 / 2)


def secret_round(bet):
    """Fox insures, splits eights and doubles one hand, and then it is the player's turn."""
    spots = Spot(FOX, bet, chips=1000_00, is_secret=True), Spot(YOU, 10_00)
    table, events = deal("8S 10S AH 8D 9S 7H 3C 10D 10H", *spots)
    for move in ("insure", "decline", "split", "double", "stand"):
        events += table.play(move)
    return table, events


def test_nothing_that_others_see_depends_on_a_secret_bet_until_it_is_shown():
    (small, events), (large, others) = secret_round(20_00), secret_round(230_00)
    assert events == others
    assert small.view != large.view
    assert small.view.without_secrets() == large.view.without_secrets()
    assert not any("$" in narrate(event) for event in events if ev.is_computer_event(event))


def test_a_secret_bet_is_shown_and_paid_once_the_dealer_has_finished():
    table, _ = secret_round(200_00)
    events = table.play(Move.STAND)
    shown = events.index(ev.SecretShown((400_00, 200_00), 100_00, FOX))
    assert isinstance(events[shown - 1], ev.HoleRevealed)
    assert events[shown + 1] == ev.InsuranceSettled(100_00, -100_00, FOX)
    assert table.view.spots[0].chips == 1000_00 - 100_00 + 400_00  # 21 wins, and 18 pushes


def test_the_players_secret_is_not_given_away_by_the_bankroll():
    def seen_by_fox(bet):
        spots = Spot(FOX, 10_00, chips=100_00), Spot(YOU, bet, is_secret=True)
        return deal("8S 10S 9H 7D 9S 7H", *spots)[0].view.without_secrets()

    assert seen_by_fox(20_00) == seen_by_fox(500_00)


def test_a_refusal_does_not_name_a_secret_stake():
    table, _ = deal("8S 9H 8D 9D", Spot(YOU, 600_00, is_secret=True))
    assert table.view.move_refusal(Move.SPLIT) == "You have too few chips left for that"


def test_others_can_play_a_round_without_the_player():
    spots = Spot(FOX, 10_00, chips=100_00), Spot(BULL, 10_00, chips=100_00)
    table, _ = deal("10S 10D 10H 9S 7D 8H", *spots)
    table.play(Move.STAND)
    assert table.play(Move.STAND)[-1] == ev.RoundSettled(0, 1000_00)
    assert [spot.chips for spot in table.view.spots] == [110_00, 90_00]
