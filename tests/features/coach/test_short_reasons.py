"""The coach's short line has no figures, so each of its claims is checked against them."""

from itertools import combinations_with_replacement

import pytest

from game.features.coach import remarks
from game.features.coach.short_reasons import short_reason
from game.model import Move
from tests.features.coach.test_reasons import advice_for, all_advice

CLAIMS = {
    "No card can bust you.": lambda a: a.bust == 0,
    "Any fifth card wins at once.": lambda a: a.values[Move.HIT] == pytest.approx(1),
    "Most cards would bust this hand.": lambda a: a.bust > 0.5,
    "One more card wins more often than it loses.": lambda a: a.one_card.win > a.one_card.lose,
    "A second bet would not pay.": lambda a: a.values[Move.DOUBLE] <= 0,
    "Standing loses too often, so take the risk.": lambda a: a.standing.lose > 0.5 and a.bust > 0,
    "On average, playing on loses more than half the bet.": lambda a: all(
        value < -0.5 for move, value in a.values.items() if move is not Move.SURRENDER
    ),
    "Playing on does better than giving up half the bet.": lambda a: a.values[a.best] > -0.5,
    "On average, two hands lose less than this one.": lambda a: a.values[Move.SPLIT] <= 0,
}
HANDS = [hand for hand in combinations_with_replacement(range(1, 11), 2) if hand != (1, 10)]


@pytest.mark.parametrize(
    ("words", "hands"),
    [("strip decks=1 max-hands=2", HANDS), ("house", [(1, 2, 2, 3), (2, 3, 4, 6), (2, 5, 9)])],
)
def test_every_short_line_is_true_and_short(words, hands):
    for advice in (advice_for(words, hand, up) for hand in hands for up in (1, 2, 6, 7, 10)):
        for move in advice.position.moves:
            line = short_reason(advice, move)
            assert CLAIMS.get(line, bool)(advice.analysis), (line, advice.position[1:3])
            remark = remarks.after_the_move(advice, move, 1000)
            said = f"{remark.lead} {remark.short_reason}"
            assert len(said) <= 115 and not set("$%¢") & set(said)


@pytest.mark.parametrize("table", ["spanish", "free-bet", "exposure"])
def test_the_short_lines_of_the_other_games_are_true_and_short(table):
    for advice in all_advice(table):
        for move in advice.position.moves:
            line = short_reason(advice, move)
            assert CLAIMS.get(line, bool)(advice.analysis), (line, advice.position[1:3])
            remark = remarks.after_the_move(advice, move, 1000)
            assert len(f"{remark.lead} {remark.short_reason}") <= 120
