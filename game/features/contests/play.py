"""A contest while it is being played."""

from game.features.contests.contest import Contest, Standing
from game.features.contests.results import Results
from game.features.contests.scorecard import Scorecard
from game.features.contests.verdict import Verdict
from game.model.limits import bet_refusal
from game.model.money import Cents
from game.model.shoe import Shoe
from game.model.spots import Spots, players
from game.play.mode import Mode
from game.play.seating import Seating
from game.play.seats import Seats
from game.play.session import Session

SIDE_BET_HINT = "A side bet counts as a wrong move unless the cards left favour it, which is rare."


class ContestPlay(Mode):
    """So many rounds, at a fixed bet and with fixed seats."""

    bet_refusal = "The bet is fixed here, so that only your moves count"
    seats_refusal = "The seats are fixed here"

    def __init__(self, session: Session) -> None:
        contest = session.lobby.venue_as(Contest)
        assert contest is not None
        super().__init__(session.game, Seats(session.game, Seating(contest.seats)), session.analyst)
        self.contest = contest
        self.side_bets: set[str] = set()  # for the next round alone
        self._session = session

    def next_spots(self) -> Spots:
        return self.contest.spots(self.game.view.spots, self.side_bets)

    def next_shoe(self) -> Shoe | None:
        return self.contest.shoe(self.game.tally.rounds, self.game.source)

    def note_deal(self) -> None:
        self.side_bets.clear()

    def work(self) -> bool:
        return self._scorecard.catch_up(self.game.tally.rounds)

    def hint_between_rounds(self) -> str:
        return SIDE_BET_HINT if any(spot.side_bets for spot in self.game.view.spots) else ""

    @property
    def is_finished(self) -> bool:
        """Whether all its rounds have been played."""
        return self.game.tally.rounds >= self.contest.rounds

    @property
    def is_over(self) -> bool:
        return self.is_finished or super().is_over

    @property
    def starts_again_on_entry(self) -> bool:
        return self.is_over

    @property
    def restart_warning(self) -> str:
        return "It starts again from the first round. Your history and your results are kept."

    @property
    def stake(self) -> Cents:
        """What the player has on the next round."""
        return sum(spot.bet + spot.side_stakes for spot in players(self.next_spots()))

    @property
    def deal_refusal(self) -> str | None:
        return bet_refusal(self.game.view, self.next_spots())

    @property
    def round_number(self) -> int:
        """The number of the round on the table, or of the first before it is dealt."""
        return max(self.game.tally.rounds + int(self.game.view.is_open), 1)

    @property
    def _scorecard(self) -> Scorecard:
        return self._session.service(Results).scorecard(self.contest, self.game.id)

    @property
    def score(self) -> Verdict:
        """The score, without a round whose end is still being shown."""
        is_ahead = self._scorecard.covered >= self.game.tally.rounds and not self.game.view.is_open
        return self._scorecard.total(without_the_last=is_ahead and not self._session.is_shown)

    @property
    def standings(self) -> list[Standing]:
        """The standings after the last round that has been shown to its end."""
        game = self.game
        if self._session.is_between_rounds:
            return self.contest.standings(game.view.bankroll, game.view.spots)
        return self.contest.standings(game.opening_bankroll, game.opening_spots)
