"""Bets for several spots, and side bets, as people write them."""

import pytest

from tests.scenario.texts import DATA, WIN, record_of, records, results

CARDS = "p10H, p06S, d07C, p10S, p05D, stand, double, p09H, d10D"  # +$30 +$10 +$50
WON = ["#12-Player-90"]


def test_rounds_that_a_separate_program_scored():
    text = (DATA / "spots.in").read_text()
    assert results(text) == (DATA / "spots.out").read_text().split()
    for round_ in records(text):
        assert (round_.net, round_.warnings) == (round(100 * float(round_.scenario.title[4:])), ())


@pytest.mark.parametrize(
    "text",
    [
        f"#12\n10 pairs=5 / 25, {CARDS}",
        f"#12\n$10.00, PAIRS = $5/$25; {CARDS}",
        f"#12\n10\tpairs=5,00\t/\t25\t{CARDS}",
        f'#12\n"10","pairs=5","/","25",{CARDS},,',
        f"#12\n10\xa0pairs=5\xa0/\xa025 {CARDS} // a comment",
        f"#12\n10 pairs=5 /\n25, {CARDS}",
        f"#12\n10\npairs=5\n/ 25\n{CARDS}",
        f"#12 - Two spots\x0b10 pairs=5 / 25\x0b{CARDS}",
        f"#12 - Two spots, 10 pairs=5 / 25, {CARDS}",
        f"#12,Two spots,10,pairs=5,/,25,{CARDS.replace(' ', '')}",
        f'"#12";"A pair / a double";"10 pairs=5 / 25";{CARDS}',
    ],
)
def test_ordinary_forms_read_like_the_clean_one(text):
    assert results(f"table: harbour\n{text}\n") == WON


@pytest.mark.parametrize("bets", ["10 21+3=5", "10,21+3=5", "10\n21+3=5", "10 21+3 = 5"])
def test_the_name_21_plus_3_is_not_taken_for_an_amount(bets):
    assert record_of(f"{bets}, p09H, d10H, p11H, d10C", "harbour").net == 190_00


@pytest.mark.parametrize(
    ("bets", "message"),
    [
        ("10 / 10 / 10 / 10", "bets for 4 spots; expected at most 3"),
        ("10 /", "a bet is missing"),
        ("pairs=5", "a bet is missing"),
        ("10 pairs=", "a bet is missing"),
        ("10 pairs 5", "a side bet has no =; expected pairs=5 or 21+3=5"),
        ("10 lucky=5", "unknown side bet 'lucky'"),
        ("10 pairs=1.000", "ambiguous"),
        ("10 pairs=11", "at most its main bet, $10"),
        ("10 pairs=0.99", "at least $1"),
        ("10 pairs=1 pairs=1", "once each"),
        (
            "10 / 9",
            "the bets 10 / 9 are outside the table's limits. Spot 2: the minimum bet is $10",
        ),
    ],
)
def test_a_mistake_in_the_bets_is_named(bets, message):
    assert message in record_of(f"{bets}, {CARDS}", "harbour").message


def test_a_dealers_card_stands_every_spot_that_is_left():
    round_ = record_of("5 / 5 / 5, p10H, p10S, p10D, d06C, p09H, p09S, p09D, d10C, hit, d13H")
    assert (round_.net, len(round_.warnings)) == (15_00, 1)


@pytest.mark.parametrize("title", ["Split 8/8", "A/8", "10/6", "Hit / stand", "Case 1 / 2"])
@pytest.mark.parametrize("mark", [",", ", ", ";", "\t"])
def test_a_slash_in_a_rows_title_is_not_a_second_spot(title, mark):
    assert results(mark.join(["#1", title, *WIN.split(", ")])) == ["#1-Player-10"]
