from hypothesis import given, settings
from hypothesis import strategies as st

from game.model import Table
from game.model import events as ev
from game.scenario.writing import write_scenario
from tests.model.rounds import only, play_round, quick
from tests.scenario.texts import WIN, records, results

PIECES = ["\n#1\n10 ", "\n", "\r", "#", "//", "table:", "house", ",", '"', "$", ".", "0", "10", "²"]
PIECES += [" pAS", " dAS", " p2H", " d2H", " pKD", " dKD", " hit", " stand", " split", "\0", WIN]


@quick
@given(st.integers(), st.integers(5_00, 500_00), st.integers(0, 3), st.text(max_size=20))
def test_a_round_written_as_a_scenario_replays_the_same(seed, bet, hits, title):
    events = play_round(Table(seed=seed), bet, hits)
    (replay,) = records(write_scenario("1", title, events))
    assert replay.net == only(ev.RoundSettled, events).net
    assert replay.events[:-1] == events[:-1]  # the last holds the bankroll
    assert replay.warnings == ()


@settings(quick, max_examples=200)
@given(st.sampled_from([b"", b"#1\n", b"#1\n10 ", b"\xff\xfe", b"\0\0\xfe\xff"]), st.binary())
def test_arbitrary_bytes_never_crash_the_reader(start, rest):
    "\n".join(results(start + rest)).encode()


@settings(quick, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_nonsense_never_costs_the_next_scenario(pieces):
    assert results(f"{''.join(pieces)}\ntable: house\n#9\n{WIN}")[-1] == "#9-Player-10"
