from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from game.model import events as ev
from game.model.spots import in_order, players
from game.scenario.decoding import NotScenarios
from game.scenario.table_line import parse_table_line
from game.scenario.writing import write_scenario, write_table_line
from tests.model.random_play import games, rule_sets
from tests.model.rounds import cards_shown, only, quick
from tests.scenario.texts import WIN, records, results

PIECES = ["\n#1\n10 ", "\n", "\r", "#", "//", "table:", "house", ",", '"', "$", ".", "0", "10", "²"]
PIECES += [" pAS", " dAS", " p2H", " d2H", " pKD", " dKD", " hit", " stand", " split", "\0", WIN]
PIECES += ["\ntable: strip", "\ntable: european", " decks", "=", "–", " double", " insure", "\x0b"]
PIECES += ["\ntable: harbour", " / ", "/", " pairs", " 21+3", "=5", " decline", " surrender"]


@quick
@given(games, st.text(max_size=20))
def test_a_round_written_as_a_scenario_replays_the_same(game, title):
    def endings(events):
        kinds = ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled
        settled = (e for e in ev.without_computers(events) if isinstance(e, kinds))
        return [
            (type(e), e.seat.number, e.stake, e.net, getattr(e, "outcome", "")) for e in settled
        ]

    for before, events, after in game.rounds():
        rules, spots = before.rules, players(in_order(after.spots))
        text = f"{write_table_line(rules)}\n{write_scenario('1', title, rules, spots, events)}"
        (replay,) = records(text)
        assert replay.net == only(ev.RoundSettled, events).net
        assert endings(replay.events) == endings(events)
        shown = cards_shown(replay.events)  # the dealer may have drawn on for computer players
        assert shown == cards_shown(ev.without_computers(events))[: len(shown)]
        assert len(shown) == len(cards_shown(events)) or len(spots) < len(after.spots)
        assert replay.warnings == ()


@quick
@given(rule_sets())
def test_a_written_table_line_reads_back(rules):
    assert parse_table_line(write_table_line(rules)) == rules


@settings(quick, max_examples=200)
@given(st.sampled_from([b"", b"#1\n", b"#1\n10 ", b"\xff\xfe", b"\0\0\xfe\xff"]), st.binary())
def test_arbitrary_bytes_never_crash_the_reader(start, rest):
    with suppress(NotScenarios):
        "\n".join(results(start + rest)).encode()


@settings(quick, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_nonsense_never_costs_the_next_scenario(pieces):
    assert results(f"#0\n{''.join(pieces)}\ntable: house\n#9\n{WIN}")[-1] == "#9-Player-10"
