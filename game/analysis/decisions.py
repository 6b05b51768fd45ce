"""The choices that a round put to the player."""

from typing import NamedTuple

from game.model import Move
from game.model import events as ev
from game.model.hands import BEST_TOTAL, Total
from game.model.money import Cents
from game.model.phase import Phase
from game.model.shoe import Shoe
from game.model.spots import ALONE, Seat
from game.model.view import View
from game.odds.departures import Strategy
from game.odds.position import Position
from game.store.records import RoundRecord

QUIET_BELOW = 0.01  # of the bet; a move that costs less is not worth a word
_HARD_21 = Total(BEST_TOTAL, soft=False)


class Decision(NamedTuple):
    """A move, with the position that it was made in."""

    position: Position
    stake: Cents
    move: Move
    hand: int  # which of the spot's hands, from 0
    seat: Seat = ALONE
    strategy: Strategy | None = None  # that it is graded by, besides the chart

    @classmethod
    def at(cls, view: View, move: Move, strategy: Strategy | None = None) -> "Decision":
        return cls(Position.of(view), view.bet, move, view.turn, view.spot.seat, strategy)


def must_stand(view: View) -> bool:
    """On hard 21 the window stands by itself."""
    return view.phase is Phase.PLAYING and view.hands[view.turn].total == _HARD_21


def is_a_choice(position: Position) -> bool:
    """Whether the player is asked here, and has more than one move."""
    return len(position.moves) > 1 and position.total != _HARD_21


def decisions_of(record: RoundRecord, shoe: Shoe | None = None) -> tuple[Decision, ...]:
    """One for each of the player's moves, or none in a round that is not graded.

    With no shoe, the round is the first of a fresh one.
    """
    if not record.is_graded:
        return ()
    steps = zip(record.steps(shoe), record.moves, strict=False)
    return tuple(Decision.at(View.of(state), move, record.strategy) for (state, _), move in steps)


def is_a_move(event: ev.Event) -> bool:
    """Each of the player's moves makes exactly one such event."""
    return ev.move_in(event) is not None and not ev.is_computer_event(event)
