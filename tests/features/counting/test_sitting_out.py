"""Sitting a round out, leaving a shoe, and what the coach and Review say of a counter's bets."""

import csv
import re

import pytest

from game.__main__ import main
from game.analysis.questions import shoe_edge
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.ramps import Ramp
from game.model import parse_cards, table_rules
from game.odds.position import unseen_after
from tests.features.counting.test_count_keeper import SMALL
from tests.store.saves import WIN, nets, sql, win
from tests.window.audit import audit

STRIP = table_rules("strip")
OWLS_WIN = "10S 10H 9S 7H "  # with the player out
BOTH_WIN = "10S 10D 10H 9S 9D 7H "


def follow(player, ramp):
    BettingPlan(5000_00, Ramp.read(ramp), is_followed=True).save_in(player.lobby)
    player.tap("Z")


def with_owl(sit, cards, table="strip", **settings):
    player = sit(cards, table, **{"speed": "instant", **settings})
    player.click("Seats", "computers.1", "Done")
    return player


def at_plus_five(sit, cards, **settings):
    player = sit(SMALL + cards, "strip", speed="instant", **settings)
    player.press("5", *["Enter", "H", "H", "S"] * 3)
    return player


def remark(player):
    player.think()
    return " ".join(t.words for t in player.texts if t.id in ("bet-check.lead", "bet-check.reason"))


def review(player):
    for _ in range(6):
        player.think()
    player.press("F3")
    player.click("Tab: Review")
    player.think()
    audit(player)


def test_a_round_that_is_sat_out_is_counted_and_leaves_the_seat_and_the_last_bet(sit):
    player = with_owl(sit, BOTH_WIN + OWLS_WIN + BOTH_WIN, show_count=True)
    player.press("7", "Enter", "S", "V")
    assert player.result == "Dealer has 17. Owl wins this hand" and len(player.scene.cards) == 4
    assert player.bankroll == "$507.00" and player.sees("Running −5")
    assert player.control("deal").detail == "$7 again" and player.table.tally.rounds == 1
    audit(player)
    player.press("Enter", "S")
    assert nets(player.lobby) == [7_00, 7_00]


def test_the_buttons_come_with_other_players_and_a_new_shoe_only_with_a_shoe(sit):
    alone = sit("", "strip", speed="instant")
    alone.press("V")
    assert (
        not alone.sees("Sit out")
        and alone.sees("first add other players")
        and not alone.table.events
    )
    house = with_owl(sit, OWLS_WIN, "house")
    house.click("Sit out")
    assert house.sees("Owl wins this hand") and not house.sees("New shoe")


def test_nobody_sits_out_or_leaves_before_the_last_cards_are_seen(sit):
    player = with_owl(sit, OWLS_WIN, speed="normal")
    player.tap("V", "V")
    player.settle()
    assert len(player.table.view.seen) == 4
    player.tap("V", "L")
    player.settle()
    assert len(player.table.view.seen) > 7


def test_a_new_shoe_clears_the_count_and_is_still_there_after_a_restart(sit, tmp_path):
    player = with_owl(sit, OWLS_WIN, folder=tmp_path, show_count=True)
    assert not player.control("leave").enabled
    player.press("V")
    player.lobby.store.close()
    player = sit("", "strip", folder=tmp_path, speed="instant")
    assert player.sees("Running −2") and player.sees("Owl wins") and not player.lobby.store.notice
    player.press("L")
    assert player.sees("Running 0") and player.sees("312 left") and not player.scene.cards
    audit(player)
    player.lobby.store.close()
    player = sit("", "strip", folder=tmp_path)
    assert (player.table.view.seen, player.lobby.store.notice, player.bankroll) == (
        (),
        "",
        "$500.00",
    )


def test_a_shuffle_that_was_announced_comes_although_fewer_seats_play(sit):
    changes = "decks=1", "penetration=85"
    player = sit(BOTH_WIN * 3 + "2S 2D 2H 3S 3D 3H 4S 4D", "basic", *changes, speed="instant")
    player.click("Seats", "computers.1", "Done")
    while not player.shell.session.shuffles_next:
        player.press("V")
    assert not player.table.view.shuffle_due
    player.press("V")
    assert player.table.view.discards == 0


@pytest.mark.painted
@pytest.mark.parametrize(("others", "speed"), [(1, "normal"), (2, "instant"), (4, "instant")])
def test_a_split_in_a_round_that_is_sat_out_leaves_room_for_the_next_bet(sit, others, speed):
    cards = "8S " + "10D " * (others - 1) + "6H 8D " + "9D " * (others - 1) + "10C 8C 8H"
    player = sit(cards, "strip", "side-bets=yes", speed=speed)
    player.click("Seats", f"computers.{others}", "Done")
    player.press("2", "5")
    player.tap("V")
    assert not player.scene.waiting or speed == "instant"
    player.settle()
    assert len(player.scene.hands) == others + 3 and player.control("deal").detail == "$25"
    audit(player)
    player.press("L", "V", "Enter")
    assert player.table.opening_bankroll == 500_00 and 25_00 in [
        s.bet for s in player.table.view.spots
    ]


def test_the_quiz_comes_after_rounds_that_were_sat_out_too(sit):
    player = with_owl(sit, OWLS_WIN * 6, count_quiz=True)
    player.press(*"V" * 6)
    assert player.sees("Give the count") and len(player.table.view.seen) == 20
    audit(player)


def test_sitting_out_is_graded_against_the_plan(sit):
    player = with_owl(sit, OWLS_WIN + BOTH_WIN + OWLS_WIN, show_count=True)
    follow(player, "0,1:20")
    assert player.sees("Your plan sits out")
    player.press("V")
    assert remark(player) == ""
    player.press("1", "0", "0", "Enter", "S")
    edge = shoe_edge(STRIP, unseen_after(STRIP, (10, 10, 9, 7))).value
    cost = re.fullmatch(
        r"Your plan was to sit out at −1\. Betting \$100 costs \$(.*), on average\.", remark(player)
    )
    assert float(cost[1]) == pytest.approx(100 * edge, abs=0.02)
    audit(player)
    follow(player, "20")
    player.press("V")
    assert remark(player).startswith("Your plan was to bet $20 at −1. Sitting out saves $0.1")
    review(player)
    assert player.reads("bets") == "33%"
    assert f"Too high: 1, which cost ${cost[1]}" in player.reads("bets.words")
    assert "Too low: 1, which saved $0.1" in player.reads("bets.words")


def amount_in(words, pattern):
    """The amount that stands where the pattern has an X."""
    return float(re.fullmatch(re.escape(pattern).replace("X", r"([\d.]+)"), words)[1])


def worth_at_plus_five(dollars):
    """What a bet wins after the small cards, by the exact engine."""
    unseen = unseen_after(STRIP, [card.value for card in parse_cards(SMALL)])
    return pytest.approx(-dollars * shoe_edge(STRIP, unseen).value, rel=0.05)


@pytest.mark.parametrize(
    ("bet", "words"),
    [
        ("5", "Betting $5 costs $X, on average."),
        ("90", "Betting $90 risks $10 more, to gain $X on average."),
    ],
)
def test_a_bet_off_the_plan_at_a_good_count_costs_money_or_risk(sit, bet, words):
    player = at_plus_five(sit, WIN)
    follow(player, "5,1:20,4:80")
    player.press(*bet, "Enter")
    assert amount_in(
        remark(player), f"Your plan was to bet $80 at +5. {words}"
    ) == worth_at_plus_five(abs(80 - int(bet)))
    player.press("E")
    habit, plan = map(float, re.findall(r"\$([\d.]+) an hour", player.reads("habit")))
    assert (habit > plan) == (bet == "90")
    audit(player)


def test_with_no_bet_to_repeat_the_coach_is_still_heard_and_nobody_is_told_to_bet(sit):
    player = with_owl(sit, BOTH_WIN + OWLS_WIN * 2)
    follow(player, "20")
    player.press("5", "Enter", "S", "O", "Delete", "V")
    assert player.control("deal").refusal and "Sitting out saves" in remark(player)
    follow(player, "0,9:20")
    player.press("V")
    assert player.reads("hint") == "Place a bet, or press Sit out to watch this round."


def test_the_last_bet_outlasts_sitting_out_leaving_and_a_restart(sit, tmp_path):
    player = with_owl(sit, BOTH_WIN, folder=tmp_path)
    player.press("7", "Enter", "S")
    for key in "VL":
        player.press(key)
        player.lobby.store.close()
        player = sit("", "strip", folder=tmp_path, speed="instant")
        assert player.control("deal").detail == "$7 again"


def test_the_bet_is_not_faulted_by_a_quiet_coach_or_for_a_lack_of_money(sit):
    player = at_plus_five(sit, WIN * 2, coach="off")
    follow(player, "5,1:900")
    player.press("5", "Enter", "S")
    assert remark(player) == ""
    player.press("C", "Z")
    assert remark(player).startswith("Your plan was to bet $515 at +5.")
    player.press("A", "Enter")
    assert remark(player) == ""


def test_leaving_is_pointed_out_only_where_the_plan_bets_more_than_on_a_fresh_shoe(sit):
    player = at_plus_five(sit, OWLS_WIN * 2)
    player.click("Seats", "computers.1", "Done")
    follow(player, "0,1:20,4:80")
    player.press("L")
    words = "Your plan was to bet $80 at +5. Leaving costs $X, on that round alone."
    assert amount_in(remark(player), words) == worth_at_plus_five(80)
    player.press("V")
    assert remark(player) == ""
    player.press("L")
    assert remark(player) == ""
    review(player)
    assert player.reads("bets.words").endswith("You left 1 good shoe.")


def test_history_and_its_csv_give_the_count_before_each_round(sit, tmp_path, capsys):
    player = at_plus_five(sit, WIN, folder=tmp_path, show_count=True, rounding="nearest")
    follow(player, "5,4:80")
    player.press("Enter", "S", "F3")
    counts = [player.reads(f"round.{n}.where").split("  ·  ")[1] for n in (1, 2, 3, 4)]
    assert counts == ["Count 0", "Count +2", "Count +4", "Count +5"]  # 10 / 6, 20 / 5.5, 30 / 5.5
    assert player.reads("chosen.note") == "Dealt at Hi-Lo +5; plan: $80"
    audit(player)
    main(["history", "--csv", "--data-dir", str(tmp_path)])
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert [(row["count"], row["planned_bet"]) for row in rows] == [
        ("0", ""),
        ("2", ""),
        ("4", ""),
        ("5", "80"),
    ]
    assert sql(tmp_path, "SELECT counted FROM rounds")[-1] == ("hi-lo none 5 8000 half/nearest",)


def test_an_export_from_before_the_counts_columns_may_be_replaced(tmp_path):
    win(tmp_path)
    path = tmp_path / "rounds.csv"
    header = "time,table,bet,net,bankroll,game,cards,moves,rules,spots,side_bets,side_net,others"
    path.write_text(f"{header}\n", "utf-8-sig", newline="\r\n")
    assert main(["history", "--csv", "--data-dir", str(tmp_path), "-o", str(path)]) == 0
    assert path.read_text("utf-8-sig").startswith(f"{header},count,count_system,planned_bet\n")
