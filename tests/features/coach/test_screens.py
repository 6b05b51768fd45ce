"""Dollar values here are the reference files' values times the bet."""

import pytest

from game.analysis.analyst import NoAnswer
from game.features.coach.settings import coach_mode
from tests.odds.test_references import rows
from tests.store.saves import peek
from tests.window.audit import audit

HOUSE = {(row["up"], row["hand"]): row for row in rows("house_rules_ev.csv")}
THIRTEEN = "10S KH 3D 7C 2H"


def gain_from_hitting(up, hand):
    return float(HOUSE[up, hand]["hit"]) - float(HOUSE[up, hand]["stand"])


def test_before_the_move_a_plain_line_opens_to_the_figures(sit):
    player = sit("2C KH 3H 7C 4S 6D", coach="before")
    player.press("3", "5", "Enter", "H", "H")
    player.think()
    assert player.coach == "Hit. A fifth card wins unless it busts."
    assert [c.label for c in player.controls if c.glows and c.id.startswith("move.")] == ["Hit"]
    assert not any("$" in control.label + control.detail for control in player.controls)
    audit(player)
    player.press("Enter")
    assert len(player.table.view.hands[0].cards) == 4
    player.click("coach.figures")
    assert (player.reads("value.hit"), player.reads("value.stand")) == ("−$5.13", "−$19.81")
    assert player.sees("Hit: $14.68 better")
    assert player.sees("A fifth card wins at once 43% of the time")  # (20 − 16/43) / 46
    audit(player)


def test_the_hint_button_advises_without_changing_the_mode(sit):
    player = sit(THIRTEEN, coach="off")
    assert not player.control("Hint").enabled
    player.press("5", "Enter")
    player.click("Hint")
    player.think()
    assert player.coach == "Hit. Standing loses too often, so take the risk."
    assert coach_mode(player.lobby) == "off"


def test_after_the_move_only_a_cost_gets_a_note(sit):
    player = sit(THIRTEEN + " " + THIRTEEN)
    player.press("1", "0", "0", "Enter")
    player.think()
    assert not player.coach
    player.press("H")
    player.think()
    assert not player.coach
    player.press("S")
    player.think()
    stand, hit = (round(10_000 * float(HOUSE["10", "2 3 10"][move])) for move in ("stand", "hit"))
    assert player.coach.startswith("Hitting 15 against a 10 is better on average.")
    audit(player)
    player.press("E")
    assert player.sees(f"Hitting was ${(hit - stand) / 100:.2f} better than standing, on average")
    player.press("E", "Enter")
    assert not player.coach


def test_a_cost_under_one_percent_is_passed_over(sit):
    player = sit("10S KH 6D 7C", "strip", "surrender=no")  # hitting is 0.6% better
    player.press("1", "0", "0", "Enter", "S")
    player.think()
    assert not player.coach


def test_following_the_chart_is_no_mistake(sit):
    player = sit("7S KH 7D 9C 2H", coach="before")  # the chart hits 14, but two 7s stand
    assert gain_from_hitting("10", "7 7") < 0
    player.press("1", "0", "Enter")
    player.think()
    assert player.coach == "Stand. It is so close that hitting, as the chart says, is fine too."
    player.press("H", "S")
    player.think()
    query = "SELECT move, best_move, mistake FROM decisions WHERE number = 0"
    assert peek(player.lobby, query) == [("hit", "stand", 0)]


def test_only_affordable_moves_are_compared(sit):
    player = sit("6S 6H 5D 7C", "strip", coach="before")
    player.press("A", "Enter")
    player.think()
    assert player.control("Hit").glows
    player.press("E")
    assert player.sees("Stand") and not player.sees("Double")


def test_a_late_answer_is_never_shown_for_another_hand(sit):
    player = sit("2S KH 3D 7C KS", coach="before")
    player.press("5", "Enter")
    analyst = player.shell.analyst
    about_five = analyst.asked
    player.press("H")
    analyst.answer(about_five)
    player.settle()
    assert not player.coach
    assert not player.control("Hit").glows


def test_the_modes_explain_themselves_and_the_choice_is_remembered(sit, tmp_path):
    player = sit(THIRTEEN, folder=tmp_path)
    player.press("C")
    assert player.sees("The coach tells you the best move every time")
    player.click("Coach")
    assert player.control("Before I move").chosen
    audit(player)
    player.click("Only when I ask", "Close")
    player.press("5", "Enter", "S")
    player.think()
    assert not player.coach
    player.lobby.store.close()
    assert coach_mode(sit(folder=tmp_path).lobby) == "off"


def test_values_that_a_crash_left_out_are_filled_in_whatever_the_mode(sit, tmp_path):
    first = sit(THIRTEEN, folder=tmp_path, coach="off")
    first.press("1", "0", "Enter", "S")
    first.lobby.store.close()
    player = sit(folder=tmp_path)
    player.think()
    query = "SELECT move, value, best_move, best_value, mistake, edge FROM decisions, rounds"
    stand, hit = (1000 * float(HOUSE["10", "3 10"][move]) for move in ("stand", "hit"))
    (row,) = peek(player.lobby, query)
    assert row == pytest.approx(("stand", stand, "hit", hit, 1, 0.015318356037))


@pytest.mark.parametrize("keys", ["", "N", "NP", "NPD"])
def test_the_coach_covers_nothing_at_a_casino_table(sit, keys):
    player = sit("8S AH 8D 7C 3H 9C 8H", "strip", "bankroll=5000", coach="before")
    player.press(*"1000", "Enter", *keys)
    player.think()
    assert player.coach
    audit(player)


def test_the_note_is_still_there_when_the_round_is_resumed(sit, tmp_path):
    first = sit("10S 6H 3D 7C 2H", folder=tmp_path)
    first.press("5", "Enter", "H")
    first.lobby.store.close()
    player = sit(folder=tmp_path)
    player.think()
    assert player.coach.startswith("Standing on 13 against a 6 is better on average.")


def test_a_hand_that_cannot_be_worked_out_is_not_left_pending(sit):
    player = sit(THIRTEEN, coach="before")
    player.press("5", "Enter")
    for question in player.shell.analyst.asked:
        player.shell.analyst._file(question, NoAnswer.FAILED)
    player.press("Z")
    assert player.sees("The coach could not work this hand out.")
