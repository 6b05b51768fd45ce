"""The two steps of the game: a state and a move in, the next state and its events out."""

from collections.abc import Callable

from game.model import events as ev
from game.model.croupier import Croupier
from game.model.drawing import ShoeInPlay
from game.model.errors import IllegalMove
from game.model.limits import bet_refusal
from game.model.money import Cents
from game.model.moves import Move
from game.model.round import Round
from game.model.spots import Spot, Spots, alone
from game.model.view import View

Step = tuple[Round, ev.Events]
Policy = Callable[[View], Move | None]  # another seat's move, or None to wait for it


def checked(before: Round, bets: Cents | Spots) -> Spots:
    """Return the spots to deal to. A plain amount is one spot alone. Raises IllegalMove."""
    if type(bets) is int:
        bets = alone(bets)
    elif type(bets) is not tuple or not set(map(type, bets)) <= {Spot}:
        raise IllegalMove(f"A bet is a whole number of cents, not {bets!r}")
    refusal = bet_refusal(before, bets)
    if refusal:
        raise IllegalMove(refusal)
    return bets


def deal(before: Round, bets: Cents | Spots) -> Step:
    """Start the next round from the shoe as it lies. Spots are dealt to in their order."""
    spots = checked(before, bets)
    events: list[ev.Event] = []
    shoe = ShoeInPlay(before.shoe._replace(round_start=before.shoe.position), events)
    croupier = Croupier(before.rules, before.bankroll, shoe, events)
    croupier.deal(spots)
    return croupier.frozen(shoe.frozen()), tuple(events)


def play(before: Round, move: Move) -> Step:
    """Make one move. Raises IllegalMove."""
    if not isinstance(move, Move):
        try:
            move = Move(move)
        except ValueError:
            raise IllegalMove(f"{move!r} is not a move; expected {', '.join(Move)}") from None
    events: list[ev.Event] = []
    shoe = ShoeInPlay(before.shoe, events)
    croupier = Croupier(before.rules, before.bankroll, shoe, events)
    croupier.resume(before)
    croupier.play(move)
    return croupier.frozen(shoe.frozen()), tuple(events)


def with_computers(step: Step, policy: Policy) -> Step:
    """Make the computer players' moves until a person must decide, or the round is settled."""
    state, events = step
    while state.awaits_a_computer:
        move = policy(View.of(state))
        if move is None:
            break
        state, more = play(state, move)
        events += more
    return state, events
