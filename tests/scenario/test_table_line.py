import pytest

from game.model import table_rules
from tests.scenario.texts import WIN, played, record_of, records


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("STRIP, Decks=2, SOFT17=Hit", "strip decks=2 soft17=hit"),
        ("strip decks = 2;soft17 =hit\tmax-hands= 3,", "strip decks=2 soft17=hit max-hands=3"),
        ("strip,max-bet=2,000,decks=2", "strip max-bet=2000 decks=2"),
        ("strip, max-bet=$2,000.50, min-bet=7,50", "strip max-bet=2000.5 min-bet=7.5"),
        ("strip, max-bet=$ 2\xa0000,\xa0penetration=50 %", "strip max-bet=2000 penetration=50"),
        ("basic, hole–card=none, double=9–11", "basic hole-card=none double=9-11"),
        ("basic, double = 10 — 11, blackjack=6 : 5", "basic double=10-11 blackjack=6:5"),
        ('strip","decks=2","max-bet=2,000","",', "strip decks=2 max-bet=2000"),
        (',"strip",,max-bet=“2,000”;;', "strip max-bet=2000"),
        ("strip – decks=2 - soft17=hit", "strip decks=2 soft17=hit"),
    ],
)
def test_ordinary_forms_read_like_the_clean_one(written, clean):
    assert played(WIN, written).scenario.rules == table_rules(*clean.split())


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("vegas", "unknown table 'vegas'; expected house, basic"),
        ("decks=2", "unknown table"),
        ("strip, deck=2", "unknown rule 'deck'; expected KEY=VALUE"),
        ("strip, surrender", "expected no, yes, early or early-10"),
        ("strip, decks=2, 3", "expected 1 to 8"),
        ("strip, decks=-2", "expected 1 to 8"),
        ("strip, max-bet=10, 20", "expected dollars"),
        ("strip, hole-card=none", "cannot be combined"),
    ],
)
def test_a_mistake_is_named_with_its_line(written, message):
    assert record_of(WIN, written).message.startswith("bad table on line 1: ")
    assert message in record_of(WIN, written).message


def test_a_line_holds_until_the_next_and_inherits_nothing():
    scenario = f"#1\n{WIN}\n"
    text = f"{scenario}table: strip, decks=2\n{scenario * 2}table: strip\n{scenario}"
    assert [record.scenario.rules.decks for record in records(text)] == [1, 2, 2, 6]
