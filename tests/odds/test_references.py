"""The engine against figures from other programs; data/README.md names them."""

import csv
from pathlib import Path

import pytest

from game.model import table_rules
from game.odds import house_edge, move_values
from game.odds.position import unseen_after

CLOSE = {"abs": 1e-9, "rel": 0}


def rows(name):
    with (Path(__file__).parent / "data" / name).open() as file:
        return list(csv.DictReader(file))


def casino(decks, h17="0", *changes):
    soft17 = "hit" if h17 == "1" else "stand"
    return table_rules(
        "strip", f"decks={decks}", f"soft17={soft17}", "surrender=no", "insurance=no", *changes
    )


def expected_values(row, hands=4):
    values = {move: float(row[move]) for move in ("stand", "hit", "double") if row.get(move)}
    if row.get("split2_cdz"):
        values["split"] = max(float(row[f"split{most}_cdz"]) for most in (2, hands))
    return values


def test_every_decision_at_the_house_table():
    rules = table_rules()
    for row in rows("house_rules_ev.csv"):
        hand = list(map(int, row["hand"].split()))
        found = move_values(rules, hand, int(row["up"]))
        assert found == pytest.approx(expected_values(row), **CLOSE), row


@pytest.mark.parametrize(("charlie", "sides"), [("both", "55"), ("player", "50"), ("no", "00")])
def test_the_house_tables_edge(charlie, sides):
    (row,) = (
        r
        for r in rows("house_rules_round.csv")
        if r["player_charlie"] + r["dealer_charlie"] == sides
    )
    edge = house_edge(table_rules("house", f"charlie={charlie}"))
    assert -edge == pytest.approx(float(row["ev"]), **CLOSE)


@pytest.mark.parametrize(("decks", "hands"), [(1, 2), (1, 4), (6, 2), (6, 4)])
def test_every_two_card_hand(decks, hands):
    rules = casino(decks, "0", f"max-hands={hands}")
    for row in rows(f"two_card_ev_{decks}d_s17.csv"):
        hand = int(row["card1"]), int(row["card2"])
        if hand != (1, 10) and (hands == 4 or hand[0] == hand[1]):
            found = move_values(rules, hand, int(row["up"]))
            assert found == pytest.approx(expected_values(row, hands), **CLOSE), row


@pytest.mark.parametrize("row", rows("house_edge.csv"), ids=lambda row: row["ev_cdz"])
def test_house_edges(row):
    yes = {"0": "no", "1": "yes"}
    rules = casino(
        row["decks"],
        row["h17"],
        "double=" + {"any2": "any", "hard10-11": "10-11"}[row["double"]],
        f"double-after-split={yes[row['das']]}",
        f"max-hands={row['max_hands']}",
        f"resplit-aces={yes[row['resplit_aces']]}",
        f"surrender={yes[row['late_surrender']]}",
        "blackjack=" + {"1.5": "3:2", "1.2": "6:5"}[row["bj_payout"]],
    )
    assert -house_edge(rules) == pytest.approx(float(row["ev_cdz"]), **CLOSE)


@pytest.mark.parametrize("row", rows("depleted_shoes.csv"), ids=lambda row: row["case"])
def test_depleted_shoes(row):
    rules = casino(row["decks"], row["h17"])
    hand, up = list(map(int, row["hand"].split())), int(row["up"])
    full = unseen_after(rules, [*hand, up])
    seen = [v for v in range(1, 11) for _ in range(full[v - 1] - int(row[f"n{v}"]))]
    assert move_values(rules, hand, up, seen) == pytest.approx(expected_values(row), **CLOSE)
    assert -house_edge(rules, seen) == pytest.approx(float(row["round_ev_cdz"]), **CLOSE)
