"""The lesson on tournaments: what it claims, its pictures of seats, and where it leads."""

import pytest

from game.features.lessons.reading import lesson
from game.features.tournaments.scene import read_scene
from game.features.tournaments.screens.set_up import SetUp
from game.features.tournaments.venue import venue_for
from game.model.money import parse_money
from game.play.rivals.turn import BettingTurn, Bettor
from lesson_facts import work_out
from tests.features.lessons.test_screens import learn

LESSON = lesson("last-bet")
TOGETHER, EARLY, LOW, HIGH, BEHIND, LAST_MOVE = LESSON.pages
TABLE = "strip min-bet=10 max-bet=500 bankroll=1000"


def aims(scene, bet=None):
    """Whether the player's bet keeps the low, and takes the high, by the coach's own sums."""
    sitters = read_scene(scene).sitters
    bettors = tuple(Bettor(each.seat, each.chips, bet=each.bet) for each in sitters)
    turn = BettingTurn(LESSON.rules, bettors, len(bettors) - 1)
    amount = parse_money(bet.lstrip("$")) if bet else turn.me.bet
    return amount < turn.low_below, amount > turn.high_above


def test_the_lesson_has_a_real_tournaments_rules():
    assert LESSON.rules == venue_for("quick", "strip").rules


def test_each_picture_has_the_low_or_the_high_as_its_page_says():
    assert [aims(page.scene) for page in (TOGETHER, LOW, HIGH, BEHIND)] == [
        *((True, True), (True, False), (True, True), (True, False))
    ]


@pytest.mark.parametrize(
    ("page", "expected", "right"),
    [
        (LOW, [(False, True), (False, True), (True, True)], "$150"),
        (HIGH, [(True, False), (True, True), (False, True)], "$150"),
        (BEHIND, [(False, False), (False, False), (False, True)], "$300"),
    ],
)
def test_each_bet_on_offer_does_what_its_reply_says(page, expected, right):
    question = page.question
    assert [aims(question.scene, option.words) for option in question.options] == expected
    assert [option.words for option in question.options if option.is_right] == [right]


def test_the_other_answers_are_those_that_their_replies_praise():
    options = (each for page in (TOGETHER, EARLY, LAST_MOVE) for each in page.question.options)
    assert [each.words for each in options if each.is_right] == [
        *("Both win, or both lose", "$10", "No, just hit")
    ]


@pytest.mark.parametrize(
    ("request_", "chance", "error"),
    [
        ("apart", 2 * 0.12, 0.01),
        (f"still-in 10 | {EARLY.scene}", 1, 0),
        (f"still-in 500 | {EARLY.scene}", 0.47, 0.04),  # a fair walk of 1.14 bets a step
        (f"first-after stand | {LAST_MOVE.scene}", 0, 0),
        # An ace, a 2 or a 3 must come and win, or a 3 must tie with the dealer's 21.
        (f"first-after double | {LAST_MOVE.scene}", (0.77 + 0.85 + 1) / 13, 0.01),
        (f"first-after hit | {LAST_MOVE.question.scene}", 1, 0),
    ],
)
def test_chances_that_can_be_checked_on_paper(request_, chance, error):
    assert work_out(f"{TABLE}: {request_}").number == pytest.approx(chance, abs=error)


def test_the_chart_makes_the_moves_that_the_last_page_overrules():
    assert work_out("strip: best 10 8 v 7").words == "Stand"
    assert work_out("strip: best 7 4 v 6").words == "Double"


def test_a_picture_says_what_each_seat_ends_with_and_who_is_ahead(sit):
    player = learn(sit, "last-bet")
    player.press("Right", "Right")
    assert [player.element(f"seat.{number}").spoken for number in (0, 1)] == [
        "Bull: stack $900, bet $360. If all win, $1,260, ahead. If all lose, $540.",
        "You: stack $1,000, bet $100. If all win, $1,100. If all lose, $900, ahead.",
    ]
    assert player.element("ask.seat.1").spoken == "You: stack $1,000, still to bet."
    assert player.reads("seat.0.button") == "First" and "55%" in player.reads("seats.caption")
    player.press("Right", "Right", "Right")
    assert [player.reads(f"seat.{n}.won") for n in range(3)] == ["$1,200", "$1,080", "$1,280"]


def test_the_lesson_leads_to_a_tournament(sit):
    player = learn(sit, "last-bet")
    player.press(*["Right"] * 6)
    assert not player.sees("Play the hands")
    player.click("Play a tournament")
    assert isinstance(player.shell.top, SetUp)


@pytest.mark.parametrize(
    ("detour", "way"),
    [
        ((), "Back to the tournament"),
        (("courses", "course.basics", "courses", "course.tournaments"), "Play a tournament"),
    ],
)
def test_from_the_set_up_it_leads_back_to_the_same_set_up(sit, detour, way):
    player = sit(speed="instant")
    player.press("F10")
    set_up = player.shell.top
    player.click("lesson", *detour)
    player.press(*["Right"] * 6)
    player.click(way)
    assert player.shell.top is set_up
