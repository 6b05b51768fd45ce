"""Keeps the results of contests up to date from the saved rounds, in the background.

A result is worked out from the record, so whatever a crash interrupts is taken up again.
"""

from game.features.contests.contest import Contest
from game.features.contests.records import ContestRecords, Result
from game.features.contests.scorecard import Scorecard
from game.play.mode import Mode
from game.play.service import Service
from game.play.session import Session


class Results(Service):
    """`all` has every result, oldest first, and is a new list whenever it changes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.lobby.store
        self.records = ContestRecords(self._store)
        self.read_again()

    def read_again(self) -> None:
        self._scorecards: dict[int, Scorecard] = {}  # by their games
        self._unjudged: list[Scorecard] = []
        self._looked_at: tuple[Mode, bool] | None = None
        self._read_results()

    def _read_results(self) -> None:
        keys = self.records.attempts()
        self.all = [
            each for each in self.records.results() if self._fits(each, keys.get(each.game, ""))
        ]

    def contest_at(self, key: str) -> Contest | None:
        """The contest whose games are saved under this key, if there is one."""
        venue = self._session.lobby.venue_at(key)
        return venue if isinstance(venue, Contest) else None

    def _fits(self, result: Result, key_of_its_game: str) -> bool:
        """Whether a result can be that of its game. One that cannot is worked out again."""
        contest = self.contest_at(result.contest)
        if contest is None or self.contest_at(key_of_its_game) not in (None, contest):
            return False
        if bool(result.stars) != contest.has_stars:
            return False
        marked = len(result.marks)  # a damaged round has no mark
        return marked == contest.rounds or marked == len(self.records.rounds_of(result.game))

    def of_game(self, game: int) -> Result | None:
        return next((result for result in self.all if result.game == game), None)

    def scorecard(self, contest: Contest, game: int) -> Scorecard:
        """The one scorecard of a game."""
        if game not in self._scorecards:
            self._scorecards[game] = Scorecard(self.records, self._session.analyst, contest, game)
        return self._scorecards[game]

    def rounds_played(self) -> dict[str, int]:
        """For each contest that has been begun, the rounds of its latest game."""
        latest = {key: game for game, key in self.records.attempts().items()}
        return {key: self._store.history.tally(game).rounds for key, game in latest.items()}

    def step(self) -> bool:
        self._look_for_finished_games()
        if not self._unjudged:
            return False
        scorecard = self._unjudged[0]
        scorecard.catch_up(scorecard.contest.rounds)
        if scorecard.covered < scorecard.contest.rounds:
            return False
        del self._unjudged[0]
        if not scorecard.has_failed:
            self.records.write_result(scorecard.result())
            self._read_results()
        return True

    def _look_for_finished_games(self) -> None:
        """Look again whenever a game ends, or another is taken up."""
        now = self._session.mode, self._session.mode.is_over
        if self._looked_at == now:
            return
        self._looked_at, self._unjudged = now, []
        judged = {result.game for result in self.all}
        for game, key in self.records.attempts().items():
            contest = None if game in judged else self.contest_at(key)
            if contest and self._store.history.tally(game).rounds >= contest.rounds:
                self._unjudged.append(self.scorecard(contest, game))
