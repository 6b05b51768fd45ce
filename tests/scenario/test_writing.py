import pytest

from game.model import table_rules
from game.scenario.writing import write_scenario, write_table_line
from tests.model.rounds import dealt
from tests.scenario.texts import DATA, played, records, results


def test_a_round_is_written_in_the_clean_form():
    events = played("$1,000.5 pah dks p6h d4s hit p2c d3s").events
    assert write_scenario("07", "Two\nlines", events) == (
        "#07 - Two lines\n1000.50, p01H, d13S, p06H, d04S, p02C, d03S\n"
    )


def test_clean_casino_scenarios_are_written_as_they_were_read():
    text = (DATA / "casino.in").read_text()
    for round_ in records(text):
        assert write_scenario(round_.scenario.id, round_.scenario.title, round_.events) in text


def test_aces_that_the_bankroll_could_not_resplit_replay_the_same():
    table, events = dealt("strip resplit-aces=yes bankroll=20", "AS 7H AD KH AC 9S", "split")
    text = f"{write_table_line(table.view.rules)}\n{write_scenario('1', '', events)}"
    assert results(text) == ["#1-Push"]


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("house", "table: house"),
        ("strip decks=2 max-bet=2,000.50", "table: strip, decks=2, max-bet=2000.5"),
        ("strip decks=2 penetration=65 soft17=hit", "table: downtown, surrender=yes"),
        ("european max-bet=no", "table: european, max-bet=no"),
    ],
)
def test_the_table_line_starts_from_the_nearest_table(words, line):
    assert write_table_line(table_rules(*words.split())) == line
