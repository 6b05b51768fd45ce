"""What lies behind the chart's cells, and what it costs not to know them."""

from functools import cache
from itertools import combinations_with_replacement

import pytest

from game.model import Move, table_rules
from game.odds.cells import study
from game.odds.chart import column_of
from game.odds.habits import LIKE_THE_DEALER, NEVER_BUST, cost_of_habit, cost_of_not_knowing
from game.odds.results import Row, Situation
from tests.odds.plain import VALUES, Plain, add, less, points
from tests.odds.test_references import rows

STRIP = table_rules("strip")


def test_a_cell_averages_the_reference_values_of_its_hands():
    hands = {
        (int(r["card1"]), int(r["card2"])): r
        for r in rows("two_card_ev_6d_s17.csv")
        if r["up"] == "7"
    }
    ways = {(6, 10): 24 * 96, (7, 9): 23 * 24}
    found = study(STRIP, Situation(Row("hard", 16), 7))
    for move in (Move.HIT, Move.STAND, Move.DOUBLE):
        wanted = sum(float(hands[h][move]) * ways[h] for h in ways) / sum(ways.values())
        assert found.values[move] == pytest.approx(wanted, abs=1e-9)
    assert list(found.values) == [Move.HIT, Move.STAND, Move.SURRENDER, Move.DOUBLE]
    assert (found.example.hand, found.exceptions) == ((6, 10), ())


@pytest.mark.parametrize("table", ["strip", "european", "harbour", "strip surrender=early"])
@pytest.mark.parametrize("up", [1, 10])
def test_values_count_a_dealers_natural_as_the_coach_does(table, up):
    rules = table_rules(*table.split(), "decks=1", "max-hands=1")
    wanted = Plain(rules).values((9, 10), up)  # the only two cards that make hard 19
    assert study(rules, Situation(Row("hard", 19), up)).values == pytest.approx(wanted)


def test_the_exceptions_are_the_published_ones():
    twelve = study(STRIP, Situation(Row("hard", 12), 4))
    assert twelve.exceptions[0][:3] == ((2, 10), Move.HIT, Move.STAND)
    assert twelve.example.hand != (2, 10)  # though it is the likeliest
    fifteen = study(STRIP, Situation(Row("hard", 15), 10)).exceptions
    assert fifteen[0][:3] == ((7, 8), Move.HIT, Move.SURRENDER)
    sixteen = study(STRIP, Situation(Row("hard", 16), 10)).exceptions
    assert {(hand.move, len(hand.cards) > 2) for hand in sixteen} == {(Move.STAND, True)}
    assert (4, 5, 7) in [hand.cards for hand in sixteen]


@pytest.mark.parametrize("table", ["house", "downtown"])
def test_just_the_marked_cells_have_exceptions(table):
    rules = table_rules(table)
    for row, cell in column_of(rules, 4).items():
        found = study(rules, Situation(row, 4))
        assert bool(found.exceptions) == cell.cards_matter
        assert max(found.values, key=found.values.get) is cell.moves[0]


@pytest.mark.parametrize("stands_on", [LIKE_THE_DEALER, NEVER_BUST])
def test_a_habits_costs_add_up_to_what_it_loses_against_best_play(stands_on):
    rules, up = table_rules("basic", "decks=1"), 7
    plain = Plain(rules)
    shoe = less(plain.shoe, up)

    @cache
    def habit(hand):
        rest, is_soft = less(shoe, *hand), points(hand) != sum(hand)
        if points(hand) >= (17 if is_soft else stands_on):
            return plain.stand(hand, up, rest)
        return sum(chance * habit(add(hand, card)) for card, chance, _ in plain.draws(rest, up))

    lost = 0
    for one, other in combinations_with_replacement(VALUES, 2):
        ways = shoe[one - 1] * (shoe[other - 1] - 1 if one == other else 2 * shoe[other - 1])
        hand = one, other
        lost += ways / 51 / 50 * (plain.best(hand, up, less(shoe, *hand)) - habit(hand))
    costs = cost_of_habit(rules, stands_on)
    # Against a 7 the chart is right for every hand but a few long and rare ones.
    assert sum(cost for each, cost in costs.items() if each.up == up) == pytest.approx(
        lost / 13, abs=5e-6
    )


def test_a_hand_that_both_habits_play_right_costs_nothing():
    costs = cost_of_not_knowing(STRIP)
    assert costs[Situation(Row("hard", 19), 6)] == costs[Situation(Row("hard", 8), 6)] == 0
    assert costs[Situation(Row("hard", 11), 6)] > costs[Situation(Row("soft", 13), 5)] > 0
