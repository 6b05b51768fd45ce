"""Keeps the counts behind the awards up to date from the saved rounds, in the background.

They are worked out from the record, so whatever a crash interrupts is taken up again.
"""

import re

from game.features.awards.awards import AWARDS, Tier
from game.features.awards.feats import RUNNING_COUNTS, STEADY_RUN, count_round
from game.features.awards.news import Announcement, AwardNews
from game.features.awards.records import AwardRecords
from game.features.daily.points import PERFECT
from game.features.daily.results import Results, first_tries
from game.features.tour.progress import tour_so_far
from game.features.tour.results import StopResults
from game.features.tour.stops import STOPS
from game.features.tournaments.records import TournamentRecords
from game.play.service import Service
from game.play.session import Session

_LAST_COUNTED = "last-counted"  # the id of the last round that the awards have taken in
_BEFORE_TIERS = "counted-to"  # the same, in a file from before the awards had tiers
_LEFT_OPEN = re.compile("left-open-(?P<id>[0-9]{1,18})")  # 1 until that round is taken in
_ROUNDS_A_STEP = 16
_STEPS_A_WRITE = 60  # while a long history is caught up with


class Earning(Service):
    """Counts each round once it is graded, and keeps `AwardNews` up to date."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._records = AwardRecords(session.lobby.store)
        self._tournaments = TournamentRecords(session.lobby.store)
        self._results = session.service(Results)
        self._stops = session.service(StopResults)
        self._news = session.service(AwardNews)
        self.read_again()

    def read_again(self) -> None:
        self._counts, self._written = self._records.counts(), self._records.counts()
        if _LAST_COUNTED not in self._counts:
            self._start_from_the_first_round()
        self._deeds: dict[str, str] = {}  # the first move since the start to count for each award
        self._news.waiting = []
        self._unwritten_steps = 0
        self._has_rounds = True
        self._graded = self._session.grader.progress
        self._known_results: object = None

    def _start_from_the_first_round(self) -> None:
        """Clear what would be counted twice. What an older version gave stays, and is no news."""
        counts = self._counts
        if _BEFORE_TIERS in counts:
            old = self.counts | {"steady": counts.get("best-run", 0) // STEADY_RUN, "champion": 0}
            for award in AWARDS:
                if award.level(old) and not counts.get(award.told_count):
                    counts[award.told_count] = 1
        for name in counts:
            if name in RUNNING_COUNTS or _LEFT_OPEN.fullmatch(name):
                counts[name] = 0

    @property
    def counts(self) -> dict[str, int]:
        """What the awards are measured by."""
        tour, days = tour_so_far(self._session), first_tries(self._session).values()
        stars = [tour.stars_of(stop) for stop in STOPS]
        # A match that an upgrade settled has no moves.
        flawless = {each.stop for each in self._stops.all if each.moves and not each.slips}
        tournaments_won, _ = self._tournaments.record()
        return self._counts | {
            "three-stars": stars.count(3),
            "flawless": len(flawless),
            "accurate": sum(each >= 2 for each in stars),
            "tour": len(tour.finished_rooms),
            "perfect-day": sum(result.points == PERFECT for result in days),
            "champion": tournaments_won,
        }

    def step(self) -> bool:
        session = self._session
        self._has_rounds |= self._graded != session.grader.progress
        self._graded = session.grader.progress
        results = self._results.all, self._stops.all, session.mode.is_over
        has_result, self._known_results = results != self._known_results, results
        has_counted = self._has_rounds and self._count_some()
        return (has_result or has_counted) and self._find_news()

    def mark_as_told(self, announcement: Announcement) -> None:
        """The player has seen this, so it need not wait any longer, now or after a restart."""
        award, level = announcement.tier
        self._counts[award.told_count] = max(level, self._counts.get(award.told_count, 0))
        self._news.waiting = [each for each in self._news.waiting if each != announcement]
        self._write()

    def _find_news(self) -> bool:
        """Queue each award's highest tier, unless it has been told of. True if any is new."""
        if self._session.lobby.store.database.is_left_to_others:
            return False  # the window that has the file tells of them
        counts, waiting = self.counts, self._news.waiting
        earned = (Tier(award, award.level(counts)) for award in AWARDS)
        untold = [each for each in earned if each.level > counts.get(each.award.told_count, 0)]
        kept = [each for each in waiting if each.tier in untold]
        queued = [each.tier for each in kept]
        new = [self._announcement(tier) for tier in untold if tier not in queued]
        self._news.waiting = new + kept
        return bool(new)

    def _announcement(self, tier: Tier) -> Announcement:
        deed = self._deeds.get(tier.award.id) if tier.level == 1 else None
        return Announcement(tier, deed or tier.reason, is_for_a_move=bool(deed))

    def _write(self) -> None:
        self._records.write_counts(dict(self._counts.items() - self._written.items()))
        self._written, self._unwritten_steps = dict(self._counts), 0

    def _count_some(self) -> bool:
        counts = self._counts
        has_late_ones = self._count_those_left_open()
        rounds = self._records.graded_after(counts.get(_LAST_COUNTED, 0), _ROUNDS_A_STEP)
        for each in rounds:
            if each.past:
                self._deeds = count_round(counts, each.past, each.mistakes) | self._deeds
            elif each.is_open:
                counts[f"left-open-{each.id}"] = 1
            counts[_LAST_COUNTED] = each.id
        self._has_rounds = len(rounds) == _ROUNDS_A_STEP
        self._unwritten_steps += 1
        is_time = not self._has_rounds or self._unwritten_steps >= _STEPS_A_WRITE
        if is_time and _LAST_COUNTED in counts and counts != self._written:
            self._write()
        return has_late_ones or bool(rounds)

    def _count_those_left_open(self) -> bool:
        """Take in the rounds that were passed while open, if they are finished. True if any was."""
        counts, has_counted = self._counts, False
        due = [_LEFT_OPEN.fullmatch(name) for name in counts if counts[name]]
        for match in filter(None, due):
            round_id = int(match["id"])
            for each in self._records.graded_after(round_id - 1, 1):
                if each.past and each.id == round_id:
                    self._deeds = count_round(counts, each.past, each.mistakes) | self._deeds
                    counts[match.string], has_counted = 0, True
        return has_counted
