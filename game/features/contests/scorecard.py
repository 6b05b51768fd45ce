"""The one place where a contest's rounds are judged, for the running score and for the result."""

from functools import reduce

from game.analysis.analyst import Analyst, NoAnswer
from game.features.contests.contest import Contest, Standing
from game.features.contests.records import ContestRecords, Result
from game.features.contests.verdict import Verdict, judge
from game.model.spots import Owner
from game.store.records import DealtRound, RoundRecord


class Scorecard:
    """The verdicts on one game's finished rounds. Each round is judged once."""

    def __init__(
        self, records: ContestRecords, analyst: Analyst, contest: Contest, game: int
    ) -> None:
        self.contest = contest
        self.game = game
        self.covered = 0  # the rounds that it has caught up with; a damaged one has no verdict
        self.has_failed = False
        self._records = records
        self._analyst = analyst
        self._rounds: list[DealtRound] = []
        self._verdicts: list[Verdict] = []
        self._waiting: tuple[int, tuple[DealtRound, ...]] | None = None

    def catch_up(self, played: int) -> bool:
        """Work towards so many finished rounds, without waiting. True if the score has changed."""
        if self.covered >= played:
            return False
        if self._waiting is None:
            judged = {each.id for each in self._rounds}
            self._waiting = played, self._records.rounds_of(self.game, leave_out=judged)
        played, rounds = self._waiting
        with_best_play = self.contest.is_set_beside_best_play
        verdicts = self._analyst.ask(judge, rounds, with_best_play, urgent=True)
        if verdicts is NoAnswer.PENDING:
            return False
        if verdicts is not NoAnswer.FAILED:
            self._rounds += rounds
            self._verdicts += verdicts
        self.covered, self._waiting = played, None
        self.has_failed = verdicts is NoAnswer.FAILED or not self._rounds
        return True

    def total(self, *, without_the_last: bool = False) -> Verdict:
        """The verdicts so far, added up."""
        verdicts = self._verdicts[:-1] if without_the_last else self._verdicts
        return reduce(Verdict.plus, verdicts, Verdict())

    def result(self) -> Result:
        """The result, once every round has been judged."""
        total, first, last = self.total(), self._rounds[0].record, self._rounds[-1].record
        standings = final_standings(self.contest, last)
        own = next(each for each in standings if each.owner is Owner.PLAYER)
        return Result(
            game=self.game,
            contest=self.contest.key,
            stars=self.contest.stars_for(total.right_moves, total.decisions, own.rank),
            net=own.chips - first.opening_bankroll,
            **total._asdict(),
        )


def final_standings(contest: Contest, last: RoundRecord) -> list[Standing]:
    """As the last round left them. If that no longer replays, the rivals' are from before it."""
    step = last.replayed()
    if step is None:
        return contest.standings(last.bankroll, last.spots)
    state, _ = step
    return contest.standings(last.bankroll, state.spots)
