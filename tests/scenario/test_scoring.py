from dataclasses import astuple

import pytest

import game.scenario
from game.scenario import score_file
from tests.scenario.texts import DATA, LOSS, ROOT, WIN, records, results


@pytest.mark.parametrize("path", [*sorted(DATA.glob("*.in")), ROOT / "test.in"])
def test_files_give_the_results_that_the_rules_call_for(path):
    expected = (DATA / path.name).with_suffix(".out").read_text().splitlines()
    assert results(path.read_bytes()) == expected
    assert not any(record.warnings for record in records(path.read_bytes()))


def test_the_casino_losses_have_the_right_size():
    rounds = records((DATA / "casino.in").read_bytes())
    losses = {int(round_.scenario.id): -round_.net for round_ in rounds if round_.net < 0}
    assert losses == {2: 2000, 4: 1000, 7: 2000, 13: 750, 16: 1000, 17: 2000, 21: 1000}


def test_the_public_names():
    assert game.scenario.__all__ == ["narrate", "score_file"]


def test_score_file_yields_small_records(tmp_path):
    path = tmp_path / "a.in"
    path.write_text(f"#01\n{WIN}\n#2\n{LOSS}\n{LOSS}\n#3\n10")
    scores = score_file(str(path))
    assert astuple(next(scores)) == ("01", "Player", 1000, None)
    assert astuple(next(scores)) == ("2", "Dealer", -1000, None)
    stray, error = scores
    assert (stray.id, stray.result, stray.net) == (None, "Error", None)
    assert (error.id, error.result, error.net) == ("3", "Error", None)
    assert "too few cards" in error.error
