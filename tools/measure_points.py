"""Play every deal of a year in several ways, and print the points that each way scores."""

from collections.abc import Callable
from datetime import timedelta
from random import Random
from statistics import mean, quantiles

from game.analysis.questions import advise
from game.features.daily.days import FIRST_DAY, HANDS, DaysDeal, deal_of
from game.features.daily.points import Medal, medal_for
from game.features.daily.results import judge
from game.model import Move, dealing
from game.model.round import Round
from game.model.spots import alone
from game.model.view import View
from game.odds.copying import dealers_move
from game.odds.position import Position
from game.store.records import DealtRound, RoundRecord

Way = Callable[[Position], Move]


def by_the_chart(position: Position) -> Move:
    return advise(position).chart_move


def slipping(share: float) -> Way:
    """The chart, but for a share of the moves, which are the best of the others."""
    source = Random(1)

    def way(position: Position) -> Move:
        right, values = by_the_chart(position), advise(position).analysis.values
        others = [move for move in values if move is not right]
        return max(others, key=values.__getitem__) if others and source.random() < share else right

    return way


def by_rules_of_thumb(position: Position) -> Move:
    """Split aces and eights, double 10 and 11 against less, and risk no bust against 2 to 6."""
    total, is_weak = position.total, 2 <= position.up <= 6
    if Move.SPLIT in position.moves and position.hand[0] in (1, 8):
        return Move.SPLIT
    if Move.DOUBLE in position.moves and 1 < position.up < total.points in (10, 11):
        return Move.DOUBLE
    stands_on = 18 if total.soft else 12 if is_weak else 17
    return Move.HIT if total.points < stands_on else Move.STAND


def points_of(deal: DaysDeal, way: Way) -> int:
    """What one try scores."""
    rules, spots, rounds = deal.rules, alone(deal.rules.min_bet), []
    for number in range(HANDS):
        shoe, moves = deal.shoe(number), []
        state, _ = dealing.deal(Round(rules, shoe, rules.bankroll), spots)
        while state.is_open:
            moves.append(way(Position.of(View.of(state))))
            state, _ = dealing.play(state, moves[-1])
        record = RoundRecord(rules, 0, "", rules.bankroll, spots, moves=tuple(moves))
        rounds.append(DealtRound(number, record, shoe))
    return judge(0, deal.key, tuple(rounds)).points


def main() -> None:
    ways: dict[str, Way] = {
        "The chart": by_the_chart,
        "One move in ten wrong": slipping(0.1),
        "One move in five wrong": slipping(0.2),
        "Rules of thumb": by_rules_of_thumb,
        "Copying the dealer": dealers_move,
        "Always standing": lambda _: Move.STAND,
    }
    deals = [deal_of(FIRST_DAY + timedelta(days)) for days in range(365)]
    print("| player | mean | 8 days in 10 | gold | silver | bronze |\n|---|---|---|---|---|---|")
    for name, way in ways.items():
        scores = [points_of(deal, way) for deal in deals]
        low, *_, high = quantiles(scores, n=10)
        shares = (f"{mean(medal_for(each) is medal for each in scores):.0%}" for medal in Medal)
        spread = f"{low:,.0f} to {high:,.0f}"
        print(f"| {name} | {mean(scores):,.0f} | {spread} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
