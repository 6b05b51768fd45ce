import pytest

from game.features.replays.scenario_file import ScenarioFile
from game.model import BlackjackError, table_rules
from game.text.rules import felt_lines
from tests.window.audit import audit


def test_the_lettering_follows_the_rules():
    assert felt_lines(table_rules("downtown", "blackjack=6:5")) == (
        "BLACKJACK PAYS 6 TO 5",
        "DEALER HITS SOFT 17",
        "INSURANCE PAYS 2 TO 1",
    )
    assert felt_lines(table_rules("house"))[-1] == "FIVE CARDS WIN FOR EITHER SIDE"
    assert felt_lines(table_rules("basic"))[-1] == "HIT OR STAND"


def test_a_scenario_file_is_watched_with_next_previous_and_replay(sit, tmp_path):
    path = tmp_path / "cases.in"
    path.write_text(
        "#1 - Nineteen\n10, p10S, d10H, p09S, d07H\n"
        f"#2 - {'A very long title ' * 50}\n10, p10S, d10H\n"
        "table: strip\n#3 - A double\n10, p06S, d10H, p05S, d07H, double, p10D, p02C\n"
    )
    player = sit(scenario=path)
    player.settle()
    assert player.sees("#1 - Nineteen")
    assert player.sees("You win $10 Your 19 beats 17") and player.sees("1 of 3 #1-Player-10")
    audit(player)
    player.press("Space")
    assert player.sees("2 of 3 #2-Error")
    assert player.sees("Line 4: too few cards")
    audit(player)
    player.click("Next")
    assert player.sees("You win $20 Your 21 beats 17")
    assert player.sees("Warning: left over")
    assert not player.control("Next").enabled
    player.tap("R")
    assert not player.sees("beats")
    player.settle()
    assert player.narration.count("Player DOUBLES for another $10") == 2
    player.press("Left", "Left")
    assert player.sees("#1 - Nineteen")


def test_the_list_of_cases_jumps_to_any_one(sit, tmp_path):
    path = tmp_path / "many.in"
    path.write_text(
        "".join(f"#{n} - Case {n}\n10, p10S, d10H, p09S, d07H\n" for n in range(1, 4001))
    )
    player = sit(scenario=path, speed="instant")
    assert player.sees("or more")
    player.press("L")
    audit(player)
    player.click("case.6")
    assert player.sees("6 of 4,000 #6-Player-10")
    player.press("L", "End", "Up", "Enter")
    assert player.sees("#3999 - Case 3999")


@pytest.mark.parametrize(
    ("name", "reason"), [("missing", "cannot read"), ("empty", "no scenarios")]
)
def test_a_scenario_file_with_nothing_to_show_is_refused(tmp_path, name, reason):
    (tmp_path / "empty").touch()
    with pytest.raises(BlackjackError, match=reason):
        ScenarioFile(tmp_path / name, table_rules())
