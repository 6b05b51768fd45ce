"""The bets for a tournament's next round, as they are made in turn."""

from collections.abc import Callable, Iterable, Sequence

from game.analysis.analyst import Analyst
from game.features.tournaments.rivals import rivals_bet
from game.features.tournaments.tournament import Bet, Tournament
from game.model.errors import IllegalMove
from game.play.rivals.turn import BettingTurn


class RoundOfBets:
    """`keep` is given the bets each time that they change, before anything shows them."""

    def __init__(
        self,
        tournament: Tournament,
        analyst: Analyst,
        made: Iterable[Bet] = (),
        keep: Callable[[Sequence[Bet]], None] = lambda bets: None,
    ) -> None:
        self.tournament = tournament
        self.bets: list[Bet] = []
        self._analyst = analyst
        self._keep = keep
        for bet in made:
            if self.is_complete or self.refusal(bet):
                break
            self.bets.append(bet)

    @property
    def is_complete(self) -> bool:
        return self.tournament.is_over or len(self.bets) == len(self.tournament.playing)

    @property
    def turn(self) -> BettingTurn:
        """What the next seat to bet knows."""
        return self.tournament.turn(self.bets)

    @property
    def awaits_a_person(self) -> bool:
        return not (self.is_complete or self._is_fixed) and self.turn.me.seat.is_a_persons

    @property
    def _is_fixed(self) -> bool:
        """Whether the table allows just one bet, so that nobody need be asked."""
        return self.tournament.rules.min_bet == self.tournament.rules.max_bet

    @property
    def has_a_persons_bet(self) -> bool:
        return any(each.seat.is_a_persons for each in self.tournament.playing[: len(self.bets)])

    def refusal(self, bet: Bet) -> str | None:
        """Say why the next seat cannot make this bet, if it cannot."""
        return self.tournament.bet_refusal(self.bets, bet)

    def place(self, bet: Bet) -> None:
        """Make the next seat's bet, which cannot be taken back. Raises IllegalMove."""
        refusal = self.refusal(bet)
        if refusal:
            raise IllegalMove(refusal)
        self.bets.append(bet)
        self._keep(self.bets)

    def let_rivals_bet(self) -> bool:
        """Make the bets of the rivals who are next and ready. True if there were any."""
        count = len(self.bets)
        while not (self.is_complete or self.awaits_a_person):
            bet = self._unasked_bet()
            if bet is None:
                break
            self.bets.append(bet)
        if len(self.bets) > count:
            self._keep(self.bets)
        return len(self.bets) > count

    def _unasked_bet(self) -> Bet | None:
        turn = self.turn
        return Bet(turn.rules.min_bet) if self._is_fixed else rivals_bet(turn, self._analyst)
