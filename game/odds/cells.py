"""What lies behind one cell of the chart."""

from game.model import Move
from game.model.rules import Rules
from game.odds.chart import column_of, longer_hands, members_of, off_the_top
from game.odds.position import Position, unseen_after
from game.odds.results import TIE, CellStudy, OddHand, Situation, in_part, ranked
from game.odds.ups import values_shown


def study(rules: Rules, situation: Situation) -> CellStudy:
    """Explain a cell. As the coach's do, values after a peek assume that there is no natural."""
    row, up = situation.row, situation.up
    cell = column_of(rules, up)[row]
    solution, chances = off_the_top(rules, up)
    members = {at: values for each, at, values in members_of(solution) if each == row}
    longer = {at: values for each, at, values in longer_hands(solution) if each == row}

    def cards(at: int) -> tuple[int, ...]:
        return solution.hands.cards[int(solution.numbers[at])]

    def position(at: int, moves: tuple[Move, ...]) -> Position:
        unseen = unseen_after(rules, (*cards(at), *values_shown(up)))
        return in_part(Position(rules, cards(at), up, unseen, moves), row.part)

    def as_told(at: int, values: dict[Move, float]) -> dict[Move, float]:
        live = float(solution.live[at])
        if position(at, tuple(values)).has_peeked:
            return {move: value / live for move, value in values.items()}
        return {move: value - (1 - live) for move, value in values.items()}

    exceptions: dict[int, OddHand] = {}
    for at, values in (longer | members).items():
        told = as_told(at, values)
        best, advised = ranked(told)[0], cell.move_among(told)
        if values[best] > values[advised] + TIE:
            exceptions[at] = OddHand(cards(at), best, advised, told[best] - told[advised])

    usual = max(members, key=lambda at: (at not in exceptions, chances[at]))
    example = position(usual, tuple(members[usual]))
    weights = {at: chances[at] * (solution.live[at] if example.has_peeked else 1) for at in members}
    averages = {
        move: float(sum(weights[at] * as_told(at, members[at])[move] for at in members))
        / float(sum(weights.values()))
        for move in cell.moves
    }
    in_order = sorted(exceptions, key=lambda at: (len(cards(at)), -chances[at]))
    return CellStudy(averages, example, tuple(exceptions[at] for at in in_order))
