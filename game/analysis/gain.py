"""What the player's moves gained, on average, over copying the dealer with the same hands."""

from collections.abc import Iterable

from game.analysis.decisions import decisions_of
from game.analysis.grader import with_enough_money
from game.analysis.questions import advise
from game.deferred import deferred_imports
from game.model.money import Cents, dollars
from game.store.records import DealtRound

with deferred_imports():  # it loads numpy, which the window never does
    from game.odds import copying

WHAT_COPYING_IS = (
    "Copying the dealer means hitting below 17, and never doubling or splitting. "
    "The figure leaves luck out."
)


def gain_over_the_dealer(rounds: Iterable[DealtRound]) -> Cents:
    """Add up the gain of the rounds that are graded. This needs the engine, so ask the analyst."""
    return round(sum(map(_gain_in, rounds)))


def _gain_in(dealt: DealtRound) -> float:
    """A hand is valued at the first move that the dealer would not have made.

    A move's value assumes the best play afterwards, so what later moves give up is taken off.
    """
    if not dealt.shoe:
        return 0
    gain, parted = 0.0, set()
    decisions = decisions_of(dealt.record, dealt.shoe)
    for real, paid_for in zip(decisions, with_enough_money(dealt) or decisions, strict=True):
        position, move = real.position, real.move
        if real.seat in parted:
            gain -= real.stake * advise(paid_for.position).cost(move)
        elif move is not copying.dealers_move(position):
            gain += real.stake * advise(position).analysis.values[move]
            if not position.is_about_insurance:  # that is a bet of its own
                gain -= real.stake * copying.copying_value(position)
                parted.add(real.seat)
    return gain


def gain_in_words(gain: Cents, when: str = "") -> str:
    """A sentence on the gain. `when` opens it, if it is not about every round."""
    opening = f"{when}, your moves" if when else "Your moves"
    if gain == 0:
        return f"{opening} were worth the same as copying the dealer."
    more_or_less = "more" if gain > 0 else "less"
    amount = dollars(abs(gain))
    return f"{opening} were worth {amount} {more_or_less} than copying the dealer, on average."
