"""One table's game in progress, saved before anything is shown."""

import time
from collections.abc import Iterable

from game.model import Card, Move, Table
from game.model.events import Events
from game.model.money import Cents
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.store.database import Database
from game.store.games import GameSlot
from game.store.records import RoundRecord, SavedGame, cards_on_table
from game.store.tally import Tally


class Game(Table):
    """Takes up the game that is saved under `name`, or else starts one with `rules`."""

    def __init__(
        self,
        database: Database,
        name: str,
        rules: Rules,
        *,
        seed: int | None = None,
        cards: Iterable[Card] = (),
    ) -> None:
        super().__init__(rules, seed=seed, cards=cards)
        self.name = name
        self.tally = Tally(rules.bankroll)
        self._slot = GameSlot(database, name)
        self.events: Events = ()  # of this round or the last one
        self._round: RoundRecord | None = None
        self._clear_table()
        saved = self._slot.load()
        self._is_saved = saved is not None
        if saved:
            self._resume(saved)
        if saved and database.is_borrowed:  # its hidden cards are the other window's secret
            self._state = Round(saved.rules, saved.shoe, self.settled_bankroll)
            self.change_rules(saved.rules)

    @property
    def id(self) -> int:
        return self._slot.game_id

    @property
    def opening_bankroll(self) -> Cents:
        """Before `events`."""
        return self._round.opening_bankroll if self._round else self._state.bankroll

    @property
    def settled_bankroll(self) -> Cents:
        """After the last finished round."""
        return self._state.bankroll if self._state.active is None else self.opening_bankroll

    def deals_on_from(self, shoe: Shoe) -> bool:
        """Whether cards that are still to come would give this game away."""
        return shoe.seed == self._shuffled.seed and not self.view.shuffle_due

    def deal(self, bet: Cents) -> Events:
        bankroll = self._state.bankroll
        events = super().deal(bet)
        state = self._state
        self.events = ()
        self._round = RoundRecord(state.rules, state.shoe.round_start, "", bankroll, bet)
        return self._record(self._round, events)

    def play(self, move: Move) -> Events:
        events = super().play(move)
        assert self._round is not None
        return self._record(self._round._replace(moves=(*self._round.moves, move)), events)

    def new_game(self) -> None:
        super().new_game()
        self.tally = Tally(self._state.bankroll)
        self._clear_table()
        self._save(new=True)

    def change_rules(self, rules: Rules) -> None:
        """Keep the bankroll, and shuffle. Only between rounds."""
        self._reset(rules, self._state.bankroll)
        self._clear_table()
        self._save()

    def save_again(self) -> None:
        """After the database has lost its contents. A table never played has nothing to save."""
        if self._is_saved:
            self._save()

    def _clear_table(self) -> None:
        self.events, self._round = (), None
        self._shuffled = Shoe(self._state.shoe.cards, seed=self._state.shoe.seed)

    def _resume(self, saved: SavedGame) -> None:
        self.tally, self._shuffled, self._round = saved.tally, saved.shoe, saved.round
        if saved.round:
            self._state, self.events = saved.round.replayed(saved.shoe)
        else:
            self._state = Round(saved.rules, saved.shoe, saved.bankroll)

    def _record(self, record: RoundRecord, events: Events) -> Events:
        state, shoe = self._state, self._state.shoe
        self.events += events
        for event in events:
            self.tally.count(event)
        if not shoe.refilled:  # a refill is not stored: it follows from the seed
            self._shuffled = Shoe(shoe.cards, seed=shoe.seed)
        self._round = record._replace(
            time=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            cards=cards_on_table(shoe),
            net=state.bankroll - record.opening_bankroll if state.active is None else None,
        )
        self._save()
        return events

    def _save(self, *, new: bool = False) -> None:
        state, self._is_saved = self._state, True
        saved = SavedGame(state.rules, self._shuffled, state.bankroll, self.tally, self._round)
        self._slot.save(saved, new=new)
