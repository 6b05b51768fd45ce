"""A counter at the table: grading, the coach, the quiz and the plan."""

import pytest

from game.analysis import grader
from game.analysis.questions import advise
from game.features.coach.remarks import after_the_move
from game.features.coach.settings import CoachMode
from game.features.counting.answers import QUIZ, SavedAnswers
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.methods import Method
from game.features.counting.plays import Plays
from game.features.counting.ramps import Ramp
from game.features.counting.sums import CountSums
from game.features.counting.systems import HI_LO
from game.features.tour.stops import STOPS
from game.features.tournaments.tournament import Bet
from game.model import Move, table_rules
from game.odds.position import Position
from tests.choices import choose
from tests.play.test_session import play, seated, show  # noqa: F401
from tests.store.saves import WIN, peek, review_of, sql

# Each round is ten small cards, and a win. After three, the true count at the Strip table is +5.
SMALL = "2S 3S 4S 2H 5S 6S 3H 4H 4D 6H " * 3
TWELVE_V_3 = "10S 3H 2D 10C 9D 8D "


@pytest.fixture
def at_plus_five(seated):  # noqa: F811
    def sit(cards, **settings):
        session = seated(SMALL + cards, "strip", **settings)
        for _ in range(3):
            play(session, "5", "hit", "hit", "stand")
        assert session.counter.count_for_the_deal(shuffles=False) == 5
        return session

    return sit


def mistakes(session):
    """For each choice of the last round, whether it is graded as a mistake."""
    (last,) = session.lobby.store.grades.ungraded_rounds(1)
    return [grade.mistake for grade in grader.grade(last)]


@pytest.mark.parametrize(
    ("plays", "cards", "moves", "graded"),
    [
        (Plays.TOP, TWELVE_V_3, "stand", [False]),
        (Plays.TOP, TWELVE_V_3, "hit", [True]),
        (Plays.NONE, TWELVE_V_3, "hit", [False]),
        (Plays.TOP, "10S AH 10D 9C", "insure stand", [False, False]),
        (Plays.TOP, "10S AH 10D 9C", "decline stand", [True, False]),
        (Plays.NONE, "10S AH 10D 9C", "decline stand", [False, False]),
        (Plays.TOP, "5S 7H 4D 10C 10D", "hit stand", [False, False]),  # not among the top plays
        (Plays.ALL, "5S 7H 4D 10C 10D", "hit stand", [True, False]),
    ],
)
def test_moves_are_graded_by_the_chosen_strategy(at_plus_five, plays, cards, moves, graded):
    session = at_plus_five(cards, index_plays=plays)
    play(session, "5", *moves.split())
    assert mistakes(session) == graded


def test_an_index_play_is_right_and_missing_it_wrong_even_where_the_exact_cards_differ():
    """Eights and nines count nothing, but a shoe that is full of them is the one to hit 12 from."""
    seen = (2, 3, 4, 5, 6) * 14 + (10,) * 48 + (1,) * 12
    position = Position.described(table_rules("strip"), (10, 2), 3, seen)
    advice = advise(position, Method(HI_LO, Plays.TOP))
    assert (advice.call.condition, advice.analysis.best) == ("+3", Move.HIT)  # 11 x 52 / 179
    assert advice.is_mistake(Move.HIT) and not advice.is_mistake(Move.STAND)
    assert "These exact cards favour hitting" in after_the_move(advice, Move.HIT, 10_00).reason


def test_a_round_keeps_the_strategy_that_it_was_dealt_under(at_plus_five, tmp_path):
    session = at_plus_five(TWELVE_V_3, folder=tmp_path)
    play(session, "5")
    choose(session.lobby, index_plays=Plays.TOP, count_system="zen")
    show(session, session.play(Move.HIT))
    assert mistakes(session) == [False]
    play(session, "5")
    assert [text for (text,) in sql(tmp_path, "SELECT counted FROM rounds ORDER BY id")] == [
        *[None] * 4,
        "zen top 8 half/down",  # 48 over 5.5 decks
    ]


def test_the_coach_gives_the_count_and_the_index(at_plus_five):
    session = at_plus_five(TWELVE_V_3, index_plays=Plays.TOP)
    play(session, "5", "hit")
    remark = session.coaching.remark()
    assert (remark.lead, remark.short_reason) == (
        "Standing on 12 against a 3 was the play.",
        "The true count is +5, at or above the index of +2 for standing, so stand.",
    )
    session = at_plus_five(TWELVE_V_3, index_plays=Plays.TOP)
    play(session, "5", "stand")
    assert session.coaching.remark().lead == "Standing on 12 against a 3 was right."


def test_a_hint_is_the_strategys_move(at_plus_five):
    session = at_plus_five("10S AH 10D 9C", index_plays=Plays.TOP, coach=CoachMode.BEFORE)
    play(session, "5")
    assert session.coaching.advised_move() is Move.INSURE
    assert session.coaching.remark().short_reason.endswith(
        "the index of +3 for insuring, so insure."
    )


def test_an_index_play_made_too_soon_is_explained_by_its_index(seated):  # noqa: F811
    session = seated("10S 6H 10D 10C 9D 9H 5S", "strip", index_plays=Plays.TOP)
    play(session, "5", "split", "stand", "stand")
    assert session.coaching.remark().short_reason.endswith(
        "is −1, below the index of +5 for splitting, so stand."
    )


def test_of_the_tours_stops_only_those_with_a_shoe_are_graded_by_the_count(seated):  # noqa: F811
    session = seated(index_plays=Plays.ALL)
    for stop in STOPS:
        session.sit_at(stop.key)
        while not session.mode.betting.is_complete:
            if not session.mode.work():
                session.mode.betting.place(Bet(stop.rules.min_bet))
        show(session, session.deal())
        assert bool(session.game.strategy) == bool(stop.rules.penetration)
        while session.view.is_open:
            view = session.view
            show(session, session.play(Move.STAND if Move.STAND in view.moves else Move.DECLINE))
    assert sum(bool(stop.rules.penetration) for stop in STOPS) > 0


def test_the_quiz_comes_before_the_bet_and_its_answers_are_kept(seated):  # noqa: F811
    session = seated(WIN * 15, "basic", count_quiz=True)
    for answer in (-10, -17, None):
        for _ in range(5):
            assert not session.pause
            play(session, "5", "stand")
        assert session.pause and session.bet_refusal is not None
        session.counter.finish_quiz(answer)
    assert session.bet_refusal is None
    assert SavedAnswers(session.lobby.store.database).accuracy(QUIZ, session.game.id)[:3] == (
        2,
        1,
        3,
    )
    assert SavedAnswers(session.lobby.store.database).accuracy(QUIZ, session.game.id + 1).asked == 0


def test_the_review_sets_each_bet_beside_the_plan(seated):  # noqa: F811
    session = seated(SMALL + WIN * 2, "strip")
    BettingPlan(5000_00, Ramp.read("0,1:20,4:80"), is_followed=True).save_in(session.lobby)
    for bet in ("5", "25", "20"):  # at counts of 0, +1 and +3; alone, the minimum stands in for 0
        play(session, bet, "hit", "hit", "stand")
    play(session, "10", "stand")
    BettingPlan(5000_00, Ramp(5_00)).save_in(session.lobby)
    play(session, "10", "stand")
    counted = CountSums.of(review_of(session.lobby).total)
    assert (counted.on_plan, counted.above_plan, counted.below_plan) == (2, 1, 1)
    nets = {count: net for (_, count), net in counted.net.items()}
    assert nets == {0: 5_00, 1: 25_00, 3: 20_00, 5: 10_00}


@pytest.mark.parametrize(
    "note",
    ["'red-7 top 1'", "'hi-lo top'", "'hi-lo top 1 half/up'", "'hi-lo top 1 x=y'", "7", "x'ff'"],
)
def test_a_damaged_note_of_the_count_costs_only_itself(seated, tmp_path, note):  # noqa: F811
    session = seated(WIN, "strip", tmp_path, index_plays=Plays.TOP)
    play(session, "5", "stand")
    session.counter.finish_quiz(3)
    sql(tmp_path, f"UPDATE rounds SET counted = {note}")
    sql(tmp_path, "UPDATE answers SET off = 'far'")
    total = review_of(session.lobby).total
    assert (total.rounds, CountSums.of(total).rounds) == (1, {})
    assert peek(session.lobby, "SELECT kind FROM answers") == [(QUIZ,)]
    assert SavedAnswers(session.lobby.store.database).accuracy(QUIZ).asked == 0


def test_a_shuffle_that_is_due_resets_the_plans_bet_and_puts_the_quiz_off(seated):  # noqa: F811
    session = seated(SMALL * 2, "downtown", count_quiz=True)
    session.game.change_rules(table_rules("downtown", "decks=6", "penetration=15", "soft17=stand"))
    session.take_seat()
    BettingPlan(5000_00, Ramp.read("5,1:80"), is_followed=True).save_in(session.lobby)
    for _ in range(5):
        play(session, "5", "hit", "hit", "stand")
    assert session.shuffles_next and session.counter.running == 50 and not session.pause
    play(session, "5", "hit", "hit", "stand")
    assert peek(session.lobby, "SELECT counted FROM rounds ORDER BY id")[-1] == (
        "hi-lo none 0 500 half/down",
    )
    assert session.pause
