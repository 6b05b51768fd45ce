"""The computer players' styles. A style sees only a `View`, as the player does."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.model import Move
from game.model.hands import Total, may_be_natural
from game.model.rules import DEALER_STANDS_ON, Rules
from game.model.spots import Owner
from game.model.view import View
from game.odds.position import Position
from game.odds.results import Chart, chart_move

ChartFinder = Callable[[Rules], Chart]
_SAFE_TO_HIT = 11  # a hard total that no card can bust


class Style(NamedTuple):
    """How a computer player moves and bets."""

    meaning: str
    move: Callable[[View, ChartFinder], Move]
    units: Callable[[View], int]  # the size of its next bet
    tries_side_bets: bool = False


def _total(view: View) -> Total:
    return view.hands[view.turn].total


def _first_legal(view: View, *wanted: Move | None) -> Move:
    """The first of these moves that is legal, or else the one that does least."""
    legal = view.moves
    return next(move for move in (*wanted, Move.DECLINE, Move.STAND) if move and move in legal)


def _by_the_book(view: View, chart_for: ChartFinder) -> Move:
    position = Position.of(view)
    return chart_move(position, chart_for(view.rules)[position.up])


def _cautious(view: View, _: ChartFinder) -> Move:
    total = _total(view)
    gives_up = total in ((15, False), (16, False)) and may_be_natural(view.dealer[0].value)
    hits = total.points <= (DEALER_STANDS_ON if total.soft else _SAFE_TO_HIT)
    return _first_legal(
        view, Move.SURRENDER if gives_up else None, Move.INSURE, Move.HIT if hits else None
    )


def whim(view: View, about: str) -> Random:
    """Return a random source seeded by the cards seen, so that a seeded game repeats its whims."""
    return Random(f"{about} {len(view.seen)} {view.seen[-4:]}")


def _hunch(view: View, _: ChartFinder) -> Move:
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


def _copycat(view: View, _: ChartFinder) -> Move:
    hits = view.rules.dealer_hits(len(view.hands[view.turn].cards), _total(view))
    return _first_legal(view, Move.HIT if hits else None)


STYLES = {
    Owner.BOOK: Style(
        "Plays every hand by this table’s strategy chart.", _by_the_book, lambda _: 2
    ),
    Owner.CAUTIOUS: Style(
        "Bets little, and never takes a card that could bust.", _cautious, lambda _: 1
    ),
    Owner.HUNCH: Style(
        "Bets and plays on a whim, and rarely the same way twice.",
        _hunch,
        lambda view: 1 + int(5 * whim(view, "bet").random()),
        tries_side_bets=True,
    ),
    Owner.COPYCAT: Style(
        "Plays as the dealer must: draws to 17, and no more.", _copycat, lambda _: 3
    ),
}
