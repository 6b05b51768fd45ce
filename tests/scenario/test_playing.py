import pytest

from game.model import Move, parse_cards
from game.model.rules import HOUSE
from game.scenario.writing import write_scenario
from tests.scenario.texts import WIN, played, record_of

DEAL = "10 p5H d10S p6H d4S"  # 11 against 14
BOTH_HIT = f"{DEAL} p9H d3S"  # 20 against 17


def test_a_played_scenario_keeps_its_round():
    round_ = played(BOTH_HIT)
    assert (round_.scenario.rules, round_.scenario.bet, round_.net) == (HOUSE, 1000, 1000)
    assert round_.cards == parse_cards("5H 10S 6H 4S 9H 3S")
    assert round_.moves == (Move.HIT, Move.STAND)


@pytest.mark.parametrize(
    "line",
    [
        f"{DEAL} HIT p9H d3S",
        f"{DEAL} p9H stand d3S",
        f"{DEAL} hit p9H stand hit d3S",
        f"{DEAL} p9H stand stand d3S stand",
        "10 p5H stand d10S p6H d4S p9H d3S",
    ],
)
def test_hit_and_stand_may_be_spelled_out(line):
    assert played(line).events == played(BOTH_HIT).events
    assert played(line).warnings == ()


def test_a_hit_that_could_be_a_slip_is_the_dealers_with_a_warning():
    round_ = played(f"{DEAL} p9H hit d3S")
    assert round_.events == played(BOTH_HIT).events
    assert "d03S was read as the dealer's" in round_.warnings[0]


@pytest.mark.parametrize(
    ("line", "wrong", "expected"),
    [
        ("10", "too few cards", "player"),
        ("10 pAH d9S pKH", "too few cards", "dealer's hole card"),
        (DEAL, "too few cards", "dealer's hit card"),
        (f"{WIN} hit", "too few cards", "player's hit card"),
        ("10 d5H p10S p6H d4S", "d05H is for the wrong side", "player"),
        ("10 p5H d10S p6H p4S", "p04S is for the wrong side", "dealer"),
        (f"{DEAL} stand p9H", "p09H is for the wrong side", "dealer"),
        (f"{DEAL} d2S p9H", "p09H is for the wrong side", "dealer"),
        (f"{WIN} hit d2S", "d02S is for the wrong side", "player"),
        ("10 p5H d10S hit p6H d9S", "hit is not allowed", "player"),
        (f"{DEAL} hit hit p9H d3S", "hit is not allowed", "player"),
        (f"{DEAL} hit stand p9H d3S", "stand is not allowed", "player"),
        *(
            (f"{DEAL} {word} p9H d3S", f"{word} is not allowed", "hit or stand")
            for word in ("double", "split", "surrender", "insure")
        ),
    ],
)
def test_an_error_says_what_is_wrong_and_what_was_expected(line, wrong, expected):
    first_half, second_half = record_of(line).message.split("; expected ")
    assert wrong in first_half
    assert expected in second_half


@pytest.mark.parametrize(
    ("line", "net", "warning"),
    [
        (f"{WIN} d2S", 1000, "left over after the round ended: d02S"),
        (f"{WIN} stand p2S", 1000, "left over after the round ended: p02S"),
        ("10 pAH d5S pKH d6S hit p2S", 1500, "ended: hit, p02S"),
        ("10 pKH d5S pQH d6S pJH dKS", -1000, "ended: d13S"),
        (WIN + " d2S" * 8, 1000, "and 3 more"),
        ("10 pKH dKH pKH d9S", 1000, "3 copies of KH"),
    ],
)
def test_a_warning_leaves_the_result_standing(line, net, warning):
    round_ = played(line)
    (found,) = round_.warnings
    assert round_.net == net
    assert warning in found


def test_a_round_is_written_in_the_clean_form():
    events = played("$1,000.5 pah dks p6h d4s hit p2c d3s").events
    assert write_scenario("07", "Two\nlines", events) == (
        "#07 - Two lines\n1000.50, p01H, d13S, p06H, d04S, p02C, d03S\n"
    )
