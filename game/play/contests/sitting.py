"""A match or a day's deal while it is being played."""

from game.counting.methods import Counted
from game.model.events import Events
from game.model.limits import bet_refusal
from game.model.spots import Spots, players
from game.play.contests.contest import Contest, Standing
from game.play.contests.score import RunningScore
from game.play.game import Game


class Sitting:
    def __init__(self, contest: Contest, game: Game, score: RunningScore) -> None:
        self.score = score
        self.contest = contest
        self._game = game
        self.side_bets: set[str] = set()  # for the next round alone

    @property
    def is_finished(self) -> bool:
        return self._game.tally.rounds >= self.contest.rounds

    @property
    def next_spots(self) -> Spots:
        return self.contest.spots(self._game.view.spots, self.side_bets)

    @property
    def stake(self) -> int:
        return sum(spot.bet + spot.side_stakes for spot in players(self.next_spots))

    @property
    def deal_refusal(self) -> str | None:
        return bet_refusal(self._game.view, self.next_spots)

    @property
    def restart_refusal(self) -> str | None:
        """A day's first try is the one that counts, so it cannot be thrown away."""
        must_go_on = self.contest.day and not self.is_finished
        return "Finish this deal before you play it again" if must_go_on else None

    def deal(self, counted: Counted | None = None) -> Events:
        game = self._game
        shoe = self.contest.shoe(game.tally.rounds, game.source)
        events = game.deal(self.next_spots, shoe, counted)
        self.side_bets = set()
        return events

    @property
    def round_number(self) -> int:
        """The number of the round on the table, or of the first before it is dealt."""
        return max(self._game.tally.rounds + int(self._game.view.is_open), 1)

    def standings(self, *, is_shown: bool) -> list[Standing]:
        """The standings after the last round that has been shown to its end."""
        game = self._game
        if is_shown:
            return self.contest.standings(game.view.bankroll, game.view.spots)
        return self.contest.standings(game.opening_bankroll, game.opening_spots)
