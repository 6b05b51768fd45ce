"""One table's game in progress."""

from collections.abc import Iterable

from game.model import Card, Move, Table
from game.model.events import Events
from game.model.money import Cents
from game.model.rules import Rules
from game.play.tally import Tally


class Game(Table):
    """A table that also remembers its statistics, and how to show its round again."""

    def __init__(
        self, name: str, rules: Rules, *, seed: int | None = None, cards: Iterable[Card] = ()
    ) -> None:
        super().__init__(rules, seed=seed, cards=cards)
        self.name = name
        self.tally = Tally(rules.bankroll)
        self.events: Events = ()  # of this round or the last one
        self.opening_bankroll = rules.bankroll  # before those events

    def deal(self, bet: Cents) -> Events:
        bankroll = self._state.bankroll
        events = super().deal(bet)
        self.events, self.opening_bankroll = (), bankroll
        return self._record(events)

    def play(self, move: Move) -> Events:
        return self._record(super().play(move))

    def new_game(self) -> None:
        super().new_game()
        self.tally = Tally(self._state.bankroll)

    def change_rules(self, rules: Rules) -> None:
        """Keep the bankroll, and shuffle. Only between rounds."""
        self._reset(rules, self._state.bankroll)

    def _reset(self, rules: Rules, bankroll: Cents) -> None:
        super()._reset(rules, bankroll)
        self.events, self.opening_bankroll = (), bankroll

    def _record(self, events: Events) -> Events:
        self.events += events
        for event in events:
            self.tally.count(event)
        return events
