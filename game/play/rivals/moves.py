"""The rivals' ways to play a hand. Each sees only a `View`, as the player does."""

from collections.abc import Callable
from random import Random

from game.model import Move
from game.model.hands import Total, may_be_natural
from game.model.rules import DEALER_STANDS_ON, Rules
from game.model.view import View
from game.odds.position import Position
from game.odds.results import Chart, chart_move

ChartFinder = Callable[[Rules], Chart]
_SAFE_TO_HIT = 11  # a hard total that no card can bust


def _total(view: View) -> Total:
    return view.hands[view.turn].total


def _first_legal(view: View, *wanted: Move | None) -> Move:
    """The first of these moves that is legal, or else the one that does least."""
    legal = view.moves
    return next(move for move in (*wanted, Move.DECLINE, Move.STAND) if move and move in legal)


def by_the_book(view: View, chart_for: ChartFinder) -> Move:
    """Go by the table's chart."""
    position = Position.of(view)
    return chart_move(position, chart_for(view.rules)[position.up])


def cautiously(view: View, _: ChartFinder) -> Move:
    """Insure, give up the worst hands, and take no card that could bust."""
    total = _total(view)
    gives_up = total in ((15, False), (16, False)) and may_be_natural(view.dealer[0].value)
    hits = total.points <= (DEALER_STANDS_ON if total.soft else _SAFE_TO_HIT)
    return _first_legal(
        view, Move.SURRENDER if gives_up else None, Move.INSURE, Move.HIT if hits else None
    )


def whim(view: View, about: str) -> Random:
    """Return a random source seeded by the cards seen, so that a seeded game repeats its whims."""
    return Random(f"{about} {len(view.seen)} {view.seen[-4:]}")


def on_a_hunch(view: View, _: ChartFinder) -> Move:
    """Stand anywhere from 14 to 18, and stake more when in the mood."""
    total, source = _total(view), whim(view, "move")
    is_bold, stands_on = source.random() < 0.6, 14 + int(5 * source.random())
    doubles = is_bold and (total.points < 19 if total.soft else 9 <= total.points <= 11)
    wanted = {
        Move.INSURE: is_bold,
        Move.SPLIT: is_bold and total.points < 20,
        Move.DOUBLE: doubles,
        Move.HIT: total.points < stands_on,
    }
    return _first_legal(view, *(move for move in wanted if wanted[move]))


def like_the_dealer(view: View, _: ChartFinder) -> Move:
    """Hit where the dealer must, and otherwise stand."""
    hits = view.rules.dealer_hits(len(view.hands[view.turn].cards), _total(view))
    return _first_legal(view, Move.HIT if hits else None)


def boldly(view: View, chart_for: ChartFinder) -> Move:
    """Go by the chart, but double every hard 9 to 11, and never give up."""
    total = _total(view)
    if not total.soft and 9 <= total.points <= 11:
        return _first_legal(view, Move.DOUBLE, Move.HIT)
    move = by_the_book(view, chart_for)
    return _first_legal(view, Move.HIT if move is Move.SURRENDER else move)
