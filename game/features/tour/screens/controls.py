"""The table at a stop of the Tour."""

from game.features.tour.screens.card import StopCard
from game.features.tour.screens.result import StopResultSheet
from game.features.tour.screens.tour import TourScreen
from game.features.tour.stop import Stop
from game.features.tournaments.screens.controls import TournamentControls
from game.features.tournaments.tournament import Tournament
from game.text.seats import seat_name
from game.window.ui.elements import Group
from game.window.ui.groups import stack
from game.window.ui.screen import Screen


class StopControls(TournamentControls):
    """A stop's card comes up before its first round, and the round starts when that is closed."""

    _card_is_due = _is_waiting = False

    def begin(self) -> None:
        if self._play.now.deals or (
            self._play.betting.has_a_persons_bet and not self._stop.has_a_fixed_bet
        ):
            self.next_round()
        else:
            self._card_is_due = self._is_waiting = True
            self._director.seat(())

    @property
    def _stop(self) -> Stop:
        assert isinstance(self._play.venue, Stop)
        return self._play.venue

    def advance(self) -> bool:
        if self._card_is_due:
            self._card_is_due = False
            self.shell.open(StopCard(self.shell, self._stop))
        elif self._is_waiting:
            self._is_waiting = False
            self.next_round()
        else:
            return super().advance()
        return True

    def between_rounds(self) -> Group:
        return stack() if self._is_waiting else super().between_rounds()

    def takes_key(self, key: str) -> bool:
        return not self._is_waiting and super().takes_key(key)

    def hint(self) -> str:
        """In the rooms that have them, the last bet's hint is pointed out until it is taken."""
        choice = self._bets.choice if self._bets else None
        is_deciding = choice and not choice.turn.rounds_left and not choice.refusal
        if is_deciding and self._stop.has_bet_hints and not self.aside():
            return f"{super().hint()} Hint (T) is free for this bet."
        return super().hint()

    def headline(self, before: Tournament) -> str:
        """A stop has a winner, and no champion."""
        first, second, *_ = self._play.now.standings
        if not self._play.is_over or second.rank == 1:
            return super().headline(before)
        name = seat_name(first.seat)
        return f"{name} wins this stop" if name else "You win this stop"

    def result(self) -> Screen:
        return StopResultSheet(self.shell, TourScreen)
