"""Keeps the player's results and awards up to date from the saved rounds, in the background.

Everything here is worked out from the record, so whatever a crash interrupts is taken up again.
"""

import re
from datetime import date

from game.model.spots import Owner
from game.play.awards import AWARDS, Award, count_round
from game.play.contests.contest import Contest, Standing
from game.play.contests.keys import contest_of
from game.play.contests.matches import MATCHES
from game.play.contests.tour import Tour, stars_for
from game.store.progress import Result
from game.store.records import DealtRound, RoundRecord
from game.store.store import Store
from game.training.analyst import Analyst, NoAnswer
from game.training.verdict import judge

_COUNTED_TO = "counted-to"  # the id of the last round that the awards have taken in
_LEFT_OPEN = re.compile("left-open-([0-9]{1,18})")  # 1 until the round of that id is taken in
_ROUNDS_A_STEP = 16
_STEPS_A_WRITE = 60  # while a long history is caught up with


class Career:
    def __init__(self, store: Store, analyst: Analyst) -> None:
        self._store = store
        self._analyst = analyst
        self._news: list[Award] = []
        self.earned_now: list[Award] = []  # since this game was taken up
        self.has_failed = False
        self.read_again()

    def read_again(self) -> None:
        progress = self._store.progress
        self._counts, self._written = progress.counts(), progress.counts()
        self._take_in_results()
        self._earned = {award for award in AWARDS if award.is_earned(self.counts)}
        self._unwritten_steps = 0
        self._unjudged: list[tuple[int, Contest]] = []
        self._rounds: tuple[DealtRound, ...] | None = None
        self.wake()

    def _take_in_results(self) -> None:
        keys = self._store.progress.attempts()
        results = self._store.progress.results()
        self.results = [each for each in results if self._fits(each, keys.get(each.game, ""))]
        self.tour = Tour(self.results)
        self.days: dict[date, Result] = {}  # each day's first try
        for result in self.results:
            if (contest := contest_of(result.contest)) and contest.day:
                self.days.setdefault(contest.day, result)

    def _fits(self, result: Result, key_of_its_game: str) -> bool:
        """Whether a result can be that of its game. One that cannot is worked out again."""
        contest = contest_of(result.contest)
        if contest is None or contest_of(key_of_its_game) not in (None, contest):
            return False
        if bool(result.stars) != bool(contest.number):
            return False
        marked = len(result.marks)  # a damaged round has no mark
        return marked == contest.rounds or marked == len(
            self._store.progress.rounds_of(result.game)
        )

    @property
    def counts(self) -> dict[str, int]:
        """What the awards are measured by."""
        stars = list(map(self.tour.stars_of, MATCHES))
        return self._counts | {
            "three-stars": max(stars),
            "flawless": int(self.best_accuracy == 1),
            "perfect-day": sum("-" not in result.marks for result in self.days.values()),
            "accurate": sum(each >= 2 for each in stars),
            "tour": len(self.tour.finished_rooms),
        }

    @property
    def best_accuracy(self) -> float | None:
        return max((result.accuracy for result in self.results if result.stars), default=None)

    def result_of(self, game: int) -> Result | None:
        return next((result for result in self.results if result.game == game), None)

    def rounds_played(self) -> dict[str, int]:
        """For each contest that has been begun, the rounds of its latest game."""
        latest = {key: game for game, key in self._store.progress.attempts().items()}
        return {key: self._store.history.tally(game).rounds for key, game in latest.items()}

    def take_news(self) -> list[Award]:
        news, self._news = self._news, []
        return news

    def wake(self) -> None:
        """A round has been finished or graded."""
        self._has_rounds = self._is_stale = True

    def step(self) -> bool:
        """Do a little, without waiting. True if a result or an award has come."""
        if self._is_stale:
            self._is_stale, self._rounds = False, None
            judged = {result.game for result in self.results}
            self._unjudged = [
                (game, contest)
                for game, key in self._store.progress.attempts().items()
                if game not in judged
                and (contest := contest_of(key))
                and self._store.history.tally(game).rounds >= contest.rounds
            ]
        has_result = bool(self._unjudged) and self._judge(*self._unjudged[0])
        has_counted = self._has_rounds and self._count_some()
        if not (has_result or has_counted):
            return False
        counts = self.counts
        new = [award for award in AWARDS if award not in self._earned and award.is_earned(counts)]
        self._earned.update(new)
        self._news += new
        self.earned_now += new
        return has_result or bool(new)

    def _judge(self, game: int, contest: Contest) -> bool:
        if self._rounds is None:
            self._rounds = self._store.progress.rounds_of(game)
        rounds = self._rounds
        verdict = self._analyst.ask(judge, rounds, contest.day is not None, urgent=True)
        if verdict is NoAnswer.PENDING:
            return False
        del self._unjudged[0]
        self._rounds, self.has_failed = None, verdict is NoAnswer.FAILED or not rounds
        if verdict and rounds:
            own = next(
                each
                for each in final_standings(contest, rounds[-1].record)
                if each.owner is Owner.PLAYER
            )
            stars = stars_for(contest, *verdict[:2], own.rank) if contest.number else 0
            net = own.chips - rounds[0].record.opening_bankroll
            result = Result(game, contest.key, stars, *verdict[:3], net, *verdict[3:])
            self._store.progress.write_result(result)
            self._take_in_results()
        return True

    def _count_some(self) -> bool:
        if self._store.has_provisional_ids:  # its rounds will be counted under their lasting ones
            return False
        progress, counts = self._store.progress, self._counts
        has_late_ones = self._count_those_left_open()
        rounds = progress.graded_after(counts.get(_COUNTED_TO, 0), _ROUNDS_A_STEP)
        for each in rounds:
            if each.past:
                count_round(counts, each.past.record, each.mistakes)
            elif each.is_open:
                counts[f"left-open-{each.id}"] = 1
            counts[_COUNTED_TO] = each.id
        self._has_rounds = len(rounds) == _ROUNDS_A_STEP
        self._unwritten_steps += 1
        if counts != self._written and (
            not self._has_rounds or self._unwritten_steps >= _STEPS_A_WRITE
        ):
            progress.write_counts(dict(counts.items() - self._written.items()))
            self._written, self._unwritten_steps = dict(counts), 0
        return has_late_ones or bool(rounds)

    def _count_those_left_open(self) -> bool:
        """Take in the rounds that were passed while open, if they are finished. True if any was."""
        counts, has_counted = self._counts, False
        due = [match for name in counts if counts[name] and (match := _LEFT_OPEN.fullmatch(name))]
        for match in due:
            for each in self._store.progress.graded_after(int(match[1]) - 1, 1):
                if each.past and each.id == int(match[1]):
                    count_round(counts, each.past.record, each.mistakes)
                    counts[match[0]], has_counted = 0, True
        return has_counted


def final_standings(contest: Contest, last: RoundRecord) -> list[Standing]:
    """As the last round left them. If that no longer replays, the rivals' are from before it."""
    step = last.replayed()
    return contest.standings(
        last.opening_bankroll + (last.net or 0), step[0].spots if step else last.spots
    )
