from math import comb, prod

import pytest

from game.features.strategy.command import as_csv
from game.model import table_rules
from game.odds.chart import chart_of, column_of
from game.odds.results import Row
from tests.odds.test_references import rows

COMPARED = {"hard": range(5, 20), "soft": range(13, 21), "pair": range(1, 11)}


@pytest.mark.parametrize(("soft17", "name"), [("stand", "s17"), ("hit", "h17")])
def test_six_decks_give_the_published_chart(soft17, name):
    header, *lines = as_csv(table_rules("strip", f"soft17={soft17}"))
    ours = [dict(zip(header.split(","), line.split(","), strict=True)) for line in lines]
    published = rows(f"basic_strategy_4to8d_{name}.csv")
    assert [(r["kind"], r["total"]) for r in ours] == [(r["kind"], r["total"]) for r in published]
    for mine, theirs in zip(ours, published, strict=True):
        assert mine == theirs or int(mine["total"]) not in COMPARED[mine["kind"]]


def test_a_cell_is_marked_where_the_cards_matter():
    column = chart_of(table_rules("strip"))[4]
    assert column[Row("hard", 12)].cards_matter  # 10,2 hits and the others stand
    assert not column[Row("hard", 13)].cards_matter


def test_the_house_chart_weighs_the_reference_values_by_number_of_cards():
    chart, cells = chart_of(table_rules()), {}
    for row in rows("house_rules_ev.csv"):
        hand, up = list(map(int, row["hand"].split())), int(row["up"])
        deck = {value: (16 if value == 10 else 4) - (value == up) for value in range(1, 11)}
        weight = prod(comb(deck[value], hand.count(value)) for value in deck)
        if completing := {1: 10, 10: 1}.get(up):
            weight *= 1 - (deck[completing] - hand.count(completing)) / (51 - len(hand))
        soft = 1 in hand and sum(hand) <= 11
        place = up, Row("soft" if soft else "hard", sum(hand) + 10 * soft, len(hand))
        cells.setdefault(place, []).append(weight * (float(row["hit"]) - float(row["stand"])))
    assert len(cells) > 600
    for (up, row), gains in cells.items():
        cell = chart[up][row]
        assert cell.moves[0] == ("hit" if sum(gains) > 1e-9 else "stand")
        assert cell.cards_matter == (min(gains) < -1e-9 and max(gains) > 1e-9)


@pytest.mark.parametrize(
    ("total", "up", "marked"), [(16, 10, True), (16, 6, False), (11, 6, False), (20, 10, False)]
)
def test_the_mark_takes_in_hands_of_every_length(total, up, marked):
    """Six-deck strategy stands on 16 against a ten with three cards or more."""
    rules = table_rules("strip")
    assert column_of(rules, up)[Row("hard", total)].cards_matter == marked
