"""A past round of a tournament, bet and played again from the same shoe. Nothing here is saved."""

from game.analysis.analyst import Analyst
from game.features.tournaments.key_bet import KeyBet
from game.features.tournaments.records import Played
from game.features.tournaments.rivals import participant_in
from game.features.tournaments.round_of_bets import RoundOfBets
from game.features.tournaments.tournament import Bet, Tournament
from game.model import Move, dealing
from game.model.events import Events
from game.model.round import Round
from game.model.shoe import Shoe
from game.model.view import View
from game.play.participants import Computer
from game.store.store import Store


def shoe_of(store: Store, played: Played) -> Shoe | None:
    """The shoe as it lay before a round, unless it has been lost."""
    row = store.rounds.with_id(played.round_id)
    dealt = store.rounds.dealt(row) if row else None
    return dealt.shoe._replace(position=dealt.record.position) if dealt and dealt.shoe else None


class _BetsAgain(RoundOfBets):
    """Only the player is asked."""

    def __init__(self, key: KeyBet, analyst: Analyst) -> None:
        super().__init__(key.played.before, analyst, key.played.bets[: key.at])
        self._first_bets = key.played.bets

    @property
    def awaits_a_person(self) -> bool:
        return super().awaits_a_person and self.turn.me.seat.is_players

    def _unasked_bet(self) -> Bet | None:
        is_a_friend = self.turn.me.seat.is_a_persons
        return self._first_bets[len(self.bets)] if is_a_friend else super()._unasked_bet()


class Rerun:
    """Rivals who bet later answer the new bet. Friends bet as they did, and play by the chart."""

    def __init__(self, store: Store, key: KeyBet, analyst: Analyst) -> None:
        self.before, shoe = key.played.before, shoe_of(store, key.played)
        assert shoe is not None
        self.betting = _BetsAgain(key, analyst)
        self._analyst = analyst
        self._state = Round(self.before.rules, shoe, self.before.playing[key.at].chips)

    @property
    def view(self) -> View:
        return View.of(self._state)

    @property
    def is_dealt(self) -> bool:
        return bool(self._state.spots)

    @property
    def after(self) -> Tournament:
        """How the tournament would have stood, once the round is settled."""
        return self.before.after(self._state)

    def let_others_bet(self) -> None:
        self.betting.let_rivals_bet()

    def deal(self) -> Events:
        return self._go_on(dealing.deal(self._state, self.before.spots(self.betting.bets)))

    def play(self, move: Move) -> Events:
        return self._go_on(dealing.play(self._state, move))

    def let_others_play(self) -> Events:
        return self._go_on((self._state, ()))

    def _go_on(self, step: dealing.Step) -> Events:
        self._state, events = dealing.with_computers(step, self._others_move)
        return events

    def _others_move(self, view: View) -> Move | None:
        seat = view.spot.seat
        who = Computer() if seat.is_a_persons else participant_in(self.before, seat, self._analyst)
        return who.move(view.without_secrets())
