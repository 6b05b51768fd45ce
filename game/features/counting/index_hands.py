"""The hands that a drill of index plays asks about."""

from typing import NamedTuple

from game.analysis.questions import chart
from game.features.counting.methods import Method, playbook_of
from game.features.counting.plays import IndexPlay, Playbook
from game.features.drills.hands import CardValues, Drill, DrillKind, chart_drills
from game.model.rules import Rules
from game.odds.position import Position
from game.odds.results import LONGER, Row, Situation, ranking_for

_INSURED_HANDS: list[CardValues] = [(6, 10), (9, 10), (10, 10), (4, 7), (5, 8), (3, 9)]
_MOST_HANDS = 12  # for each play, the shortest first


class IndexDrill(NamedTuple):
    """Each play is a situation of its own, whose row's kind names the system and the move."""

    method: Method
    hands: Drill
    plays: dict[Situation, IndexPlay]


def index_drill(rules: Rules, method: Method) -> IndexDrill:
    """Find the hands for each of a method's plays. It may take seconds, so ask the analyst."""
    playbook, drill = playbook_of(method, rules), IndexDrill(method, {}, {})
    for play in playbook.plays:
        row = play.row or Row("", 0)
        kind = f"{method.system.key} {play.question} {row.kind}".strip()
        situation = Situation(row._replace(kind=kind), play.up)
        hands = _hands_that_turn_on(play, rules, playbook)
        if hands:
            drill.hands[situation], drill.plays[situation] = hands, play
    return drill


def _hands_that_turn_on(play: IndexPlay, rules: Rules, playbook: Playbook) -> list[CardValues]:
    """Leave out a hand that, say, surrenders on both sides of the index for standing."""
    if play.row is None:
        return _INSURED_HANDS
    everything, column = chart_drills(rules)[DrillKind.MIXED], chart(rules)[play.up]

    def turns(hand: CardValues) -> bool:
        position = Position.described(rules, hand, play.up)
        return playbook.turns_on(play, position, ranking_for(position, column))

    rows = dict.fromkeys((play.row, play.row._replace(cards=play.row.cards or LONGER)))
    hands = (hand for row in rows for hand in everything.get(Situation(row, play.up), ()))
    return list(filter(turns, hands))[:_MOST_HANDS]
