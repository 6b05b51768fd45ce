import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model import InvalidInput
from game.model.money import dollars, parse_money, plain_dollars, short_dollars
from tests.model.rounds import quick


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("10", 1000),
        ("$10", 1000),
        (" $ 10 ", 1000),
        ("10.00", 1000),
        ("8.20", 820),
        ("7.5", 750),
        ("7,50", 750),
        (".05", 5),
        ("1,000", 1000_00),
        ("1,000.50", 1000_50),
        ("1.000,50", 1000_50),
        ("1,000,000,000", 1_000_000_000_00),
    ],
)
def test_amounts_are_read_as_whole_cents(text, cents):
    assert parse_money(text) == cents


@pytest.mark.parametrize(
    "text",
    ["", "$", ".", "ten", "-5", "nan", "inf", "1e3", "1_000", "1.000", "7.505", "1,00,0", "9" * 99],
)
def test_anything_else_is_refused(text):
    with pytest.raises(InvalidInput):
        parse_money(text)


@pytest.mark.parametrize(
    ("cents", "written"),
    [
        (0, ("$0.00", "$0", "0")),
        (5, ("$0.05", "$0.05", "0.05")),
        (-750, ("-$7.50", "-$7.50", "-7.5")),
        (1500_00, ("$1,500.00", "$1,500", "1500")),
    ],
)
def test_amounts_are_written_in_three_ways(cents, written):
    assert (dollars(cents), short_dollars(cents), plain_dollars(cents)) == written


@quick
@given(st.integers(0, 10**15))
def test_what_is_written_reads_back(cents):
    for write in (dollars, short_dollars, plain_dollars):
        assert parse_money(write(cents)) == cents
