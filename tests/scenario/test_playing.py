import pytest

from game.model import Move, parse_cards
from game.model.rule_keys import HOUSE
from game.model.spots import alone
from tests.scenario.texts import WIN, WINNING_CARDS, played, record_of

DEAL = "10 p5H d10S p6H d4S"  # 11 against 14
BOTH_HIT = f"{DEAL} p9H d3S"  # 20 against 17
EIGHTS = "10 p8H d7S p8D dKC split"  # against 17


def test_a_played_scenario_keeps_its_round():
    round_ = played(BOTH_HIT)
    assert (round_.scenario.rules, round_.scenario.spots, round_.net) == (HOUSE, alone(1000), 1000)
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


@pytest.mark.parametrize(
    ("line", "same"),
    [
        (f"{EIGHTS} p3C double p10S stand p10H", f"{EIGHTS} p3C double p10S p10H"),
        (f"{EIGHTS} stand p9C stand stand p10H stand", f"{EIGHTS} p9C stand p10H"),
        (f"{EIGHTS} p5C hit pKS stand p10H", f"{EIGHTS} p5C pKS p10H"),
        ("10 pKH dAS p9H d7S stand", "10 pKH dAS p9H d7S"),
        ("10 pKH dAS p5H d7S hit p4C", "10 pKH dAS p5H d7S p4C"),
    ],
)
def test_needless_words_change_nothing_at_a_casino_table(line, same):
    assert played(line, "strip").events == played(same, "strip").events
    assert played(line, "strip").warnings == ()


def test_insurance_that_is_left_out_is_declined():
    assert played("10 pKH dAS p6H d7S surrender", "strip").moves == (Move.DECLINE, Move.SURRENDER)


def test_there_is_money_for_insurance_and_four_doubled_hands():
    hands = "split p8C split p8S split" + " p3C double p9C" * 4
    line = f"1,000 p8H dAS p8D d6C insure {hands}"
    assert played(line, "strip, bankroll=5").net == 8000_00 - 500_00


@pytest.mark.parametrize(
    ("table", "line", "message"),
    [
        ("strip", f"1000.01 {WINNING_CARDS}", "maximum bet is $1,000"),
        ("strip", f"{WIN} insure", "(insurance is not on offer); expected hit or stand or double"),
        ("strip", f"{DEAL} p2C double p3C", "only on two cards); expected hit or stand"),
        ("strip", f"{DEAL} double", "too few cards"),
        ("strip", f"{EIGHTS} p9C d5S", "d05S is for the wrong side"),
        ("european", "10 p5H d9S p6H hit d5S d5H", "d05S is for the wrong side"),
        (
            "strip, resplit-aces=yes",
            "10 pAH d7S pAD dKC split pAC p5H",
            "(a split ace gets only one card); expected stand or split",
        ),
    ],
)
def test_an_error_at_a_casino_table_gives_the_reason(table, line, message):
    assert message in record_of(line, table).message


@pytest.mark.parametrize(("decks", "warnings"), [(2, 1), (3, 0)])
def test_copies_are_counted_against_the_tables_shoe(decks, warnings):
    assert len(played("10 pKH dKH pKH d9S", f"basic, decks={decks}").warnings) == warnings
