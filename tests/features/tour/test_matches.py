"""The Tour's matches and stars."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import tune_tour
from game.features.catalogue import FEATURES
from game.features.coach.settings import CoachMode
from game.features.contests.records import Result
from game.features.tour.progress import Tour
from game.features.tour.stops import STARS_TO_OPEN, STOPS
from game.model.cards import DECK
from game.play.lobby import Lobby
from tests.choices import choose
from tests.features.contests.sessions import play_on, take_part
from tests.play.sessions import Seated
from tests.play.test_session import show
from tests.store.saves import opened


def result(match, stars):
    return Result(match.number, match.key, stars, 1, 1, 0, 0, 0, "+")


def test_there_are_three_matches_in_each_room_and_the_goal_never_falls():
    rooms = ["house", "downtown", "strip", "european", "harbour", "penthouse"]
    assert [match.room.id for match in STOPS] == [room for room in rooms for _ in range(3)]
    goals = [match.goal for match in STOPS]
    assert goals == sorted(goals) and goals[0] < goals[-1] < 100
    assert len({match.idea for match in STOPS}) == 18
    assert all(match.rules.min_bet == match.rules.max_bet for match in STOPS)


def test_two_stars_a_match_open_everything_and_one_does_not():
    for stars, reached in ((2, 18), (1, 3)):
        results = []
        for match in STOPS:
            if not Tour(results).refusal(match):
                results.append(result(match, stars))
        assert len(results) == reached
    assert Tour(results).refusal(STOPS[3]) == "Downtown opens with 1 more star"
    assert Tour([]).refusal(STOPS[1]) == "Finish match 1 first"
    assert (Tour([]).open_rooms, Tour(results).finished_rooms) == (["house"], ["house"])
    assert list(STARS_TO_OPEN.values()) == sorted(STARS_TO_OPEN.values())


@pytest.mark.parametrize(
    ("right", "rank", "stars"), [(70, 1, 3), (70, 2, 2), (69, 1, 1), (0, 2, 1)]
)
def test_the_third_star_needs_the_second(right, rank, stars):
    assert STOPS[0].stars_for(right, 100, rank) == stars


@pytest.mark.parametrize("match", STOPS, ids=lambda match: match.key)
def test_a_chart_player_always_earns_the_second_star(match):
    assert tune_tour.attempt(match, tune_tour.PLAYERS["chart"], seed=1)["second"]


@pytest.mark.parametrize("match", [m for m in STOPS if m.pools], ids=lambda match: match.key)
def test_every_set_deal_is_a_whole_shoe_that_starts_every_seat_alike(match):
    source, seats = Random(1), len(match.seats)
    for played, pool in enumerate(match.pools):
        for start in pool:
            cards = replace(match, pools=((start,),)).shoe(played, source).cards
            assert Counter(cards) == Counter(DECK * match.rules.decks)
            values = [card.value for card in cards[: 2 * seats + 1]]
            assert values == [*[start.first] * seats, start.up, *[start.second] * seats]
    assert match.seats[0].is_players


def test_a_hinted_move_is_not_right_even_across_a_restart(tmp_path):
    with opened(tmp_path) as lobby:
        choose(lobby, coach=CoachMode.BEFORE)
        session = take_part(lobby, "tour-07")
        show(session, session.deal())
        assert session.coaching.advised_move() is None  # the coach waits to be asked
        session.coaching.ask_for_hint()
        assert session.coaching.advised_move()
    with opened(tmp_path) as lobby:
        session = Seated(lobby)
        play_on(session)
        (found,) = session.results.all
        assert found.right_moves == found.decisions - 1 and found.marks == "-" + "+" * 29


def test_a_side_bet_counts_as_a_wrong_move():
    session = take_part(Lobby(FEATURES, seed=1), "tour-14")
    session.mode.side_bets |= {"pairs", "21+3"}
    play_on(session)
    (found,) = session.results.all
    assert found.right_moves == found.decisions - 2


def test_a_match_keeps_its_best_stars():
    assert Tour([result(STOPS[0], 3), result(STOPS[0], 1)]).stars == 3
