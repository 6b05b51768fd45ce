"""A past round, played on from one of its decisions. Nothing here is saved."""

from random import SystemRandom

from game.analysis.decisions import Decision
from game.model import Move, dealing
from game.model.events import Events
from game.model.money import Cents
from game.model.shoe import Shoe, shuffled
from game.model.view import View
from game.store.records import RoundRecord


class Retry:
    """A round taken up just before move `number`. A shoe `in_play` hides its real next cards."""

    def __init__(
        self, record: RoundRecord, shoe: Shoe, number: int, *, in_play: bool, policy: dealing.Policy
    ) -> None:
        steps = list(record.steps(shoe))[: number + 1]
        state, _ = steps[-1]
        if in_play:
            cards, position = state.shoe.cards, state.shoe.position
            unseen = shuffled(cards[position:], SystemRandom())
            state = state._replace(shoe=state.shoe._replace(cards=cards[:position] + unseen))
        self._state = state
        self._policy = policy
        self.in_play = in_play
        self.real_net: Cents = record.net or 0
        self._opening_bankroll = record.opening_bankroll
        self.so_far: Events = tuple(event for _, events in steps for event in events)
        self.original = Decision.at(self.view, record.moves[number], record.strategy)
        self.first_move: Move | None = None

    @property
    def view(self) -> View:
        return View.of(self._state)

    @property
    def net(self) -> Cents:
        """What this try won or lost, once it is over."""
        return self._state.bankroll - self._opening_bankroll

    def play(self, move: Move) -> Events:
        self._state, events = dealing.with_computers(dealing.play(self._state, move), self._policy)
        self.first_move = self.first_move or move
        return events
