"""One table's game in progress, saved before anything is shown."""

import time
from collections.abc import Iterable
from random import Random

from game.analysis.decisions import Decision, decisions_of
from game.model import Card, Move
from game.model.dealing import checked
from game.model.events import Events, Shuffled, move_in
from game.model.money import Cents
from game.model.round import Round
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import Spots, players
from game.model.table import DealersTable
from game.model.view import View
from game.odds.departures import Strategy
from game.play.bet_slip import Bets
from game.play.participants import Seated, usual_participant
from game.store.records import Note, Place, RoundRecord, SavedGame, cards_on_table
from game.store.store import Store
from game.store.tally import Tally


class Game:
    """Takes up the game that is saved under `place`, or else starts one with `rules`.

    The computer players' moves are made at once, and saved with the person's before them.
    """

    def __init__(
        self,
        store: Store,
        place: Place,
        rules: Rules,
        *,
        seed: int | None = None,
        cards: Iterable[Card] = (),
    ) -> None:
        self.name = place.key
        self.seated: Seated = usual_participant
        self.tally = Tally(rules.bankroll)
        self.events: Events = ()  # of this round or the last one
        self.decisions: tuple[Decision, ...] = ()  # behind each of the player's moves in it
        self._table = DealersTable(rules, seed, cards)
        self._viewed = self._table.round
        self._view = View.of(self._viewed)
        self._slot = store.slot(place)
        self._record: RoundRecord | None = None
        self._clear_table()
        saved = self._slot.load()
        if saved:
            self._resume(saved)

    @property
    def view(self) -> View:
        """The table as a player may see it."""
        if self._viewed is not self._table.round:  # each frame asks a dozen times
            self._viewed = self._table.round
            self._view = View.of(self._viewed)
        return self._view

    @property
    def id(self) -> int:
        """The game's id in the store, or 0 until it is first saved."""
        return self._slot.game_id

    @property
    def opening_bankroll(self) -> Cents:
        """The bankroll before this round, or the last one, was dealt."""
        return self._record.opening_bankroll if self._record else self.view.bankroll

    @property
    def source(self) -> Random:
        """Where this game's shuffles come from."""
        return self._table.source

    @property
    def placed_bets(self) -> Bets:
        """The next bets, as they were last left in the circles."""
        return {} if self.view.is_open else self._slot.placed_bets(self.tally.rounds)

    def last_staked(self) -> Spots:
        """The player's spots in the last round that had any, which may be before a shuffle."""
        spots = players(self.view.spots)
        return spots if spots or not self.tally.rounds else self._slot.last_staked()

    def place_bets(self, bets: Bets) -> None:
        """Save the bets that wait in the circles."""
        self._slot.place_bets(self.tally.rounds, bets)

    def bankroll_under(self, rules: Rules) -> Cents:
        """A game keeps its money under new rules, unless it has yet to play a round."""
        view = self.view
        is_new = not self.tally.rounds and view.bankroll == view.rules.bankroll
        return rules.bankroll if is_new else view.bankroll

    def deals_on_from(self, shoe: Shoe) -> bool:
        """Whether cards that are still to come would give this game away."""
        return shoe.seed == self._shuffled.seed and not self.view.shuffle_due

    def computer_move(self, view: View) -> Move | None:
        """The move at another seat than the player's, or None if a person sits there."""
        return self.seated(view.spot.seat).move(view.without_secrets())

    def deal(
        self, bets: Cents | Spots, set_shoe: Shoe | None = None, note: Note | None = None
    ) -> Events:
        """Start a round, from `set_shoe` if its cards are chosen. Raises IllegalMove."""
        bankroll, spots = self.view.bankroll, checked(self._table.round, bets)
        events = self._table.deal(spots, set_shoe)
        state, self.events, self.decisions = self._table.round, (), ()
        record = RoundRecord(state.rules, state.shoe.round_start, "", bankroll, spots)
        return self._finish_move(record._replace(is_set=set_shoe is not None, note=note), events)

    @property
    def note(self) -> Note | None:
        """What a feature saved with this round, or the last one."""
        return self._record.note if self._record else None

    @property
    def strategy(self) -> Strategy | None:
        """What this round, or the last one, is graded by besides the chart."""
        return self._record.strategy if self._record else None

    @property
    def is_graded(self) -> bool:
        """Whether the moves of this round, or the last one, are judged by what they win."""
        return self._record is None or self._record.is_graded

    @property
    def is_hinted(self) -> bool:
        """Whether the coach has advised on the move that is due."""
        record = self._record
        return self.view.is_open and record is not None and len(record.moves) in record.hinted

    def note_hint(self, *, save: bool) -> None:
        """Record that the next move has been advised on. It is saved with that move, or now."""
        is_own_turn = self.view.is_open and self.view.spot.seat.is_players
        if self._record and is_own_turn and not self.is_hinted:
            hinted = (*self._record.hinted, len(self._record.moves))
            self._record = self._record._replace(hinted=hinted)
            if save:
                self._save()

    def play(self, move: Move) -> Events:
        """Make the move of the person whose turn it is. Raises IllegalMove."""
        before = self.view
        events, record = self._table.play(move), self._record
        assert record is not None
        if before.spot.seat.is_players:
            if record.is_graded:
                self.decisions += (Decision.at(before, move, record.strategy),)
            record = record._replace(moves=(*record.moves, move))
        else:
            record = record._replace(computer_moves=(*record.computer_moves, move))
        return self._finish_move(record, events)

    def play_computers(self) -> Events:
        """Make any moves that computer players owe, and are ready to make."""
        if self._record and self._table.round.awaits_a_computer and self.computer_move(self.view):
            return self._finish_move(self._record, ())
        return ()

    def new_game(self) -> None:
        """Start again from the first bankroll. The last game stays in the history."""
        rules = self.view.rules
        self._table.reset(rules, rules.bankroll)
        self.tally = Tally(rules.bankroll)
        self._clear_table()
        self._save(new=True)

    def give_up(self) -> None:
        """Start again although a round is open. That round is never settled."""
        self._table.resume(Round(self.view.rules, self._shuffled, self.view.bankroll))
        self.new_game()

    def change_rules(self, rules: Rules) -> None:
        """Shuffle, and play by these rules from here on. Raises IllegalMove within a round."""
        bankroll = self.bankroll_under(rules)
        self._table.reset(rules, bankroll)
        if not self.tally.rounds:
            self.tally = Tally(bankroll)
        self._clear_table()
        self._save()

    def shuffle(self) -> Events:
        """Clear the table, and go on from a fresh shoe. Raises IllegalMove within a round."""
        self.change_rules(self.view.rules)
        return (Shuffled(),)

    def _clear_table(self) -> None:
        shoe = self._table.round.shoe
        self.events, self.decisions = (), ()
        self._record, self._shuffled = None, Shoe(shoe.cards, seed=shoe.seed)

    def _resume(self, saved: SavedGame) -> None:
        self.tally = saved.tally
        if saved.shoe is None:
            self._table.reset(saved.rules, saved.bankroll)
            self._clear_table()
            if self.id:  # so that what was mended is told only once
                self._save()
            return
        state = Round(saved.rules, saved.shoe, saved.bankroll)
        step = saved.round.replayed(saved.shoe) if saved.round else None
        if step:
            self._record, (state, self.events) = saved.round, step
        self.decisions = decisions_of(self._record, saved.shoe) if self._record else ()
        self._shuffled = saved.shoe
        self._table.resume(state)

    def _finish_move(self, record: RoundRecord, events: Events) -> Events:
        """Let the computer players move, count what has happened, and save it."""
        theirs = self._table.play_computers(self.computer_move)
        state, events = self._table.round, events + theirs
        self.events += events
        for event in events if record.bet else ():
            self.tally.count(event)
        if not state.shoe.refilled:  # a refill is not stored: it follows from the seed
            self._shuffled = Shoe(state.shoe.cards, seed=state.shoe.seed)
        self._record = record._replace(
            time=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            computer_moves=(*record.computer_moves, *filter(None, map(move_in, theirs))),
            cards=cards_on_table(state.shoe),
            net=record.net_at(state),
        )
        self._save()
        return events

    def _save(self, *, new: bool = False) -> None:
        view = self.view
        saved = SavedGame(view.rules, self._shuffled, view.bankroll, self.tally, self._record)
        self._slot.save(saved, new=new)
