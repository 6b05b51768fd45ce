"""Checks that practice cards can come out of the shoe."""

from random import Random

from game.model import dealing
from game.model.cards import Card
from game.model.errors import InvalidInput
from game.model.events import StackedCardRefused
from game.model.legality import legal_moves
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import ENOUGH_BETS


def check_stack(rules: Rules, cards: tuple[Card, ...]) -> None:
    """Refuse cards that put too many copies in one round however the player plays.

    Where rounds end depends on the moves, so this searches for one way through.
    """
    shoe = Shoe.fresh(rules, Random(0))

    def next_round(stacked: tuple[Card, ...]) -> dealing.Step:
        empty = Round(rules, shoe._replace(stacked=stacked), rules.min_bet * ENOUGH_BETS)
        return dealing.deal(empty, rules.min_bet)

    steps = [next_round(cards)]
    tried_lengths = set()
    refusals: list[tuple[int, Card]] = []
    while steps:
        state, events = steps.pop()
        left = state.shoe.stacked
        refused = [event.card for event in events if isinstance(event, StackedCardRefused)]
        if refused:
            refusals.append((len(left), refused[0]))
        elif not left:
            return
        elif state.is_open:
            steps += [dealing.play(state, move) for move in legal_moves(state)]
        elif len(left) not in tried_lengths:
            tried_lengths.add(len(left))
            steps.append(next_round(left))
    _, card = min(refusals)
    raise InvalidInput(
        f"the practice cards put more copies of {card} in one round than the shoe holds "
        f"({rules.decks})"
    )
