import pytest

from game.model import table_rules
from game.model.spots import alone
from game.scenario.writing import write_scenario, write_table_line
from tests.model.rounds import dealt
from tests.scenario.texts import DATA, played, records, results


def written(round_, number="1", title=""):
    scenario = round_.scenario
    return write_scenario(number, title, scenario.rules, scenario.spots, round_.events)


@pytest.mark.parametrize(
    ("table", "line"),
    [
        ("harbour", "10 pairs=5 / 25, p10H, p06S, d07C, p10S, p05D, stand, double, p09H, d10D"),
        ("strip", "10 / 10, p10H, p09S, d01C, p10S, p09D, d13D, decline, insure"),
        ("strip", "10 / 10, p10H, p09S, d01C, p10S, p09D, d13D, insure"),
        (
            "strip, surrender=early",
            "10 / 10, p10H, p09S, d10C, p10S, p07D, d01D, decline, surrender",
        ),
        # The aces end by themselves, so a stand after them would end the second spot.
        ("strip", "10 / 10, p01H, p09S, d07C, p01S, p02D, d13D, split, p05C, p01D, p09C"),
    ],
)
def test_only_the_stands_and_declines_that_are_needed_are_written(table, line):
    assert written(played(line, table)) == f"#1\n{line}\n"


def test_a_round_is_written_in_the_clean_form():
    round_ = played("$1,000.5 pah dks p6h d4s hit p2c d3s")
    assert written(round_, "07", "Two\nlines") == (
        "#07 - Two lines\n1000.50, p01H, d13S, p06H, d04S, p02C, d03S\n"
    )


def test_clean_casino_scenarios_are_written_as_they_were_read():
    text = (DATA / "casino.in").read_text()
    for round_ in records(text):
        assert written(round_, round_.scenario.id, round_.scenario.title) in text


def test_aces_that_the_bankroll_could_not_resplit_replay_the_same():
    table, events = dealt("strip resplit-aces=yes bankroll=20", "AS 7H AD KH AC 9S", "split")
    rules = table.view.rules
    text = f"{write_table_line(rules)}\n{write_scenario('1', '', rules, alone(1000), events)}"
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
