"""What it costs not to know the chart, cell by cell.

Someone who does not know it is taken to have one of two habits, with equal chance: to draw to 17
as the dealer does, or never to risk a bust. Neither doubles, splits or surrenders. A habit's whole
cost is the sum, over the hands that it meets, of what its move there gives up.
"""

from collections import defaultdict

import numpy as np

from game.model import Move
from game.model.rules import DEALER_STANDS_ON, Rules
from game.odds.chart import Values, column_of, longer_hands, members_of, off_the_top
from game.odds.edge import chance_of
from game.odds.position import unseen_after
from game.odds.results import Row, Situation, drilled_row
from game.odds.ups import NATURAL, every_showing, up_of, ups_of

Costs = dict[Situation, float]  # for each round, as a share of its bet

LIKE_THE_DEALER, NEVER_BUST = DEALER_STANDS_ON, 12  # the least hard total that each stands on


def cost_of_not_knowing(rules: Rules) -> Costs:
    """Give each cell's cost, averaged over the two habits."""
    one, other = (cost_of_habit(rules, habit) for habit in (LIKE_THE_DEALER, NEVER_BUST))
    return {each: max(one.get(each, 0) + other.get(each, 0), 0) / 2 for each in one | other}


def cost_of_habit(rules: Rules, stands_on: int) -> Costs:
    """Give each cell's cost to someone who hits every hard total below `stands_on`."""
    shoe, chances = np.array(unseen_after(rules)), defaultdict[int, float](float)
    for shown in every_showing(rules):
        chances[up_of(shown)] += chance_of(shoe, shown)
    return {
        Situation(row, up): cost * chances[up]
        for up in ups_of(rules)
        for row, cost in _against(rules, up, stands_on).items()
    }


def _against(rules: Rules, up: int, stands_on: int) -> dict[Row, float]:
    solution, chances = off_the_top(rules, up)
    hands, numbers, column = solution.hands, solution.numbers, column_of(rules, up)
    decisions: dict[int, tuple[Row, Values]] = {}
    for row, at, values in (*members_of(solution), *longer_hands(solution)):
        if not row.part:  # neither habit gets a token, or doubles
            decisions.setdefault(at, (row, values))  # a pair comes first as a pair
    # One place past the end takes the hands that bust.
    reach = np.append(np.where(hands.size[numbers] == 2, chances, 0), 0)
    costs: defaultdict[Row, float] = defaultdict(float)
    for at, (row, values) in sorted(decisions.items()):  # so by rising hard total
        cards, total = hands.cards[numbers[at]], hands.totals[numbers[at]]
        if not reach[at] or cards == NATURAL:
            continue
        hits = total.points < (DEALER_STANDS_ON if total.soft else stands_on)
        given_up = values[column[row].move_among(values)] - values[Move.HIT if hits else Move.STAND]
        costs[drilled_row(rules, row, len(cards))] += float(reach[at]) * given_up
        if hits:
            np.add.at(reach, solution.after[at], reach[at] * solution.draw[at])
    return costs
