"""Keeps the counts behind the awards up to date from the saved rounds, in the background.

They are worked out from the record, so whatever a crash interrupts is taken up again.
"""

import re

from game.features.awards.awards import AWARDS, count_round
from game.features.awards.news import AwardNews
from game.features.awards.records import AwardRecords
from game.features.daily.results import Results, first_tries
from game.features.tour.progress import tour_so_far
from game.features.tour.results import StopResults
from game.features.tour.stops import STOPS
from game.play.service import Service
from game.play.session import Session

_COUNTED_TO = "counted-to"  # the id of the last round that the awards have taken in
_LEFT_OPEN = re.compile("left-open-(?P<id>[0-9]{1,18})")  # 1 until that round is taken in
_ROUNDS_A_STEP = 16
_STEPS_A_WRITE = 60  # while a long history is caught up with


class Earning(Service):
    """Counts each round once it is graded, and tells `AwardNews` of each award that this earns."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._records = AwardRecords(session.lobby.store)
        self._results = session.service(Results)
        self._stops = session.service(StopResults)
        self.read_again()

    def read_again(self) -> None:
        self._counts, self._written = self._records.counts(), self._records.counts()
        counts = self.counts
        self._earned = {award for award in AWARDS if award.is_earned(counts)}
        self._unwritten_steps = 0
        self._has_rounds = True
        self._graded, self._known_results = (
            self._session.grader.progress,
            (self._results.all, self._stops.all),
        )

    @property
    def counts(self) -> dict[str, int]:
        """What the awards are measured by."""
        tour, days = tour_so_far(self._session), first_tries(self._session).values()
        stars = [tour.stars_of(match) for match in STOPS]
        return self._counts | {
            "three-stars": max(stars),
            "flawless": int(self.best_accuracy == 1),
            "perfect-day": sum("-" not in result.marks for result in days),
            "accurate": sum(each >= 2 for each in stars),
            "tour": len(tour.finished_rooms),
        }

    @property
    def best_accuracy(self) -> float | None:
        """The best share of right moves in a match, once one has been finished."""
        return max(
            (1 - each.slips / each.moves for each in self._stops.all if each.moves), default=None
        )

    def step(self) -> bool:
        self._has_rounds |= self._graded != self._session.grader.progress
        has_result = self._known_results != (self._results.all, self._stops.all)
        self._graded, self._known_results = (
            self._session.grader.progress,
            (self._results.all, self._stops.all),
        )
        has_counted = self._has_rounds and self._count_some()
        if not (has_result or has_counted):
            return False
        counts = self.counts
        new = [award for award in AWARDS if award not in self._earned and award.is_earned(counts)]
        self._earned.update(new)
        self._session.service(AwardNews).add(new)
        return bool(new)

    def _count_some(self) -> bool:
        records, counts = self._records, self._counts
        has_late_ones = self._count_those_left_open()
        rounds = records.graded_after(counts.get(_COUNTED_TO, 0), _ROUNDS_A_STEP)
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
            records.write_counts(dict(counts.items() - self._written.items()))
            self._written, self._unwritten_steps = dict(counts), 0
        return has_late_ones or bool(rounds)

    def _count_those_left_open(self) -> bool:
        """Take in the rounds that were passed while open, if they are finished. True if any was."""
        counts, has_counted = self._counts, False
        due = [_LEFT_OPEN.fullmatch(name) for name in counts if counts[name]]
        for match in filter(None, due):
            round_id = int(match["id"])
            for each in self._records.graded_after(round_id - 1, 1):
                if each.past and each.id == round_id:
                    count_round(counts, each.past.record, each.mistakes)
                    counts[match.string], has_counted = 0, True
        return has_counted
