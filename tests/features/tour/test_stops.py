"""The Tour's stops, their stars and their saves, without a window."""

import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import tune_tour
from game.features.catalogue import FEATURES
from game.features.tour.progress import Tour, host_of, stops_in, tour_so_far
from game.features.tour.results import StopResult, StopResults
from game.features.tour.stops import STARS_TO_OPEN, STOPS
from game.features.tour.verdict import Verdict
from game.features.tournaments.records import TournamentRecords
from game.features.tournaments.tournament import Tournament
from game.model import Move, table_rules
from game.model.cards import DECK
from game.model.spots import Owner
from game.odds.chart import column_of
from game.odds.results import Row
from game.play.lobby import Lobby
from game.play.rivals.cast import RIVALS
from tests.features.tournaments.states import ending
from tests.play.sessions import Seated
from tests.store.saves import opened, sql

SAVES = Path(__file__).parents[2] / "store" / "data"


def result(stop, stars, is_won=False):
    return StopResult(stop.number, stop.number, stars, is_won, 1, 0)


def begun(stop):
    return Tournament.begin(stop.rules, stop.format, stop.entry.seats)


def tried(number, player, seed=1):
    return tune_tour.play(Seated(Lobby(FEATURES, seed=seed)), STOPS[number - 1].key, player)


def test_six_rooms_have_three_short_stops_each_and_only_the_first_has_a_fixed_bet():
    rooms = ["house", "downtown", "strip", "european", "harbour", "penthouse"]
    assert [stop.room.id for stop in STOPS] == [room for room in rooms for _ in range(3)]
    assert all(8 <= stop.format.rounds <= 12 for stop in STOPS)
    assert [stop.number for stop in STOPS if stop.has_a_fixed_bet] == [1]
    assert len({stop.idea for stop in STOPS}) == len({stop.tip for stop in STOPS}) == 18


def test_each_room_ends_against_its_host_and_the_last_at_the_champions_table():
    assert [stop.number for stop in STOPS if stop.bend] == [3, 6, 9, 12, 15, 18]
    assert all(RIVALS[host_of(room).owner].hosts == room for room in STARS_TO_OPEN)
    assert [len(stops_in(room)[-1].rivals) for room in STARS_TO_OPEN] == [1, 1, 1, 1, 1, 4]
    assert Owner.LION in {seat.owner for seat in STOPS[-1].rivals}


@pytest.mark.parametrize(
    ("number", "row", "up", "usual", "bent"),
    [
        (6, Row("pair", 3), 2, "split", "hit"),
        (9, Row("soft", 18), 2, "stand", "double"),
        (9, Row("soft", 19), 6, "stand", "double"),
        (12, Row("hard", 11), 10, "hit", "double"),
        (12, Row("pair", 8), 10, "hit", "split"),
        (15, Row("hard", 12), 1, "hit", "surrender"),
        (15, Row("hard", 17), 1, "stand", "surrender"),
    ],
)
def test_a_hosts_rule_changes_best_play_as_its_card_says(number, row, up, usual, bent):
    stop = STOPS[number - 1]
    assert column_of(table_rules(stop.room.id), up)[row].moves[0] == usual
    assert column_of(stop.rules, up)[row].moves[0] == bent


def test_two_hosts_change_whether_a_fifth_card_is_worth_taking():
    def move(rules, cards):
        return column_of(rules, 6)[Row("hard", 13, cards)].moves[0]

    assert (move(table_rules("house"), 4), move(STOPS[2].rules, 0)) == ("hit", "stand")
    assert (move(table_rules("penthouse"), 0), move(STOPS[17].rules, 4)) == ("stand", "hit")


@pytest.mark.parametrize(("number", "turn"), [(2, 2), (3, 1), (8, 0), (10, 1), (12, 0), (15, 0)])
def test_the_player_bets_last_in_the_last_round_unless_the_card_says_otherwise(number, turn):
    now = begun(STOPS[number - 1])
    while now.rounds_left:
        now = ending(now, *[1000] * len(now.playing))
    assert now.playing[turn].seat.is_players


def test_one_stop_starts_the_player_behind():
    assert [each.chips for each in begun(STOPS[10]).standings] == [1300_00, 1300_00, 1000_00]


@pytest.mark.parametrize("stop", [each for each in STOPS if each.pools], ids=lambda stop: stop.key)
def test_a_set_deal_is_a_whole_shoe_even_if_every_seat_gets_the_same_start(stop):
    now, source = begun(stop), Random(1)
    seats = len(now.playing)
    for start in {start for pool in stop.pools for start in pool}:
        cards = replace(stop, pools=((start,),)).shoe(now, source).cards
        assert Counter(cards) == Counter(DECK * stop.rules.decks)
        values = [card.value for card in cards[: 2 * seats + 1]]
        assert values == [*[start.first] * seats, start.up, *[start.second] * seats]
    assert stop.shoe(now._replace(rounds=stop.format.rounds - 1), source) is None


def test_two_stars_a_stop_open_everything_and_win_every_prize_and_one_does_not():
    for stars, reached, prizes in ((2, 18, 6), (1, 3, 0)):
        results = []
        for stop in STOPS:
            if not Tour(results).refusal(stop):
                results.append(result(stop, stars))
        assert (len(results), len(Tour(results).won_rooms)) == (reached, prizes)
    assert Tour(results).refusal(STOPS[3]) == "Downtown opens with 1 more star"
    four = Tour([result(STOPS[0], 2), result(STOPS[1], 2)])
    assert (four.open_rooms, four.refusal(STOPS[3])) == (["house", "downtown"], None)
    assert Tour([]).refusal(STOPS[1]) == "Finish stop 1 first"


def test_beating_the_host_wins_the_prize_and_the_best_stars_are_kept():
    assert Tour([result(STOPS[2], 1, is_won=True), result(STOPS[2], 1)]).won_rooms == ["house"]
    assert Tour([result(STOPS[1], 3, is_won=True), result(STOPS[1], 1)]).won_rooms == []
    assert Tour([result(STOPS[0], 3), result(STOPS[0], 1)]).stars == 3


@pytest.mark.parametrize(
    ("slips", "poor_bets", "is_won", "stars"),
    [(2, (), True, 3), (2, (), False, 2), (3, (), True, 1), (0, (8,), True, 1)],
)
def test_the_third_star_needs_the_second(slips, poor_bets, is_won, stars):
    assert Verdict(10, slips, 0, poor_bets).stars(STOPS[1], is_won=is_won) == stars


@pytest.mark.parametrize(
    "number",
    [pytest.param(n, marks=() if n in (1, 3, 14) else pytest.mark.slow) for n in range(1, 19)],
)
def test_whoever_plays_and_bets_as_the_coach_says_earns_two_stars_whatever_the_cards(number):
    found = tried(number, tune_tour.PLAYERS["coach"])
    assert found.slips == 0 and found.stars == 2 + found.is_won


def test_a_stop_is_won_with_the_most_chips():
    outcomes = set()
    for seed in range(4):
        session = Seated(Lobby(FEATURES, seed=seed))
        found = tune_tour.play(session, "stop-03", tune_tour.PLAYERS["minimum"])
        most = max(each.chips for each in session.mode.now.standings)
        outcomes.add((found.is_won, session.view.bankroll == most))
    assert outcomes == {(0, False), (1, True)}


def test_copying_the_dealer_or_betting_the_most_earns_one_star():
    assert {tried(1, tune_tour.PLAYERS["dealer"], seed).stars for seed in range(5)} == {1}
    assert {tried(2, tune_tour.PLAYERS["maximum"], seed).stars for seed in range(5)} == {1}


def test_a_hinted_move_is_a_mistake_even_across_a_restart(tmp_path):
    with opened(tmp_path, seed=1) as lobby:
        session = Seated(lobby)
        session.sit_at("stop-01")
        session.mode.work()
        for event in session.deal():
            session.shown(event)
        session.coaching.ask_for_hint()
        assert "counts as a mistake. Press Hint again" in session.notice.text
        assert not (session.coaching.advised_move() or session.game.is_hinted)
        session.coaching.ask_for_hint()
        assert session.coaching.advised_move() is Move.STAND  # a stiff hand against a small card
    with opened(tmp_path) as lobby:
        assert tune_tour.play_on(Seated(lobby), tune_tour.PLAYERS["coach"]).slips == 1


@pytest.mark.parametrize("damage", ["DELETE FROM stops", "UPDATE stops SET stars = 'many'"])
def test_a_result_that_is_lost_or_damaged_is_worked_out_again(tmp_path, damage):
    with opened(tmp_path, seed=1) as lobby:
        first = tune_tour.play(Seated(lobby), "stop-02", tune_tour.PLAYERS["coach"])
    sql(tmp_path, damage)
    with opened(tmp_path) as lobby:
        session = Seated(lobby)
        session.work_in_background()
        assert session.service(StopResults).all == [first]


def test_a_stop_is_no_tournament_for_the_lobbys_record_or_its_set_up():
    session = Seated(Lobby(FEATURES, seed=1))
    tune_tour.play(session, "stop-01", tune_tour.PLAYERS["coach"])
    records = TournamentRecords(session.lobby.store)
    assert (records.latest(), records.record()) == (None, (0, 0))


def test_an_old_tour_keeps_its_stars_and_its_history_and_its_open_match_is_given_three(tmp_path):
    shutil.copyfile(SAVES / "version-4.db", tmp_path / "blackjack.db")
    ((stars,),) = sql(tmp_path, "SELECT stars FROM results WHERE contest = 'tour-01'")
    with opened(tmp_path) as lobby:
        session = Seated(lobby)
        assert (lobby.game.name, lobby.store.notice) == ("house", "")
        assert [tour_so_far(session).stars_of(stop) for stop in STOPS[:3]] == [stars, 3, 0]
        titles = Counter(
            lobby.venue_at(past.table).title for past in lobby.store.history.oldest_first()
        )
        assert titles["Match 1 of the Tour"] == 22
        assert lobby.entry_refusal("tour-02")
        assert tune_tour.play(session, "stop-02", tune_tour.PLAYERS["minimum"]).stop == 2


def test_a_room_that_was_finished_with_one_star_a_match_keeps_its_card_back(tmp_path):
    shutil.copyfile(SAVES / "version-4.db", tmp_path / "blackjack.db")
    for game in (2, 3):
        row = f"{100 + game}, 'tour-0{game}', 1, 5, 9, 300, 0, 0, '-'"
        sql(tmp_path, f"INSERT INTO results VALUES ({row})")
    with opened(tmp_path) as lobby:
        assert tour_so_far(Seated(lobby)).won_rooms == ["house"]
